"""A set of drawn cards as one small integer, so that adding a card is adding a number.

Each value has a field of bits that counts its cards, with the aces lowest. The highest field counts
them all, so a draw of more cards is always the greater number.
"""

from collections.abc import Iterable

from blackjack._core.rules.cards import ACE, VALUES

BITS_PER_VALUE = 5
"""Room for 31 cards of a value. A hand holds at most 21, and resplits take out five more."""
FIELD = (1 << BITS_PER_VALUE) - 1

Draw = int

NOTHING: Draw = 0
SHIFT = {value: BITS_PER_VALUE * (value - 1) for value in VALUES}
SIZE_SHIFT = BITS_PER_VALUE * len(VALUES)
ONE: dict[int, Draw] = {value: (1 << shift) + (1 << SIZE_SHIFT) for value, shift in SHIFT.items()}
SINGLE_CARDS = tuple(ONE.values())

ACES = FIELD << SHIFT[ACE]
OTHERS = (1 << SIZE_SHIFT) - 1 - ACES
"""`draw & ACES` is the number of aces, and `draw & OTHERS` stands for the rest of the cards."""


def draw_of(values: Iterable[int]) -> Draw:
    return sum(map(ONE.__getitem__, values))


def how_many(draw: Draw, value: int) -> int:
    return draw >> SHIFT[value] & FIELD


def size_of(draw: Draw) -> int:
    return draw >> SIZE_SHIFT


def highest_in(others: Draw) -> int:
    """The highest card of some `draw & OTHERS`."""
    return (others.bit_length() - 1) // BITS_PER_VALUE + 1


def values_in(draw: Draw) -> list[int]:
    return [value for value in VALUES for _ in range(how_many(draw, value))]
