"""The places on the felt where cards go, with the cards that are there."""

from htpy import Element, Node, b, button, div, span
from markupsafe import Markup

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._play.views.results import dealer_total, hand_total
from blackjack._real import intents
from blackjack._real.notes import flow
from blackjack._real.notes.notes import CardId, Notes, Spot
from blackjack._shell.html import action, cached, true_or_false

_DONE: dict[Move | None, str] = {
    Move.STAND: "stood",
    Move.DOUBLE: "doubled",
    Move.SURRENDER: "gave up",
}


def dealer(notes: Notes, rules: Rules) -> Element:
    total = dealer_total(notes.dealer_values) if len(notes.dealer) > 1 else None
    detail = _detail(total, "insured" if notes.insured else None)
    return _spot(notes, rules, "dealer", "Dealer", detail, notes.dealer, key="ArrowUp")


def others(notes: Notes, rules: Rules) -> Element:
    shuffled_in = set(notes.early_discards(notes.swept))
    cards = tuple(card for card in notes.others if card not in shuffled_in)
    # A phone has room for only the last few.
    detail = _detail(None, f"{len(cards)} in all" if len(cards) > 2 else None)
    return _spot(notes, rules, "other", "Other cards", detail, cards, key="ArrowRight")


def hands(notes: Notes, rules: Rules) -> Element:
    all_hands, turn = notes.hands, flow.turn(notes)
    aim = flow.next_spot(notes, rules)
    # The key aims at the hand in play, and then at each of the others in turn.
    keyed = (aim + 1) % len(all_hands) if isinstance(aim, int) else turn or 0
    return div(class_=["hand-spots", {"several": len(all_hands) > 1, "many": len(all_hands) > 2}])[
        (
            _spot(
                notes,
                rules,
                at,
                hand_name(notes, at),
                len(hand.cards) > 1 and _detail(hand_total(hand), _DONE.get(hand.last_move)),
                notes.piles[at].cards,
                key="ArrowDown" if at == keyed else None,
            )
            for at, hand in enumerate(all_hands)
        )
    ]


def hand_name(notes: Notes, at: int) -> str:
    return f"Hand {at + 1}" if len(notes.piles) > 1 else "Me"


def spot_name(spot: Spot) -> str:
    """As in "a 5 to me"."""
    if isinstance(spot, str):
        return "the dealer" if spot == "dealer" else "Other cards"
    return f"hand {spot + 1}" if spot else "me"


def _detail(total: str | None, mark: str | None) -> Node:
    return [total and [" ", b[total]], mark and [" ", span(".done")[mark]]]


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
    over = flow.is_over(notes, rules)
    aimed = not notes.correcting and flow.next_spot(notes, rules) == spot
    if over and isinstance(spot, int) and len(notes.piles) > 1:
        aimed = False  # The next card is for a new hand, and for neither half of this one.
    intent, classes = intents.AIM(spot), ["spot", "aimed" if aimed else None]
    return div(class_=classes, role="group", aria_label=name, data_intent=intent)[
        button(
            ".spot-name",
            type="button",
            data_intent=intent,
            data_instant=True,
            data_keys=key and key.lower(),
            aria_keyshortcuts=key,
            aria_pressed=true_or_false(aimed),
        )[span[name], detail],
        div(".ranks")[
            div[
                Markup("").join(_card(at, notes.values[at], at == notes.picked) for at in cards),
                aimed and (spot == "other" or not over) and span(".next-card", aria_hidden="true"),
            ]
        ],
    ]


@cached(1024)
def _card(card: CardId, value: int, picked: bool) -> Element:
    """Cached, since Other cards may hold most of a shoe."""
    name, state = f"Change {symbol_of(value)}", true_or_false(picked)
    return action(symbol_of(value), intents.PICK(card), "rank", aria_label=name, aria_pressed=state)
