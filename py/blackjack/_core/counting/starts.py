"""The chance that a round starts at each depth and count, where rounds are long or uneven.

At a full table, rounds start at only a few depths. A player who adds a hand at a high count uses
those cards up in fewer rounds. So this follows the rounds from the top of the shoe, one after
another, on a grid of depths and *excesses*: the tags seen, less their expected sum.

It deals from an endless shoe. Given the depth and the excess, the cards so far are much the same as
a real shoe's, and so is the chance that a round has just ended.
"""

from collections.abc import Callable, Mapping
from itertools import chain
from math import ceil, exp, floor, pi, sqrt
from operator import mul
from typing import NamedTuple

from blackjack._core.counting.lengths import Length
from blackjack._core.odds.vectors import sumprod
from blackjack._core.odds.work import Work

_DEVIATIONS = 4.2
_RAREST_LENGTH = 1e-3
"""As a share of the commonest."""
_SPACING = 0.9
"""Of the grid, in standard deviations of a round's tags. Finer would change little."""
_MOST_DEPTHS = 110
"""With a deeper cut, only every second depth is followed."""
_FEWEST_POINTS = 14
"""On each side of the grid's middle."""


class Starts(NamedTuple):
    spacing: float
    chances: list[list[float]]
    """For each depth, at each point of the grid. The middle point is an excess of 0."""

    def along(self, first: int, last: int) -> Callable[[float], float]:
        """How many rounds start from the one depth up to the other, at any excess."""
        sums = list(map(sum, zip(*self.chances[first:last], strict=True)))
        middle, end = len(sums) // 2, len(sums) - 1

        def at(excess: float) -> float:
            place = min(max(middle + excess / self.spacing, 0), end - 1e-9)
            below = int(place)
            return float(sums[below] + (place - below) * (sums[below + 1] - sums[below]))

        return at


class _Step(NamedTuple):
    """The chance of each way that one round can move across the grid."""

    shortest: int
    longest: int
    """Both are in strides of the grid."""
    reach: int
    """The most points by which it moves the excess."""
    chances: list[float]
    """For each move, highest first, and within that for each length, longest first."""


def find_starts(
    size: int,
    cut: int,
    tag_variance: float,
    lengths: Mapping[int, Length],
    first_hands: int,
    floors: Callable[[int], dict[int, float]],
) -> Work[Starts]:
    """Follows the rounds to the cut.

    `lengths` is by the number of hands played. For a depth, `floors` gives the excess from which
    each number is played, in rising order.
    """
    stride = 2 if cut > _MOST_DEPTHS else 1
    widest = _DEVIATIONS * sqrt(tag_variance * size) / 2
    narrowest = min(sqrt(_own_variance(one, tag_variance) * one.mean) for one in lengths.values())
    middle = max(ceil(widest / (_SPACING * narrowest)), _FEWEST_POINTS)
    spacing, points = widest / middle, range(2 * middle + 1)
    excesses = [(point - middle) * spacing for point in points]
    steps = {hands: _step(one, tag_variance, spacing, stride) for hands, one in lengths.items()}
    # The rounds that have started at each point, by depth, with room to look past every edge.
    started = {
        hands: [[0.0] * (step.longest + cut + 1) for _ in range(len(points) + 2 * step.reach)]
        for hands, step in steps.items()
    }
    started[first_hands][steps[first_hands].reach + middle][steps[first_hands].longest] = 1.0
    chances = [[1.0] * len(points)]
    for depth in range(1, cut // stride + 1):
        row, dealt = [0.0] * len(points), depth * stride
        for hands, (shortest, longest, _, kernel) in steps.items():
            run = longest - shortest + 1
            earlier = list(
                chain.from_iterable([one[depth : depth + run] for one in started[hands]])
            )
            for point in points:
                if any(near := earlier[point * run : point * run + len(kernel)]):
                    row[point] += sumprod(kernel, near)
        left = row
        for hands, lowest in reversed(floors(dealt).items()):
            columns, at = started[hands][steps[hands].reach :], steps[hands].longest + depth
            below = [0.0] * len(points)
            for point, excess in enumerate(excesses):
                share = (lowest - excess) / spacing + 0.5
                below[point] = row[point] * (0.0 if share < 0 else 1.0 if share > 1 else share)
                columns[point][at] = left[point] - below[point]
            left = below
        variance = tag_variance * dealt
        peak = stride * spacing / sqrt(2 * pi * variance)
        usual = [peak * exp(-one * one / (2 * variance)) + 1e-12 for one in excesses]
        chances += [[min(one / every, 1.0) for one, every in zip(row, usual, strict=True)]] * stride
        yield
    return Starts(spacing, chances[:cut])


def _own_variance(length: Length, tag_variance: float) -> float:
    """The variance of a card's tag, once the round's length is known."""
    return tag_variance - length.with_tags**2 / (length.variance * length.mean)


def _step(length: Length, tag_variance: float, spacing: float, stride: int) -> _Step:
    """Takes a round to end when a random walk first reaches some level.

    Its length is then an inverse Gaussian. Such an ending can't foresee the cards, so the next
    round's count is fair, as it is in a real shoe.
    """
    mean, variance, with_tags = length
    heights = {
        cards: exp(-mean * (cards - mean) ** 2 / (2 * variance * cards)) * (mean / cards) ** 1.5
        for cards in range(stride * floor(4 * mean / stride), 0, -stride)
    }
    heights = {cards: one for cards, one in heights.items() if one > _RAREST_LENGTH}
    total = sum(heights.values())
    mean = sum(map(mul, heights, heights.values())) / total
    variance = sum(height * (cards - mean) ** 2 for cards, height in heights.items()) / total
    each = _own_variance(Length(mean, variance, with_tags), tag_variance)
    slope = with_tags / variance
    reach = ceil(_DEVIATIONS * sqrt(tag_variance * mean) / spacing)
    by_length = []
    for cards, height in heights.items():
        moves = (move * spacing - slope * (cards - mean) for move in range(reach, -reach - 1, -1))
        bell = [exp(-(move**2) / (2 * each * cards)) for move in moves]
        scale = height / total / sum(bell)
        by_length.append([scale * one for one in bell])
    return _Step(
        min(heights) // stride,
        max(heights) // stride,
        reach,
        [*chain(*zip(*by_length, strict=True))],
    )
