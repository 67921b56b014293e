"""The chance that given cards come off the top of a shoe, in one given order.

Every order of the same cards is as likely as any other, so the chance belongs to the draw.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import perm

from blackjack._core.odds.draws import (
    ACES,
    FIELD,
    NOTHING,
    OTHERS,
    SHIFT,
    SIZE_SHIFT,
    Draw,
    highest_in,
)
from blackjack._core.rules.cards import ACE, Counts

ROUNDING_NOISE = 1e-12
"""Values that are closer than this, in bets, are an exact tie."""
_HIGH = OTHERS >> SHIFT[5] << SHIFT[5]
_LOW = OTHERS - _HIGH
"""Thousands of draws share a few hundred sets of low cards, and of high ones."""


class Chances:
    """The chance of any draw from one shoe."""

    def __init__(self, shoe: Counts, kept_back: int) -> None:
        """Prepares the chances for a shoe.

        A draw that leaves fewer than `kept_back` cards in the shoe has no chance.
        """
        self._ways = _Ways(shoe)
        self.ace_ways = [float(perm(shoe[ACE - 1], aces)) for aces in range(FIELD + 1)]
        one_way, most = chance_of_one_way(sum(shoe)), sum(shoe) - kept_back
        self.one_way = [chance if size <= most else 0.0 for size, chance in enumerate(one_way)]

    def of(self, draw: Draw) -> float:
        ways = self._ways[draw & _LOW] * self._ways[draw & _HIGH] * self.ace_ways[draw & ACES]
        return ways * self.one_way[draw >> SIZE_SHIFT]

    def other_ways(self, draws: Iterable[Draw]) -> list[float]:
        """For each draw, the ways to pick its cards that aren't aces."""
        ways = self._ways
        return [ways[draw & _LOW] * ways[draw & _HIGH] for draw in draws]


class _Ways(dict[Draw, float]):
    """The ways to pick some cards from a shoe in order, each worked out when it is first needed."""

    def __init__(self, shoe: Counts) -> None:
        super().__init__({NOTHING: 1.0})
        self._shoe = shoe

    def __missing__(self, cards: Draw) -> float:
        value = highest_in(cards)
        count = cards >> SHIFT[value]
        lower = cards - (count << SHIFT[value])
        ways = self[cards] = self[lower] * perm(self._shoe[value - 1], count)
        return ways


@lru_cache(maxsize=512)
def chance_of_one_way(cards: int) -> list[float]:
    """For each number of cards, the chance of drawing just those from `cards` in one order."""
    chances = [1.0]
    for left in range(cards, cards - FIELD, -1):
        chances.append(chances[-1] / left if left > 0 else 0.0)
    return chances
