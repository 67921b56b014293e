"""What lies on the felt. Cards are drawn from `moving`, but totals and results from `landed`."""

from collections.abc import Sequence

from htpy import Element, Node, b, div, p, pattern, rect, span, svg

from blackjack._core.coach.figures import chips
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.table import Need, Seat, Table
from blackjack._play.views.pieces import chip, face_down, face_up, fan
from blackjack._play.views.results import (
    dealer_total,
    hand_total,
    tone,
    what_happened,
    what_it_paid,
)
from blackjack._shell.html import cached


def bankroll(own: Seat | None, name: str = "Bankroll") -> Node:
    """The player's chips, or a dash while the save is still being read."""
    return [span(".label")[f"{name} "], b(".amount")[chips(own.chips) if own else "–"]]


@cached(1)
def shoe(table: Table) -> Node:
    dealt, size, cut = table.dealt, table.setup.shoe_size, table.setup.cut
    return [
        svg(".stack", aria_hidden="true")[
            pattern("#card-edges", width=2, height=2, patternUnits="userSpaceOnUse")[
                rect(width=2, height=2, fill="#a89f8c"), rect(width=1, height=2, fill="#fffdf8")
            ],
            rect(fill="url(#card-edges)", width=f"{1 - dealt / size:.1%}", height="100%"),
            not table.cut_is_out
            and rect(".cut-card", x=f"{1 - cut / size:.0%}", width=3, height="100%"),
        ],
        span[f"{size - dealt} cards"],
    ]


@cached(1)
def dealer(moving: Table, landed: Table) -> Node:
    turning = landed.hole_position is not None
    cards = [
        face_up(card, None if at < len(landed.dealer) else "turning" if turning else "arriving")
        for at, card in enumerate(moving.dealer)
    ]
    if moving.hole_position is not None:
        cards.append(face_down(None if turning else "arriving"))
    total = landed.dealer and [" ", b[dealer_total(landed.dealer_values)]]
    return [fan(cards), p(".caption")[span(".total")["Dealer", total]]]


@cached(1)
def seat(moving: Viewpoint, landed: Viewpoint) -> Node:
    hands, landed_hands = moving.own.hands, landed.own.hands
    if not hands:
        return div(".hands")[div(".hand")[fan([]), p(".caption")[span(".total")["You"]]]]
    split, turn = len(hands) > 1, hand_in_play(landed.table, landed.seat)
    return row_for(hands)[
        (
            _hand(hand, known, f"Hand {at + 1}" if split else "Your hand", split and at == turn)
            for at, (hand, known) in enumerate(zip(hands, landed_hands, strict=True))
        )
    ]


def row_for(hands: Sequence[Hand]) -> Element:
    """The element that holds a seat's hands. Its classes make the cards smaller as more come."""
    cards = sum(len(hand.cards) for hand in hands)
    crowding = "packed" if cards > 11 else "crowded" if cards > 5 else None
    return div(class_=["hands", crowding, {"split": len(hands) > 1}])


def hand_in_play(table: Table, seat: int | None) -> int | None:
    need, at_seat, hand = table.wait
    return hand if at_seat == seat and need in (Need.MOVE, Need.PLAYER_CARD) else None


def cards_of(hand: Hand, landed: Hand) -> Element:
    arrived = len(landed.cards)
    return fan(
        [face_up(c, "arriving" if at >= arrived else None) for at, c in enumerate(hand.cards)]
    )


def _hand(hand: Hand, landed: Hand, name: str, active: bool) -> Element:
    net = landed.result.net if landed.result else 0
    return div(
        class_=["hand", {"active": active}],
        role="group",
        aria_label=name,
        aria_current=active and "true",
    )[
        cards_of(hand, landed),
        p(".caption")[
            span(class_=["stake", tone(net)], role="img", aria_label=f"stake {chips(hand.stake)}")[
                [chip(hand.bet)] * (2 if hand.doubled else 1),
                net > 0 and span(".payout")[chip(hand.bet)],
            ],
            hand.doubled and b(aria_hidden="true")["×2"],
            len(landed.cards) > 1 and span(".total")[b[hand_total(landed)]],
        ],
    ]


def results(view: Viewpoint) -> list[Element]:
    settled = [(hand, hand.result) for hand in view.own.hands if hand.result]
    return [
        p(".result")[
            len(settled) > 1 and span(".which")[f"Hand {number} "],
            what_happened(hand, result, view.table.dealer_values, view.table.rules),
            " ",
            b(class_=tone(result.net))[what_it_paid(result)],
        ]
        for number, (hand, result) in enumerate(settled, start=1)
    ]


def plaque(headlines: list[Element], *news: Node) -> Node:
    lines = [*headlines, *(p(".news")[item] for item in news if item)]
    return bool(lines) and div(class_=["plaque", {"two-hands": len(headlines) > 1}])[lines]
