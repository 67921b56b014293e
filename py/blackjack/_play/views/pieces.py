"""Playing cards and chips."""

from collections.abc import Sequence

from htpy import Element, div, img, span

from blackjack._core.coach.figures import chips
from blackjack._core.rules.cards import Card
from blackjack._core.rules.chips import CHIP, Tenths

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_CHIP_COLOURS = (1, 2, 5, 10, 15, 25, 50, 100, 200, 500)
"""The values that have a colour in the style sheet. Any other takes that of the next lower one."""
_CHIPS_IN_A_STACK = 3


def card_name(card: Card) -> str:
    return f"{_RANK_NAMES.get(card[0], card[0])} of {_SUIT_NAMES[card[1]]}"


def face_url(card: Card) -> str:
    return f"cards/{card}.svg"


def face_up(card: Card, motion: str | None = None) -> Element:
    return span(class_=["card", motion])[img(src=face_url(card), alt=card_name(card))]


def rank_card(rank: Card) -> Element:
    """A card whose suit nobody noted."""
    name = _RANK_NAMES.get(rank, rank)
    return span(".card.rank-only", role="img", aria_label=name)[rank.replace("T", "10")]


def face_down(motion: str | None = None) -> Element:
    return span(class_=["card", "face-down", motion], role="img", aria_label="face-down card")


def chip(amount: Tenths) -> Element:
    return span(class_=["chip", _colour(amount)])[amount // CHIP]


def _colour(amount: Tenths) -> str:
    return f"chip-{max(value for value in _CHIP_COLOURS if value * CHIP <= amount)}"


def bet_circle(bet: Tenths, *, is_doubled: bool = False, net: Tenths = 0) -> Element:
    """A stack with its worth on top. A win brings another, and a loss takes it to the dealer."""
    if not bet:
        return span(".bet-circle")
    worth, height = bet * (1 + is_doubled), _CHIPS_IN_A_STACK * (1 + is_doubled)
    under = [span(".chip")] * (height - 1)
    top = span(class_=["chip", {"long": worth >= 1000 * CHIP}])[worth // CHIP]
    style = ["bet-circle", _colour(bet), "paid-out" if net > 0 else "taken" if net < 0 else None]
    return span(class_=style, role="img", aria_label=f"bet {chips(worth)}")[
        net > 0 and span(".chip-stack.payout")[under, span(".chip")],
        span(".chip-stack")[under, top],
    ]


def fan(cards: Sequence[Element]) -> Element:
    return div(".fan")[(span(".slot")[card] for card in cards)]
