"""Where the next card goes, and how the hand ended: on the felt, and for a screen reader."""

from collections.abc import Iterable

from htpy import Element, Node, b, div, p

from blackjack._core.rules.cards import full_shoe, symbol_of
from blackjack._play.views.results import dealer_total, hand_total
from blackjack._real import intents
from blackjack._real.notes.lineup import opening_deal
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.state import HandState
from blackjack._real.screen import RealScreen
from blackjack._real.views.words import dealer_news, hand_name, result_lines, seat_name, seat_result
from blackjack._shell.html import cached, classes, hidden_key, shortcut, template


def prompt(screen: RealScreen) -> Node:
    state, notes = screen.state, screen.state.notes
    plaque = classes("plaque", screen.has_seats and "by-seats")
    picked = classes(plaque, "picked")
    if notes.correcting:
        keep = shortcut("Keep", intents.KEEP, "escape")
        return _plaque(picked, [_line(_ask_for_right_card(notes)), keep])
    next_card = _next_card_is(_next_card(screen))
    if notes.selected_card is not None:
        buttons = [
            shortcut("Correct", intents.CORRECT, "x"),
            shortcut("Remove", intents.REMOVE, "delete"),
            shortcut("Keep", intents.KEEP, "escape"),
        ]
        return _plaque(picked, [_line(next_card), buttons])
    if all(state.settlements):
        words: Node = [_line(_outcome(screen), style="result"), _line(next_card, style="news")]
    else:
        status = _status(screen)
        words = [_line(next_card), status and _line(status, style="news")]
    if button := _button(state):
        return _plaque(picked, [div[words], button])
    return _plaque(plaque, [words, _last_hand_key()])


@template
def _plaque(style: str, words: Node) -> Element:
    return div(class_=style)[words]


@template
def _line(words: Node, *, style: str | None = None) -> Element:
    return p(class_=style)[words]


@template
def _next_card_is(whose: str) -> Node:
    return ["Next card: ", b[whose]]


@cached(1)
def _last_hand_key() -> Element:
    return hidden_key(intents.LAST_HAND, "l")


def _outcome(screen: RealScreen) -> Node:
    if note := screen.company.changed_by_hand:
        return f"{note.capitalize()} in the ledger"
    if not screen.state.is_alone:
        return dealer_news(screen.state)
    lines, (paid, style) = result_lines(screen, 0), seat_result(screen, 0)
    return [lines[0][0] if len(lines) == 1 else "In all", " ", b(class_=style)[paid]]


def _button(state: HandState) -> Element | None:
    """The one button beside the prompt, if any: Return, Put back or Last hand.

    Beside a result, a split or several seats, there is room only for an urgent one.
    """
    if state.notes.paused:
        return shortcut("Return", intents.RETURN, "l")
    if _just_shuffled_in(state.notes):
        return shortcut("Put back", intents.PUT_BACK, "y")
    is_crowded = len(state.hands) > 1 or all(state.settlements)
    last = state.notes.previous
    offered = last and not last.paid and state.is_alone and not is_crowded
    return shortcut("Last hand", intents.LAST_HAND, "l") if offered else None


def _just_shuffled_in(notes: Notes) -> int:
    """How many Other cards a reshuffle treated as discards, if no card has been entered since."""
    return len(notes.others_shuffled_in) if notes.cards_at_reshuffle == len(notes.values) else 0


def _status(screen: RealScreen) -> str | None:
    state, notes = screen.state, screen.state.notes
    if notes.paused:
        return "Back at the last hand"
    if cards := _just_shuffled_in(notes):
        return f"{cards} other {'card' if cards == 1 else 'cards'} shuffled in"
    if notes.selected_spot == "other" and state.turn is not None:
        return f"To hit, tap {hand_name(screen, state.turn)} first"
    if notes.selected_spot == "other" and not state.is_alone:
        at = state.spot_in_order
        return f"To go on, tap {hand_name(screen, at) if isinstance(at, int) else 'the dealer'}"
    if notes.reshuffled:
        return "The discards are back in the shoe"
    if not notes.is_dealt and screen.company.last_was_unfinished:
        return "The last hand was left unfinished"
    if not notes.has_true_count:
        return None
    return "A full shoe" if state.unseen == full_shoe(state.rules.decks) else None


