"""Counting the dealer's hands for thousands of slightly different shoes at once.

Each set of cards that the player might draw leaves the dealer another shoe. In Pyodide a Python
loop over those shoes is slow, while arithmetic on one huge integer is quick. So every shoe gets a
lane of 64 bits in one integer, and each step of the count is done to all lanes together. The
lanes hold whole numbers of ways, so nothing is rounded here.
"""

import sys
from array import array
from collections import defaultdict
from collections.abc import Sequence

from blackjack._core.odds.dealer_hands import Branch
from blackjack._core.odds.draws import BITS_PER_VALUE, SHIFT, Draw
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES, Counts

LANE_BITS = 64
"""Holds the largest count that eight full decks give; fewer cards give smaller counts."""

Lanes = int


def count_ways(
    hands: Branch, shoe: Counts, draws: Sequence[Draw]
) -> Work[dict[tuple[int, int], Lanes]]:
    """Counts the ways to deal the dealer a hand, card by card, by (total, number of cards drawn).

    Lane i counts them for `shoe` less `draws[i]`.
    """
    ones = _pack([1] * len(draws))
    masks = _masks(draws, ones)

    def after_card(ways: Lanes, value: int, taken: int) -> Lanes:
        """Each lane times the cards of this value that the player and the dealer have left."""
        onward = ways * (shoe[value - 1] - taken)
        # That factor reaches zero before it could go negative, so no lane borrows.
        for bit, mask in masks[value]:
            onward -= (ways & mask) << bit if bit else ways & mask
        return onward

    # Many hands end alike, so they are added up first and given their last card together.
    but_for_last: dict[tuple[int, int, int, int], Lanes] = defaultdict(int)
    # A branch, the ways to reach it, its depth, its last value and how often that was taken.
    pending = [(hands, ones, 0, 0, 0)]
    while pending:
        branch, reach, size, last_value, repeats = pending.pop()
        for value, child in branch.next.items():
            taken = repeats if value == last_value else 0
            if taken >= shoe[value - 1]:
                continue
            if child.orderings:
                but_for_last[child.total, size + 1, value, taken] += reach * child.orderings
            if child.next:
                pending.append((child, after_card(reach, value, taken), size + 1, value, taken + 1))
        yield
    ways: dict[tuple[int, int], Lanes] = defaultdict(int)
    for (total, size, value, taken), lanes in but_for_last.items():
        ways[total, size] += after_card(lanes, value, taken)
        yield
    return ways


def _masks(draws: Sequence[Draw], ones: Lanes) -> dict[int, list[tuple[int, Lanes]]]:
    """Per value and bit: the lanes in which the number drawn of that value has that bit set."""
    packed = _pack(draws)
    whole_lane = (1 << LANE_BITS) - 1
    return {
        value: [
            (bit, flags * whole_lane)
            for bit in range(BITS_PER_VALUE)
            if (flags := packed >> (SHIFT[value] + bit) & ones)
        ]
        for value in VALUES
    }


def _pack(numbers: Sequence[int]) -> Lanes:
    return int.from_bytes(array("Q", numbers), sys.byteorder)


def unpack(lanes: Lanes, count: int) -> Sequence[int]:
    return memoryview(lanes.to_bytes(count * LANE_BITS // 8, sys.byteorder)).cast("Q")
