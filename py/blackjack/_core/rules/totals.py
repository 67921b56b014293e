"""What a hand of cards adds up to."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack._core.rules.cards import ACE, TEN, Card, hand_values


class Total(NamedTuple):
    points: int
    soft: bool

    @property
    def bust(self) -> bool:
        return self.points > 21

    def __str__(self) -> str:
        return f"{'soft' if self.soft else 'hard'} {self.points}"


@cache
def total_from(low_sum: int, has_ace: bool) -> Total:
    """The total of a hand whose cards add up to `low_sum` with every ace as 1.

    Two aces at 11 would bust, so at most one is raised.
    """
    if has_ace and low_sum <= 11:
        return Total(low_sum + 10, soft=True)
    return Total(low_sum, soft=False)


def total_of(values: Sequence[int]) -> Total:
    return total_from(sum(values), ACE in values)


@lru_cache(64)
def hand_total(cards: tuple[Card, ...]) -> Total:
    return total_of(hand_values(cards))


def is_ace_and_ten(values: Sequence[int]) -> bool:
    return len(values) == 2 and ACE in values and TEN in values


def is_pair(values: Sequence[int]) -> bool:
    return len(values) == 2 and values[0] == values[1]


@cache
def blackjack_partner(up: int) -> int | None:
    """The hole card that would make a blackjack of this upcard, if there is one."""
    return {ACE: TEN, TEN: ACE}.get(up)
