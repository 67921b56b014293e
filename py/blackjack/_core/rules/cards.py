"""Cards, their values, and counts of cards by value."""

from collections.abc import Iterable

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


def value_of(card: Card) -> int:
    """A card's value, from 1 for an ace to 10. Only a hand knows whether an ace counts 11."""
    return _VALUE_OF_RANK[card[0]]


def values_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(_VALUE_OF_RANK[card[0]] for card in cards)


def counts_of(cards: Iterable[Card]) -> Counts:
    return tuple(map(values_of(cards).count, VALUES))


def ranks_of(values: Iterable[int]) -> tuple[Card, ...]:
    """Cards with no suit, for a game in which only their values were noted."""
    return tuple(RANKS[VALUES.index(value)] for value in values)


def symbol_of(value: int) -> str:
    return "A" if value == ACE else str(value)


def plural_of(value: int) -> str:
    return {ACE: "aces", TEN: "ten-value cards"}.get(value, f"{value}s")


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def with_card(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] + 1, *counts[value:])


def without(counts: Counts, values: Iterable[int]) -> Counts:
    left = list(counts)
    for value in values:
        left[value - 1] -= 1
    return tuple(left)
