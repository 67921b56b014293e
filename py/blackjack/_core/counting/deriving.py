"""Finds each play's index, and what the play adds to the rounds at each count."""

from collections import defaultdict
from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from blackjack._core.counting.changes import CARDS_SHOWN, ChangeCurves
from blackjack._core.counting.curves import Curves
from blackjack._core.counting.depths import FEWEST_CARDS, Rounds
from blackjack._core.counting.plays import IndexPlay, InsurancePlay, Play
from blackjack._core.counting.polynomials import slope_of
from blackjack._core.counting.ramp import Seating
from blackjack._core.counting.removal import covariance, dot
from blackjack._core.counting.strategy import CellQuestion
from blackjack._core.counting.systems import System
from blackjack._core.odds.vectors import sumprod
from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Rules

_UNKNOWN_CARDS_AT_INSURANCE = 2
"""The player's own two cards move the count before the offer, either way."""
_ALONE = Seating()
_ROOT_HALF = sqrt(0.5)
_SURE = 4
"""This many standard deviations short of an index, a play is never made."""


class PlayGains(NamedTuple):
    """What a play adds to a one-unit round at each count, times that count's frequency."""

    play: Play
    means: dict[int, float]
    squares: dict[int, float]
    more_yes: dict[int, float]
    """How much more often the answer to the play's question is yes than by the chart."""


class _AtPlay(NamedTuple):
    """A group of rounds, once the cards are dealt and a play is to be made."""

    whole: int
    frequency: float
    powers: list[float]
    usual: float
    """The average count, but for the cards that raise the question."""
    per_tag: float
    deviation: float
    reach: float
    """The deviation as a richness, times the height of a standard bell curve."""


class Deriver:
    def __init__(
        self,
        rules: Rules,
        system: System,
        curves: Curves,
        groups: list[Rounds],
        seating: Seating = _ALONE,
    ) -> None:
        self._seating, self._is_balanced = seating, system.is_balanced
        self._groups_at_play: dict[int, list[_AtPlay]] = {}
        self._rules, self._system, self._curves, self._groups = rules, system, curves, groups
        self._tag_variance = covariance(system.tags, system.tags)
        sums: dict[int, list[Rounds]] = defaultdict(list)
        for group in groups:
            sums[group.whole].append(group)
        self._richness = {count: _mean_richness(some) for count, some in sums.items()}
        self._choices = {(choice.cell, choice.question): choice for choice in curves.changes}
        self._known: dict[Play, PlayGains] = {}

    def plays(self) -> Work[list[PlayGains]]:
        found, change = [], self._curves.insurance
        if self._rules.insurance and change and (at := self._index_of(change)) is not None:
            found.append(self.gains_of(InsurancePlay(at)))
        for (cell, question, rival, _), change in self._curves.changes.items():
            if (at := self._index_of(change)) is not None:
                moves = (question, rival) if change.rises else (rival, question)
                found.append(self.gains_of(IndexPlay(cell, *moves, at)))
            yield
        return [one for one in found if sum(one.means.values()) >= 0]

    def gains_of(self, play: Play) -> PlayGains:
        """What one of `plays` adds, with its own index or any other."""
        if play not in self._known:
            if isinstance(play, InsurancePlay):
                change, is_usual = self._curves.insurance, False
                unknown = _UNKNOWN_CARDS_AT_INSURANCE
            else:
                choice = self.question_of(play)
                change, is_usual, unknown = self._curves.changes[choice], choice.is_usual, 0
            assert change
            gains = self._gains(change, play.at, is_usual=is_usual, unknown=unknown)
            self._known[play] = PlayGains(play, *gains)
        return self._known[play]

    def question_of(self, play: IndexPlay) -> CellQuestion:
        return self._choices[play.cell, play.question]

    def _index_of(self, change: ChangeCurves) -> int | None:
        if self._system.is_balanced:
            return round(52 * change.turn)
        # A running count means more or less with the depth, so this goes by where it is met most.
        short = [count for count, its in self._richness.items() if its < change.turn]
        return max(short) + 1 if 0 < len(short) < len(self._richness) else None

    def _gains(
        self, change: ChangeCurves, at: int, *, is_usual: bool, unknown: int = 0
    ) -> tuple[dict[int, float], dict[int, float], dict[int, float]]:
        """The figures of `PlayGains`, for a play with its index at `at`.

        The bet goes by the count before the deal, and the play by the count after it.
        """
        system, slope, shown = self._system, [*slope_of(change.mean), 0.0], change.shown
        is_balanced, sign = system.is_balanced, -1 if is_usual else 1
        # The side of the index on which the play isn't the chart's.
        side = sign if change.rises else -sign
        if not is_balanced:
            shown += CARDS_SHOWN * system.deck_sum / 52 + system.step / 2
        means: dict[int, float] = defaultdict(float)
        squares: dict[int, float] = defaultdict(float)
        more_yes: dict[int, float] = defaultdict(float)
        for whole, often, at_powers, usual, per_tag, deviation, reach in self._at_play(unknown):
            if (past := side * (usual + shown * per_tag - at) / deviation) < -_SURE:
                continue
            made = erfc(-past * _ROOT_HALF) / 2
            # The rounds that do reach the index are richer, or poorer, than the group's average.
            beyond = side * reach * exp(-past * past / 2)
            mean = made * sumprod(change.mean, at_powers) + beyond * sumprod(slope, at_powers)
            means[whole] += sign * often * mean
            squares[whole] += sign * often * made * sumprod(change.square, at_powers)
            more_yes[whole] += sign * often * made
        return dict(means), dict(squares), dict(more_yes)

    def _at_play(self, unknown: int) -> list[_AtPlay]:
        if unknown not in self._groups_at_play:
            self._groups_at_play[unknown] = [self._after_deal(one, unknown) for one in self._groups]
        return self._groups_at_play[unknown]

    def _after_deal(self, group: Rounds, unknown: int) -> _AtPlay:
        left, system = max(group.cards_left, FEWEST_CARDS), self._system
        unseen = left - CARDS_SHOWN
        seen = min(self._others_cards(group.whole, is_insurance=unknown > 0), unseen / 2)
        kept = (unseen - seen) / unseen
        if self._is_balanced:
            per_tag, count, tags = 52 / unseen, group.exact * left / unseen, unknown + seen / kept
            per_richness = per_tag * left
        else:
            count = group.exact + seen * (system.deck_sum / 52 - group.richness)
            per_tag, tags, per_richness = 1.0, unknown + seen * kept, left * kept
        deviation = sqrt(group.variance + tags * self._tag_variance * per_tag**2) + 1e-9
        reach = deviation / sqrt(2 * pi) / per_richness
        return _AtPlay(group.whole, group.frequency, group.powers, count, per_tag, deviation, reach)

    def _others_cards(self, count: int, *, is_insurance: bool) -> float:
        """The cards of the other hands that are seen before a play, and move the count.

        A seat uses about half the cards of a round played alone.
        """
        others, more_hands = self._seating.others, self._seating.hands.at(count) - 1
        drawn = 0.0 if is_insurance else self._curves.cards / 2 - 2
        return others * (2 + drawn) + more_hands * (2 + drawn / 2)


def _mean_richness(groups: Sequence[Rounds]) -> float:
    weights = [group.frequency for group in groups]
    return dot(weights, [group.richness for group in groups]) / sum(weights)
