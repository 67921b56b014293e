"""The places on the felt where cards go, with the cards that are there."""

from collections.abc import Iterable
from typing import NamedTuple

from htpy import Element, Node, b, button, div, span

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import Move
from blackjack._play.views.results import dealer_total, hand_total
from blackjack._real import intents
from blackjack._real.notes.lineup import HOUSE
from blackjack._real.notes.notes import CardId, Spot
from blackjack._real.notes.state import HandState
from blackjack._real.screen import RealScreen
from blackjack._real.views.words import hand_name, running_total
from blackjack._shell.html import action, cached, classes, template, true_or_false
from blackjack._shell.intents import Intent

GAVE_UP = "gave up"
_DONE: dict[Move | None, str] = {
    Move.STAND: "stood",
    Move.DOUBLE: "doubled",
    Move.SURRENDER: GAVE_UP,
}


class Label(NamedTuple):
    name: str
    total: str | None = None
    mark: str | None = None
    mark_style: str | None = None
    key: str | None = None


class ShownSpot(NamedTuple):
    """All that a spot is drawn from. Most of a full table's are the same from tap to tap."""

    spot: Spot
    label: Label
    cards: tuple[tuple[CardId, int, bool], ...]
    """Each card's id and value, and whether it is selected."""
    is_next: bool
    has_slot: bool
    face_down: int = 0
    is_on_turn: bool = False
    style: str | None = None


def dealer(screen: RealScreen) -> Node:
    state, company, lineup = screen.state, screen.company, screen.state.notes.lineup
    total = dealer_total(state.dealer) if len(state.dealer) > 1 else None
    label = Label("Dealer", total, "insured" if state.notes.insured else None, key="ArrowUp")
    if screen.has_seats:
        name = "Dealer" if lineup.bank == HOUSE else f"{company.name(lineup.bank)} deals"
        label = Label(name, total, *running_total(screen, lineup.bank), "ArrowUp")
    style = "by-seats" if screen.has_seats else None
    return drawn(_shown(state, "dealer", label, state.notes.dealer)._replace(style=style))


def others(screen: RealScreen) -> Node:
    state = screen.state
    shuffled_in = set(state.notes.others_shuffled_in)
    cards = tuple(card for card in state.notes.others if card not in shuffled_in)
    # A phone has room for only the last few cards, so the spot says how many there are.
    mark = f"{len(cards)} in all" if len(cards) > 2 else None
    spot = _shown(state, "other", Label("Other cards", mark=mark, key="ArrowRight"), cards)
    return drawn(spot._replace(style="by-seats" if screen.has_seats else "side-tray"))


def hands(screen: RealScreen) -> Element:
    """A lone player's hands, which have the felt to themselves."""
    count, keys = len(screen.state.hands), {hand_for_the_arrow(screen.state): "ArrowDown"}
    spots = (drawn(shown_hand(screen, at, keys.get(at))) for at in range(count))
    return div(class_=["hand-spots", {"several": count > 1, "many": count > 2}])[spots]


def hand_for_the_arrow(state: HandState) -> int:
    """The down arrow selects the hand in play, and then each of the others in turn."""
    spot = state.next_spot
    return (spot + 1) % len(state.hands) if isinstance(spot, int) else state.turn or 0


def shown_hand(screen: RealScreen, at: int, key: str | None = None) -> ShownSpot:
    state = screen.state
    hand, noted = state.hands[at], state.notes.noted_hands[at]
    total = hand_total(hand) if len(hand.cards) > 1 and not noted.face_down else None
    mark = _DONE.get(hand.last_move) if noted.held > 1 else None
    label = Label(hand_name(screen, at), total, mark, key=key)
    spot = _shown(state, at, label, noted.cards)
    if noted.face_down:
        has_slot = spot.has_slot and not state.turns_up(at)
        return spot._replace(
            face_down=noted.face_down, has_slot=has_slot, is_on_turn=at == state.turn
        )
    return spot


def _shown(state: HandState, spot: Spot, label: Label, cards: Iterable[CardId]) -> ShownSpot:
    notes, over = state.notes, state.is_over
    is_next = not notes.correcting and state.next_spot == spot
    if over and isinstance(spot, int) and (len(state.hands) > 1 or not state.is_alone):
        is_next = False  # The next card is for a new hand, and for none of these.
    shown = tuple((card, notes.values[card], card == notes.selected_card) for card in cards)
    return ShownSpot(spot, label, shown, is_next, is_next and (spot == "other" or not over))


@cached(64)
def drawn(shown: ShownSpot) -> Node:
    """One spot with its label and cards."""
    name, total, mark, mark_style, key = shown.label
    places = len(shown.cards) + shown.face_down + shown.has_slot
    lengths = (f"from-{least}" for least in (4, 6, 9) if places >= least)
    words: Node = [total and _total(total), mark and _mark(mark, classes("done", mark_style))]
    cards: Node = [
        [_card_back(shown) for _ in range(shown.face_down)],
        [_card(*card) for card in shown.cards],
        shown.has_slot and _slot(),
    ]
    style = classes("spot", shown.is_next and "aimed", shown.style, *lengths)
    intent, pressed = intents.SELECT_SPOT(shown.spot), true_or_false(shown.is_next)
    return _spot(name, words, cards, style, intent, pressed, key=key)


@template
def _spot(
    name: str, words: Node, cards: Node, style: str, tap: Intent, pressed: str, *, key: str | None
) -> Element:
    """The whole spot takes a tap. Its button is there for keys and screen readers."""
    return div(class_=style, role="group", aria_label=name, data_intent=tap)[
        button(
            ".spot-name",
            type="button",
            data_intent=tap,
            data_instant=True,
            data_keys=key and key.lower(),
            aria_keyshortcuts=key,
            aria_pressed=pressed,
        )[span(".who")[name], words],
        div(".ranks")[div[cards]],
    ]


@template
def _total(total: str) -> Node:
    return [" ", b[total]]


@template
def _mark(mark: str, style: str) -> Node:
    return [" ", span(class_=style)[mark]]


@cached(1)
def _slot() -> Element:
    return span(".next-card", aria_hidden="true")


def _card_back(shown: ShownSpot) -> Element:
    intent, keys = intents.SHOW_CARDS(int(shown.spot)), "h" if shown.is_on_turn else ""
    return action("?", intent, "rank unshown", keys=keys, aria_label="Enter a face-down card")


@cached(1024)
def _card(card: CardId, value: int, selected: bool) -> Node:
    """A card as a button that selects it. It is cached, as Other cards may hold most of a shoe."""
    return _card_button(symbol_of(value), intents.SELECT_CARD(card), true_or_false(selected))


@template
def _card_button(rank: str, tap: Intent, pressed: str) -> Element:
    return action(rank, tap, "rank", aria_label=f"Change {rank}", aria_pressed=pressed)
