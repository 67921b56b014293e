"""Hands that stand, set out so that their returns are quick to work out against any upcard."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from math import inf
from operator import itemgetter
from typing import NamedTuple

from blackjack._core.odds.draws import ACES, FIELD, NOTHING, OTHERS, SIZE_SHIFT, Draw, size_of
from blackjack._core.odds.layout import Layout, lay_out
from blackjack._core.odds.vectors import Picker, picker
from blackjack._core.odds.work import Work, batches

Score = float
"""A hand's strength: it beats a dealer's total that is lower, and ties with one that is equal."""

CHARLIE: Score = 22
_STIFF: Score = 16
_UNSEEN = (inf, NOTHING)


def score_of(points: int, loses_ties: bool) -> Score:
    """What a standing total counts as against the dealer's.

    All hands that win only when the dealer busts share one score.
    """
    if loses_ties:
        return points - 0.5 if points > 17 else _STIFF
    return max(points, _STIFF)


class Run(NamedTuple):
    """Some draws of one size, with pickers for their other cards, their aces and their lanes."""

    size: int
    others: Picker
    aces: Picker
    lanes: Picker


class Group(NamedTuple):
    """The hands with one score."""

    widths: list[int]
    """For each number of aces from none up, how many of the layout's lanes these hands need."""
    runs: list[Run]
    places: dict[Draw, int]
    """Where each hand is in the list that `Standing.returns` gives."""


class Stands(NamedTuple):
    layout: Layout
    groups: dict[Score, Group]
    """From the highest score to the lowest."""

    def width_for(self, total: int) -> int:
        """How many lanes hold all the hands that don't beat this total of the dealer's."""
        groups = (group for score, group in self.groups.items() if score <= total)
        return max((max(group.widths) for group in groups), default=0)


def list_stands(wanted: Mapping[Score, set[Draw]]) -> Work[Stands]:
    most_cards = size_of(max(map(max, wanted.values())))
    layout = yield from lay_out((yield from _in_lane_order(wanted)), most_cards)
    groups, listed = {}, 0
    for score in sorted(wanted, reverse=True):
        groups[score] = yield from _group(sorted(wanted[score]), layout, listed)
        listed += len(wanted[score])
    return Stands(layout, groups)


def _in_lane_order(wanted: Mapping[Score, set[Draw]]) -> Work[list[Draw]]:
    """A draw for each set of other cards, in rising order of the score that those cards make.

    Hands with low scores, and those with many aces, then need only the first lanes.
    """
    lowest: dict[Draw, tuple[Score, Draw]] = {}
    for score in sorted(wanted):
        for batch in batches(wanted[score]):
            for draw in batch:
                if score - (draw & ACES) < lowest.get(draw & OTHERS, _UNSEEN)[0]:
                    lowest[draw & OTHERS] = score - (draw & ACES), draw
            yield
    return [draw for _, draw in sorted(lowest.values(), key=itemgetter(0))]


def _group(draws: list[Draw], layout: Layout, first_place: int) -> Work[Group]:
    place_of, widths, parts = layout.places, [0] * FIELD, []
    for batch in _by_size(draws):
        others, aces = [place_of[d & OTHERS] for d in batch], [d & ACES for d in batch]
        for place, number in zip(others, aces, strict=True):
            if place >= widths[number]:
                widths[number] = place + 1
        parts.append((size_of(batch[0]), others, aces))
        yield
    while not widths[-1]:
        widths.pop()
    starts, runs = [0, *accumulate(widths)], []
    for size, others, aces in parts:
        lanes = [starts[number] + place for place, number in zip(others, aces, strict=True)]
        runs.append(Run(size, picker(others), picker(aces), picker(lanes)))
        yield
    return Group(widths, runs, dict(zip(draws, count(first_place))))


def _by_size(draws: list[Draw]) -> Iterator[list[Draw]]:
    """Cuts sorted draws into batches, each of one size."""
    start = 0
    while start < len(draws):
        stop = bisect_left(draws, (size_of(draws[start]) + 1) << SIZE_SHIFT)
        yield from batches(draws[start:stop])
        start = stop
