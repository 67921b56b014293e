"""Where the next card goes, and how the hand ended: on the felt, and for a screen reader."""

from collections.abc import Iterable

from htpy import Element, Node, b, div, p

from blackjack._core.coach.figures import in_bets
from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Rules
from blackjack._play.views.results import dealer_total, hand_total, tone, what_happened
from blackjack._real import intents
from blackjack._real.notes import flow
from blackjack._real.notes.notes import Notes
from blackjack._real.save import Home
from blackjack._real.views.spots import hand_name
from blackjack._shell.html import hidden_key, shortcut


def prompt(notes: Notes, home: Home) -> Element:
    rules = home.rules
    if notes.correcting:
        return div(".plaque.picked")[
            p[_correction(notes)], shortcut("Keep", intents.KEEP, "escape")
        ]
    settled, next_card = flow.settlement(notes, rules), ["Next card: ", b[_next_card(notes, home)]]
    if notes.picked is not None:
        return div(".plaque.picked")[
            p[next_card],
            shortcut("Correct", intents.CORRECT, "x"),
            shortcut("Remove", intents.REMOVE, "delete"),
            hidden_key(intents.KEEP, "escape"),
        ]
    if settled:
        lines = result_lines(notes, rules)
        what = lines[0][0] if len(lines) == 1 else "In all"
        result = p(".result")[what, " ", b(class_=tone(settled.net))[paid(settled.net)]]
        words: Node = [result, p(".news")[next_card]]
    else:
        news = _news(notes)
        words = [p[next_card], news and p(".news")[news]]
    if offer := _offer(notes, settled=bool(settled)):
        return div(".plaque.picked")[div[words], offer]
    return div(".plaque")[words, hidden_key(intents.LAST_HAND, "l")]


def _offer(notes: Notes, *, settled: bool) -> Element | None:
    """There is room for one button, and beside a result or a split only if it can't wait."""
    if notes.waiting:
        return shortcut("Return", intents.RETURN, "l")
    if _just_shuffled_in(notes):
        return shortcut("Put back", intents.PUT_BACK, "y")
    has_room = not settled and len(notes.piles) == 1
    return shortcut("Last hand", intents.LAST_HAND, "l") if notes.previous and has_room else None


def _just_shuffled_in(notes: Notes) -> int:
    """How many Other cards a reshuffle took for discards, if no card has come since."""
    return len(notes.early_discards(notes.swept)) if notes.swept == len(notes.values) else 0


def _news(notes: Notes) -> str | None:
    if notes.waiting:
        return "Back at the last hand"
    if cards := _just_shuffled_in(notes):
        return f"{cards} other {'card' if cards == 1 else 'cards'} shuffled in"
    if notes.aim == "other" and (turn := flow.turn(notes)) is not None:
        return f"To hit, tap {hand_name(notes, turn)} first"
    if notes.reshuffled:
        return "The discards are back in the shoe"
    return None if any(notes.seen) else "A full shoe"


def result_lines(notes: Notes, rules: Rules) -> list[tuple[str, Tenths]]:
    """What happened to each bet, and what it paid."""
    settled, hands = flow.settlement(notes, rules), notes.hands
    if not settled:
        return []
    lines = [
        (what_happened(hand, result, notes.dealer_values, rules), result.net)
        for hand, result in zip(hands, settled.results, strict=True)
    ]
    if len(hands) > 1:
        lines = [(f"{hand_name(notes, at)}: {text}", net) for at, (text, net) in enumerate(lines)]
    return lines + [("Insurance", settled.insurance)] * notes.insured


def paid(net: Tenths) -> str:
    return in_bets(net) if net else "even"


def table_speech(notes: Notes, home: Home) -> str:
    if notes.correcting:
        return f"{_correction(notes)}."
    if notes.picked is not None:
        return "Correct it with X, or remove it with Delete."
    sentences = ["The last hand"] if notes.waiting else []
    sentences += [
        f"{hand_name(notes, at)}: {_cards(hand.values)}"
        + (f", {hand_total(hand)}" if len(hand.cards) > 1 else "")
        for at, hand in enumerate(notes.hands)
        if hand.cards
    ]
    if dealer := notes.dealer_values:
        total = f", {dealer_total(dealer)}" if len(dealer) > 1 else ""
        sentences.append(f"Dealer: {_cards(dealer)}{total}")
    if notes.aim == "other" and notes.others:
        sentences.append(f"Last other card: {_cards(notes.values_of(notes.others[-1:]))}")
    sentences += [f"{text}, {paid(net)}" for text, net in result_lines(notes, home.rules)]
    if _just_shuffled_in(notes):
        sentences.append(f"{_news(notes)}. If they are still on the table, press Y")
    sentences.append(f"Next card: {_next_card(notes, home)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _correction(notes: Notes) -> str:
    return f"Tap the right card for this {symbol_of(notes.values[notes.picked or 0])}"


def _next_card(notes: Notes, home: Home) -> str:
    spot, over = flow.next_spot(notes, home.rules), flow.is_over(notes, home.rules)
    if spot == "other":
        shuffled = over and home.shuffle_every_hand and not notes.waiting
        return "Other cards, in a new hand" if shuffled else "Other cards"
    if over and notes.waiting:
        return "for the hand in play"
    if spot == "dealer":
        return "a new upcard" if over else "the dealer’s" if notes.dealer else "the dealer’s upcard"
    hand = notes.hands[spot]
    if over:
        return "my next hand"
    if hand.from_split:
        whose = f"hand {spot + 1}"
    elif len(hand.cards) < 2:
        return "my second" if hand.cards else "my first"
    else:
        whose = "mine"
    if hand.is_owed_a_card:
        return f"{whose}, for the double" if hand.doubled else whose
    return f"{whose}, if I hit"


def _cards(values: Iterable[int]) -> str:
    return " ".join(symbol_of(value).replace("A", "ace") for value in values)
