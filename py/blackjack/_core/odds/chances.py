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
_LONGEST_DEALER_HAND = 16


class Chances:
    def __init__(self, shoe: Counts, kept_back: int) -> None:
        """Prepares the chances for a shoe.

        A draw that leaves fewer than `kept_back` cards in the shoe has no chance.
        """
        self._others = _Ways(shoe)
        self._aces = [float(perm(shoe[ACE - 1], aces)) for aces in range(FIELD + 1)]
        one_way, most = _chance_of_one_way(sum(shoe), FIELD), sum(shoe) - kept_back
        self._one_way = [chance if size <= most else 0.0 for size, chance in enumerate(one_way)]

    def of(self, draw: Draw) -> float:
        ways = self._others[draw & OTHERS] * self._aces[draw & ACES]
        return ways * self._one_way[draw >> SIZE_SHIFT]

    def of_each(self, draws: Iterable[Draw]) -> list[float]:
        others, aces, one_way = self._others, self._aces, self._one_way
        return [others[d & OTHERS] * aces[d & ACES] * one_way[d >> SIZE_SHIFT] for d in draws]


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
def _chance_of_one_way(cards: int, most: int) -> list[float]:
    """For each number of cards, the chance of drawing just those from `cards` in one order."""
    return [1 / perm(cards, size) if size <= cards else 0.0 for size in range(most + 1)]


def chance_of_one_dealer_hand(cards: int) -> list[float]:
    """By its number of cards, the chance of one way to deal the dealer's hand from `cards`."""
    return _chance_of_one_way(cards, _LONGEST_DEALER_HAND)