def table_speech(screen: RealScreen) -> str:
    state, notes = screen.state, screen.state.notes
    if notes.correcting:
        return f"{_ask_for_right_card(notes)}."
    if notes.selected_card is not None:
        return "Correct it with X, remove it with Delete, or keep it with Escape."
    sentences = ["The last hand"] if notes.paused else []
    sentences += [_spoken_hand(screen, at) for at in _hands_to_speak_of(state)]
    if dealer := state.dealer:
        total = f", {dealer_total(dealer)}" if len(dealer) > 1 else ""
        sentences.append(f"Dealer: {_spoken(dealer)}{total}")
    if notes.selected_spot == "other" and notes.others:
        sentences.append(f"Last other card: {_spoken(notes.values_of(notes.others[-1:]))}")
    if state.is_alone:
        sentences += [f"{text}, {paid}" for text, paid, _ in result_lines(screen, 0)]
    elif all(state.settlements):
        sentences += [
            f"{seat_name(screen, at)}, {seat_result(screen, at)[0]}" for at in state.seats
        ]
    if _just_shuffled_in(notes):
        sentences.append(f"{_status(screen)}. If they are still on the table, press Y")
    sentences.append(f"Next card: {_next_card(screen)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _hands_to_speak_of(state: HandState) -> list[int]:
    """The hands that a screen reader is told of.

    A whole table would take too long, so they are the hand last dealt to, and that on turn.
    """
    latest = state.notes.spot_of(len(state.notes.values) - 1)
    held = (at for at, hand in enumerate(state.hands) if hand.cards)
    return [at for at in held if state.is_alone or at in (latest, state.turn)]


def _spoken_hand(screen: RealScreen, at: int) -> str:
    hand, face_down = screen.state.hands[at], screen.state.notes.noted_hands[at].face_down
    total = f", {hand_total(hand)}" if len(hand.cards) > 1 else ""
    rest = f", and {face_down} face down" if face_down else total
    return f"{hand_name(screen, at)}: {_spoken(hand.values)}{rest}"


def _ask_for_right_card(notes: Notes) -> str:
    return f"Tap the right card for this {symbol_of(notes.values[notes.selected_card or 0])}"


def _next_card(screen: RealScreen) -> str:
    state = screen.state
    notes, spot, over = state.notes, state.next_spot, state.is_over
    if spot == "other":
        shuffled = over and screen.game.setup.shuffles_every_round and not notes.paused
        return "Other cards, in a new hand" if shuffled else "Other cards"
    if over and notes.paused:
        return "for the hand in play"
    if spot == "dealer":
        return "a new upcard" if over else "the dealer’s" if state.dealer else "the dealer’s upcard"
    if over:
        return _first_card_of_the_next_hand(screen)
    hand = state.hands[spot]
    whose = _my_hand(state, spot) if state.is_alone else hand_name(screen, spot)
    if state.turns_up(spot):
        return f"{whose}, turned face up"
    if state.is_owed_a_card(spot):
        return f"{whose}, for the double" if hand.doubled else whose
    return f"{whose}, {'if I hit' if state.is_alone else 'for a hit'}"


def _my_hand(state: HandState, at: int) -> str:
    if (hand := state.hands[at]).from_split:
        return f"hand {at + 1}"
    return ("my first", "my second", "mine")[min(len(hand.cards), 2)]


def _first_card_of_the_next_hand(screen: RealScreen) -> str:
    coming = screen.company.coming
    if coming.is_alone:
        return "my next hand"
    deal = opening_deal(coming.dealing.order, len(coming.seats))
    seat = next(at for at, card in deal if at is None or card > coming.dealing.face_down)
    if seat is None:
        return "a new upcard"
    return f"{screen.company.name(coming.seats[seat].player)}, in a new hand"


def _spoken(values: Iterable[int]) -> str:
    return " ".join(symbol_of(value).replace("A", "ace") for value in values)
