"""Cards, their values, and counts of cards by value."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

RANKS = "A23456789TJQK"
SUITS = "SHDC"

Card = str
"""A rank and a suit, such as "KH" or "TS"."""

DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)

Counts = tuple[int, ...]
"""Ten numbers: how many aces, twos, ... nines and ten-value cards."""

NO_CARDS: Counts = (0,) * len(VALUES)

_VALUE_OF_RANK = {rank: min(index + 1, TEN) for index, rank in enumerate(RANKS)}


@lru_cache(128)
def value_of(card: Card) -> int:
    """A card's value, from 1 for an ace to 10. Only a hand knows whether an ace counts 11."""
    return _VALUE_OF_RANK[card[0]]


def values_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(value_of, cards))


hand_values: Callable[[tuple[Card, ...]], tuple[int, ...]] = lru_cache(64)(values_of)
"""`values_of` for the cards of a hand on the table, which are asked for again and again."""


def counts_of(cards: Iterable[Card]) -> Counts:
    counts = list(NO_CARDS)
    for card in cards:
        counts[value_of(card) - 1] += 1
    return tuple(counts)


def ranks_of(values: Iterable[int]) -> tuple[Card, ...]:
    """Cards with no suit, for a game in which only their values were noted."""
    return tuple(RANKS[VALUES.index(value)] for value in values)


def symbol_of(value: int) -> str:
    return "A" if value == ACE else str(value)


def plural_of(value: int) -> str:
    return {ACE: "aces", TEN: "ten-value cards"}.get(value, f"{value}s")


@cache
def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def with_card(counts: Counts, value: int) -> Counts:
    more = list(counts)
    more[value - 1] += 1
    return tuple(more)


def without(counts: Counts, values: Iterable[int]) -> Counts:
    left = list(counts)
    for value in values:
        left[value - 1] -= 1
    return tuple(left)
