"""The places on the felt where cards go, with the cards that are there."""

from functools import lru_cache

from htpy import Element, Node, b, button, div, span
from markupsafe import Markup

from blackjack._rules.cards import symbol_of
from blackjack._rules.hands import Hand
from blackjack._rules.ruleset import Move, Rules
from blackjack._tracker import flow
from blackjack._tracker.notes import CardId, Notes, Spot
from blackjack._views.results import dealer_total, hand_total

_DONE = {Move.STAND: "stood", Move.DOUBLE: "doubled", Move.SURRENDER: "gave up"}


def dealer(notes: Notes, rules: Rules) -> Element:
    total = dealer_total(notes.dealer_values) if notes.dealer else None
    return _spot(notes, rules, "dealer", "Dealer", total, notes.dealer, key="ArrowUp")


def others(notes: Notes, rules: Rules) -> Element:
    return _spot(notes, rules, "other", "Other cards", None, notes.others, key="ArrowRight")


def hands(notes: Notes, rules: Rules) -> Element:
    all_hands, turn = notes.hands, flow.turn(notes)
    aim = flow.next_spot(notes, rules)
    # The key aims at the hand in play, and then at each of the others in turn.
    keyed = (aim + 1) % len(all_hands) if isinstance(aim, int) else turn or 0
    return div(class_=f"hand-spots of-{len(all_hands)}")[
        (
            _spot(
                notes,
                rules,
                at,
                hand_name(notes, at),
                _hand_detail(hand, insured=at == 0 and bool(notes.insured)),
                notes.piles[at].cards,
                key="ArrowDown" if at == keyed else None,
            )
            for at, hand in enumerate(all_hands)
        )
    ]


def hand_name(notes: Notes, at: int) -> str:
    return f"Hand {at + 1}" if len(notes.piles) > 1 else "Me"


def _hand_detail(hand: Hand, *, insured: bool) -> Node:
    marks = [hand.last_move and _DONE.get(hand.last_move), insured and "insured"]
    return len(hand.cards) > 1 and [
        hand_total(hand),
        [[" ", span(".done")[mark]] for mark in marks if mark],
    ]


def _spot(
    notes: Notes,
    rules: Rules,
    spot: Spot,
    name: str,
    detail: Node,
    cards: tuple[CardId, ...],
    key: str | None,
) -> Element:
    """The whole spot takes a tap; its button is there for keys and screen readers."""
    aimed = notes.picked is None and flow.next_spot(notes, rules) == spot
    intent = f"aim:{spot}"
    return div(
        class_=["spot", {"aimed": aimed}], role="group", aria_label=name, data_intent=intent
    )[
        button(
            ".spot-name",
            type="button",
            data_intent=intent,
            data_keys=key and key.lower(),
            aria_keyshortcuts=key,
            aria_label=name,
            aria_pressed=str(aimed).lower(),
        )[span[name], detail and [" ", b[detail]]],
        div(".ranks")[
            div[
                Markup("").join(_card(at, notes.values[at], at == notes.picked) for at in cards),
                aimed and not flow.is_over(notes, rules) and span(".next-card"),
            ]
        ],
    ]


@lru_cache(maxsize=1024)
def _card(card: CardId, value: int, picked: bool) -> Markup:
    """Cached, since Other cards may hold most of a shoe."""
    return Markup(
        button(
            ".rank",
            type="button",
            data_intent=f"pick:{card}",
            aria_label=f"Change {symbol_of(value)}",
            aria_pressed=str(picked).lower(),
        )[symbol_of(value)]
    )
