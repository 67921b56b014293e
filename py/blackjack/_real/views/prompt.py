"""Where the next card goes, and how the hand ended: on the felt, and for a screen reader."""

from collections.abc import Iterable

from htpy import Element, Node, b, div, p

from blackjack._core.coach.figures import in_bets
from blackjack._core.rules.cards import full_shoe, symbol_of
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.setup import TableSetup
from blackjack._play.views.results import dealer_total, hand_total, tone, what_happened
from blackjack._real import intents
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.state import HandState
from blackjack._real.views.spots import hand_name
from blackjack._shell.html import hidden_key, shortcut


def prompt(state: HandState, setup: TableSetup) -> Element:
    notes, settled = state.notes, state.settlement
    if notes.correcting:
        keep = shortcut("Keep", intents.KEEP, "escape")
        return div(".plaque.picked")[p[_ask_for_right_card(notes)], keep]
    next_card = ["Next card: ", b[_next_card(state, setup)]]
    if notes.selected_card is not None:
        return div(".plaque.picked")[
            p[next_card],
            shortcut("Correct", intents.CORRECT, "x"),
            shortcut("Remove", intents.REMOVE, "delete"),
            hidden_key(intents.KEEP, "escape"),
        ]
    if settled:
        lines = result_lines(state)
        what = lines[0][0] if len(lines) == 1 else "In all"
        result = p(".result")[what, " ", b(class_=tone(settled.net))[paid(settled.net)]]
        words: Node = [result, p(".news")[next_card]]
    else:
        status = _status(state)
        words = [p[next_card], status and p(".news")[status]]
    if button := _button(state):
        return div(".plaque.picked")[div[words], button]
    return div(".plaque")[words, hidden_key(intents.LAST_HAND, "l")]


def _button(state: HandState) -> Element | None:
    """The prompt has room for one button. Beside a result or a split, it must be an urgent one."""
    if state.notes.paused:
        return shortcut("Return", intents.RETURN, "l")
    if _just_shuffled_in(state.notes):
        return shortcut("Put back", intents.PUT_BACK, "y")
    offered = state.notes.previous and not state.settlement and len(state.hands) == 1
    return shortcut("Last hand", intents.LAST_HAND, "l") if offered else None


def _just_shuffled_in(notes: Notes) -> int:
    """How many Other cards a reshuffle treated as discards, if no card has been entered since."""
    return len(notes.others_shuffled_in) if notes.cards_at_reshuffle == len(notes.values) else 0


def _status(state: HandState) -> str | None:
    if state.notes.paused:
        return "Back at the last hand"
    if cards := _just_shuffled_in(state.notes):
        return f"{cards} other {'card' if cards == 1 else 'cards'} shuffled in"
    if state.notes.selected_spot == "other" and state.turn is not None:
        return f"To hit, tap {hand_name(state, state.turn)} first"
    if state.notes.reshuffled:
        return "The discards are back in the shoe"
    return "A full shoe" if state.unseen == full_shoe(state.rules.decks) else None


def result_lines(state: HandState) -> list[tuple[str, Tenths]]:
    """What happened to each bet, and what it paid."""
    if not (settled := state.settlement):
        return []
    lines = []
    for at, (hand, result) in enumerate(zip(state.hands, settled.results, strict=True)):
        name = f"{hand_name(state, at)}: " if hand.from_split else ""
        lines.append((name + what_happened(hand, result, state.dealer, state.rules), result.net))
    return lines + [("Insurance", settled.insurance)] * state.notes.insured


def paid(net: Tenths) -> str:
    return in_bets(net) if net else "even"


def table_speech(state: HandState, setup: TableSetup) -> str:
    notes = state.notes
    if notes.correcting:
        return f"{_ask_for_right_card(notes)}."
    if notes.selected_card is not None:
        return "Correct it with X, or remove it with Delete."
    sentences = ["The last hand"] if notes.paused else []
    sentences += [
        f"{hand_name(state, at)}: {_spoken(hand.values)}"
        + (f", {hand_total(hand)}" if len(hand.cards) > 1 else "")
        for at, hand in enumerate(state.hands)
        if hand.cards
    ]
    if dealer := state.dealer:
        total = f", {dealer_total(dealer)}" if len(dealer) > 1 else ""
        sentences.append(f"Dealer: {_spoken(dealer)}{total}")
    if notes.selected_spot == "other" and notes.others:
        sentences.append(f"Last other card: {_spoken(notes.values_of(notes.others[-1:]))}")
    sentences += [f"{text}, {paid(net)}" for text, net in result_lines(state)]
    if _just_shuffled_in(notes):
        sentences.append(f"{_status(state)}. If they are still on the table, press Y")
    sentences.append(f"Next card: {_next_card(state, setup)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _ask_for_right_card(notes: Notes) -> str:
    return f"Tap the right card for this {symbol_of(notes.values[notes.selected_card or 0])}"


def _next_card(state: HandState, setup: TableSetup) -> str:
    notes, spot, over = state.notes, state.next_spot, state.is_over
    if spot == "other":
        shuffled = over and setup.shuffles_every_round and not notes.paused
        return "Other cards, in a new hand" if shuffled else "Other cards"
    if over and notes.paused:
        return "for the hand in play"
    if spot == "dealer":
        return "a new upcard" if over else "the dealer’s" if notes.dealer else "the dealer’s upcard"
    hand = state.hands[spot]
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


def _spoken(values: Iterable[int]) -> str:
    return " ".join(symbol_of(value).replace("A", "ace") for value in values)
