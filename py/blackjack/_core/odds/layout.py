"""Which lane is whose, for the counting in `lanes.py`."""

import sys
from array import array
from collections.abc import Sequence
from itertools import dropwhile
from operator import not_
from typing import NamedTuple

from blackjack._core.odds.draws import ACES, BITS_PER_VALUE, ONE, OTHERS, SHIFT, SIZE_SHIFT, Draw
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES

LANE_BITS = 64
"""Holds the largest count that eight full decks give; fewer cards give smaller counts."""

Lanes = int
Masks = list[Lanes]
"""A small number for each lane: for each bit, from the highest, the lanes in which it is set."""


class Layout(NamedTuple):
    """A lane for each set of *other* cards, those that aren't aces, in some draws."""

    places: dict[Draw, int]
    """Each lane's cards, and its number."""
    ones: Lanes
    """1 in every lane."""
    drawn: dict[int, Masks]
    """For each value, how many cards of it each lane has."""
    sizes: Masks
    """How many cards each lane has."""
    most_cards: int
    """The size of the largest draw, aces and all."""


def lay_out(draws: Sequence[Draw], most_cards: int) -> Work[Layout]:
    """Gives a lane to each of the draws, which must differ in their other cards."""
    places = {draw & OTHERS: place for place, draw in enumerate(draws)}
    yield
    ones = _pack([1] * len(draws))
    packed = _pack([draw - (draw & ACES) * ONE[ACE] for draw in draws])
    drawn = {}
    for value in VALUES[1:]:
        drawn[value] = _masks(packed >> SHIFT[value], ones)
        yield
    return Layout(places, ones, drawn, _masks(packed >> SIZE_SHIFT, ones), most_cards)


def first_lanes(width: int) -> Lanes:
    """A mask that keeps so many lanes."""
    return (1 << width * LANE_BITS) - 1


def _masks(fields: Lanes, ones: Lanes) -> Masks:
    """The masks for the field that is lowest in each lane."""
    bits = [fields >> bit & ones for bit in reversed(range(BITS_PER_VALUE))]
    return [(flags << LANE_BITS) - flags for flags in dropwhile(not_, bits)]


def _pack(numbers: Sequence[int]) -> Lanes:
    return int.from_bytes(array("Q", numbers), sys.byteorder)
