"""Counting the dealer's hands for thousands of slightly different shoes at once.

Each set of cards that the player might draw leaves the dealer another shoe. A Python loop over
those shoes is slow, while arithmetic on one huge integer is quick. So every shoe gets a lane of 64
bits in one integer, and each step of the count is done to all lanes together. The lanes hold whole
numbers of ways, so nothing is rounded here.

Most of those shoes differ from another only in their aces, and so do most of the dealer's hands.
So the cards that aren't aces are counted first, on about a quarter as many lanes. The aces come
last: for each number that the player might take, they multiply a whole block of lanes alike.

Ways to deal three cards can't be added to ways to deal four, because they aren't equally likely.
So a dealer who has finished goes on to burn cards, which changes no result, until seven are out.
Nearly all hands then have one size, and few counts are left to be read out lane by lane.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import perm

from blackjack._core.odds.dealer_hands import BLACKJACK, STANDING_TOTALS, Branch, Ending
from blackjack._core.odds.layout import LANE_BITS, Lanes, Layout, Masks, first_lanes
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, Counts

_COMMON_SIZE = 7
"""The ways to deal any eight cards would overflow a lane."""

ByAces = dict[int, Lanes]
"""The ways to deal all but the aces, by how many aces are still to be dealt."""


def count_other_cards(
    hands: Branch, shoe: Counts, layout: Layout, width_for: Callable[[int], int]
) -> Work[dict[Ending, ByAces]]:
    """Counts the ways to deal the dealer each ending, card by card, with the cards burnt after it.

    A lane counts them for `shoe` less its draw. If the shoe can't supply the draw, there are none.
    `width_for` says in how many of the first lanes a total is wanted.
    """
    wanted = {total: first_lanes(width_for(total)) for total in (*STANDING_TOTALS, BLACKJACK)}
    possible = layout.ones
    for value, drawn in layout.drawn.items():
        possible &= ~_more_than(shoe[value - 1], drawn)
    counted: dict[Ending, ByAces] = defaultdict(lambda: defaultdict(int))
    # A branch, the ways to reach it, its last value and how often that was taken.
    pending = [(hands, possible, 0, 0)]
    while pending:
        branch, reach, last_value, repeats = pending.pop()
        for ending, aces, orderings in branch.hands:
            if ways := reach & wanted[ending[0]]:
                counted[ending][aces] += ways * orderings
        for value, child in branch.next.items():
            taken = repeats if value == last_value else 0
            if (left := shoe[value - 1] - taken) > 0:
                onward = _after_card(reach, left, layout.drawn[value])
                pending.append((child, onward, value, taken + 1))
        yield
    yield from _burn_cards(counted, shoe, layout)
    return counted


def _burn_cards(counted: dict[Ending, ByAces], shoe: Counts, layout: Layout) -> Work[None]:
    """Brings every shorter ending up to one size. Each card burnt is an ace or another card."""
    others = sum(shoe) - shoe[ACE - 1]
    for size in range(min(_COMMON_SIZE, sum(shoe) - layout.most_cards)):
        for total in [total for total, cards in counted if cards == size]:
            longer = counted[total, size + 1]
            for aces, ways in counted.pop((total, size)).items():
                longer[aces + 1] += ways
                longer[aces] += _after_card(ways, others - (size - aces), layout.sizes)
            yield


def add_aces(counted: Mapping[int, Lanes], shoe: Counts, widths: Sequence[int]) -> Sequence[int]:
    """Finishes a count, in a block of the first lanes for each number of aces that may be drawn.

    `widths` has the lanes in each block, from no aces up. The blocks are given end to end.
    """
    blocks = []
    for drawn, width in enumerate(widths):
        left, block = max(shoe[ACE - 1] - drawn, 0), first_lanes(width)
        ways = sum([(part & block) * perm(left, aces) for aces, part in counted.items()])
        blocks.append(ways.to_bytes(width * LANE_BITS // 8, sys.byteorder))
    return memoryview(b"".join(blocks)).cast("Q")


def _after_card(ways: Lanes, left: int, drawn: Masks) -> Lanes:
    """Each lane times the cards of one kind that are `left`, less those in the lane's own draw."""
    gone = 0
    for mask in drawn:
        gone = (gone << 1) + (ways & mask) if gone else ways & mask
    # The factor reaches zero before it could go negative, so no lane borrows.
    return ways * left - gone if gone else ways * left


def _more_than(most: int, drawn: Masks) -> Lanes:
    """The lanes whose number is above `most`. The higher a bit is, the later it has its say."""
    more = 0
    if most < 1 << len(drawn):
        for bit, mask in enumerate(reversed(drawn)):
            more = more & mask if most >> bit & 1 else more | mask
    return more
