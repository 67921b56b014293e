"""Counting the dealer's hands for thousands of slightly different shoes at once.

Each set of cards that the player might draw leaves the dealer another shoe. In Pyodide a Python
loop over those shoes is slow, while arithmetic on one huge integer is quick. So every shoe gets a
lane of 64 bits in one integer, and each step of the count is done to all lanes together. The
lanes hold whole numbers of ways, so nothing is rounded here.

Most of those shoes differ from another only in their aces, and so do most of the dealer's hands.
So the cards that aren't aces are counted first, on about a quarter as many lanes. The aces come
last: for each number that the player might take, they multiply a whole block of lanes alike.
"""

import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import perm

from blackjack._core.odds.dealer_hands import Branch, Ending
from blackjack._core.odds.draws import ACES, BITS_PER_VALUE, OTHERS, SHIFT, Draw
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import ACE, VALUES, Counts

LANE_BITS = 64
"""Holds the largest count that eight full decks give; fewer cards give smaller counts."""

Lanes = int


class LaneLayout:
    """Which lane is whose. There is a block of lanes for each number of aces drawn, from none up.

    Every block lists the other cards in the same order, with those that come with the most aces
    first. So a block is the start of the one before it, and needs no lanes beyond that.
    """

    def __init__(self, most_aces: dict[Draw, int]) -> None:
        self.others = sorted(most_aces, key=most_aces.__getitem__, reverse=True)
        ending_at = Counter(most_aces.values())
        self.widths = [*accumulate(ending_at[n] for n in range(max(ending_at), -1, -1))][::-1]
        self._starts = [0, *accumulate(self.widths)]
        self._places = dict(zip(self.others, range(len(self.others)), strict=True))

    def lanes_of(self, draws: Iterable[Draw]) -> list[int]:
        starts, places = self._starts, self._places
        return [starts[draw & ACES] + places[draw & OTHERS] for draw in draws]

    def unpack(self, lanes: Lanes) -> Sequence[int]:
        size = self._starts[-1] * LANE_BITS // 8
        return memoryview(lanes.to_bytes(size, sys.byteorder)).cast("Q")


def lay_out(draws: Iterable[Draw]) -> Work[LaneLayout]:
    most_aces: dict[Draw, int] = {}
    for batch in batches(draws):
        for draw in batch:
            if draw & ACES > most_aces.get(draw & OTHERS, -1):
                most_aces[draw & OTHERS] = draw & ACES
        yield
    return LaneLayout(most_aces)


def count_ways(hands: Branch, shoe: Counts, layout: LaneLayout) -> Work[dict[Ending, Lanes]]:
    """Counts the ways to deal the dealer each ending, card by card.

    A draw's lane counts them for `shoe` less that draw, which the shoe must be able to supply.
    """
    but_for_aces = yield from _count_other_cards(hands, shoe, layout.others)
    blocks = [
        (shoe[ACE - 1] - drawn, width * LANE_BITS, (1 << width * LANE_BITS) - 1)
        for drawn, width in enumerate(layout.widths)
    ]
    ways = {}
    while but_for_aces:
        ending, by_aces = but_for_aces.popitem()
        lanes = 0
        for aces_left, bits, block in reversed(blocks):
            counts = [(part & block) * perm(aces_left, aces) for aces, part in by_aces.items()]
            lanes = sum(counts[1:], counts[0]) | lanes << bits
        ways[ending] = lanes
        yield
    return ways


def _count_other_cards(
    hands: Branch, shoe: Counts, draws: Sequence[Draw]
) -> Work[dict[Ending, dict[int, Lanes]]]:
    """The ways to deal all but the aces, by ending and by how many aces are still to be dealt."""
    ones = _pack([1] * len(draws))
    masks = yield from _masks(draws, ones)

    def after_card(ways: Lanes, value: int, taken: int) -> Lanes:
        """Each lane times the cards of this value that the player and the dealer have left."""
        onward = ways * (shoe[value - 1] - taken)
        # That factor reaches zero before it could go negative, so no lane borrows.
        for bit, mask in masks[value]:
            onward -= (ways & mask) << bit if bit else ways & mask
        return onward

    counted: dict[Ending, dict[int, Lanes]] = defaultdict(lambda: defaultdict(int))
    # A branch, the ways to reach it, its last value and how often that was taken.
    pending = [(hands, ones, 0, 0)]
    while pending:
        branch, reach, last_value, repeats = pending.pop()
        for ending, aces, orderings in branch.hands:
            counted[ending][aces] += reach * orderings
        for value, child in branch.next.items():
            taken = repeats if value == last_value else 0
            if taken < shoe[value - 1]:
                pending.append((child, after_card(reach, value, taken), value, taken + 1))
        yield
    return counted


def _masks(draws: Sequence[Draw], ones: Lanes) -> Work[dict[int, list[tuple[int, Lanes]]]]:
    """Per value and bit: the lanes in which the number drawn of that value has that bit set."""
    packed = _pack(draws)
    whole_lane = (1 << LANE_BITS) - 1
    masks = {}
    for value in VALUES[1:]:
        masks[value] = [
            (bit, flags * whole_lane)
            for bit in range(BITS_PER_VALUE)
            if (flags := packed >> (SHIFT[value] + bit) & ones)
        ]
        yield
    return masks


def _pack(numbers: Sequence[int]) -> Lanes:
    return int.from_bytes(array("Q", numbers), sys.byteorder)
