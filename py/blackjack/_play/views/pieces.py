"""Playing cards and chips."""

from collections.abc import Sequence

from htpy import Element, div, img, span

from blackjack._core.rules.cards import Card
from blackjack._core.rules.chips import CHIP, Tenths

_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_CHIP_COLOURS = (1, 2, 5, 10, 15, 25, 50, 100, 200, 500)
"""The values that have a colour in the style sheet. Any other takes that of the next lower one."""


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
    colour = max(value for value in _CHIP_COLOURS if value * CHIP <= amount)
    return span(class_=f"chip chip-{colour}")[amount // CHIP]


def fan(cards: Sequence[Element]) -> Element:
    return div(".fan")[(span(".slot")[card] for card in cards)]
