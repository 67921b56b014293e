"""The places on the felt where cards go, with the cards that are there."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from htpy import Element, Node, b, button, div, span
from markupsafe import Markup

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import Move
from blackjack._play.views.results import dealer_total, hand_total
from blackjack._real import intents
from blackjack._real.notes.notes import CardId, Spot
from blackjack._real.notes.state import HandState
from blackjack._shell.html import action, cached, true_or_false

_DONE: dict[Move | None, str] = {
    Move.STAND: "stood",
    Move.DOUBLE: "doubled",
    Move.SURRENDER: "gave up",
}


def dealer(state: HandState) -> Element:
    total = dealer_total(state.dealer) if len(state.dealer) > 1 else None
    detail = _detail(total, "insured" if state.notes.insured else None)
    return _spot(state, "dealer", "Dealer", detail, state.notes.dealer, key="ArrowUp")


def others(state: HandState) -> Element:
    shuffled_in = set(state.notes.others_shuffled_in)
    cards = tuple(card for card in state.notes.others if card not in shuffled_in)
    # A phone has room for only the last few cards, so the spot says how many there are.
    detail = _detail(None, f"{len(cards)} in all" if len(cards) > 2 else None)
    return _spot(state, "other", "Other cards", detail, cards, key="ArrowRight")


def hands(state: HandState) -> Element:
    count, next_spot = len(state.hands), state.next_spot
    # The down arrow selects the hand in play, and then each of the others in turn.
    with_key = (next_spot + 1) % count if isinstance(next_spot, int) else state.turn or 0
    spots = []
    for at, hand in enumerate(state.hands):
        detail = len(hand.cards) > 1 and _detail(hand_total(hand), _DONE.get(hand.last_move))
        cards, key = state.notes.noted_hands[at].cards, "ArrowDown" if at == with_key else None
        spots.append(_spot(state, at, hand_name(state, at), detail, cards, key))
    return div(class_=["hand-spots", {"several": count > 1, "many": count > 2}])[spots]


def hand_name(state: HandState, at: int) -> str:
    return f"Hand {at + 1}" if len(state.hands) > 1 else "Me"


def spot_name(spot: Spot) -> str:
    """Names a spot inside a sentence, as in "a 5 to me"."""
    if isinstance(spot, str):
        return "the dealer" if spot == "dealer" else "Other cards"
    return f"hand {spot + 1}" if spot else "me"


def cards_to_places(values: Iterable[int], places: Iterable[str]) -> str:
    """Says where cards go, as in "A 5 to me, 10 to the dealer"."""
    runs = groupby(zip(map(symbol_of, values), places, strict=True), itemgetter(1))
    return ", ".join(f"{' '.join(card for card, _ in run)} to {place}" for place, run in runs)


def _detail(total: str | None, mark: str | None) -> Node:
    return [total and [" ", b[total]], mark and [" ", span(".done")[mark]]]


def _spot(
    state: HandState, spot: Spot, name: str, detail: Node, cards: Iterable[CardId], key: str | None
) -> Element:
    """The whole spot takes a tap; its button is there for keys and screen readers."""
    notes, over = state.notes, state.is_over
    is_next = not notes.correcting and state.next_spot == spot
    if over and isinstance(spot, int) and len(state.hands) > 1:
        is_next = False  # The next card is for a new hand, and for neither half of this one.
    buttons = (_card(at, notes.values[at], at == notes.selected_card) for at in cards)
    slot = is_next and (spot == "other" or not over) and span(".next-card", aria_hidden="true")
    intent, classes = intents.SELECT_SPOT(spot), ["spot", "aimed" if is_next else None]
    return div(class_=classes, role="group", aria_label=name, data_intent=intent)[
        button(
            ".spot-name",
            type="button",
            data_intent=intent,
            data_instant=True,
            data_keys=key and key.lower(),
            aria_keyshortcuts=key,
            aria_pressed=true_or_false(is_next),
        )[span[name], detail],
        div(".ranks")[div[Markup("").join(buttons), slot]],
    ]


@cached(1024)
def _card(card: CardId, value: int, selected: bool) -> Element:
    """This is cached because Other cards may hold most of a shoe."""
    label, intent, pressed = symbol_of(value), intents.SELECT_CARD(card), true_or_false(selected)
    return action(label, intent, "rank", aria_label=f"Change {label}", aria_pressed=pressed)
