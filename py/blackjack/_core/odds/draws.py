"""A set of drawn cards as one small integer, so that adding a card is adding a number."""

from blackjack._core.rules.cards import VALUES

BITS_PER_VALUE = 5
"""Room for 31 cards of a value; a hand holds at most 21."""
FIELD = (1 << BITS_PER_VALUE) - 1

Draw = int

NOTHING: Draw = 0
SHIFT = {value: BITS_PER_VALUE * (value - 1) for value in VALUES}
ONE: dict[int, Draw] = {value: 1 << shift for value, shift in SHIFT.items()}


def how_many(draw: Draw, value: int) -> int:
    return draw >> SHIFT[value] & FIELD


def values_in(draw: Draw) -> list[int]:
    return [value for value in VALUES for _ in range(how_many(draw, value))]
