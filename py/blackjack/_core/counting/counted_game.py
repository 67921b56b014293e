"""A game as one system counts it: all that a plan needs, whatever its ramp and number of plays.

This is the slow part, at under a second. docs/reference/counting.md gives the method as a whole.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from blackjack._core.counting.curves import Curves, curves_for
from blackjack._core.counting.depths import rounds_by_count, unseen_cost
from blackjack._core.counting.deriving import Deriver, PlayGains
from blackjack._core.counting.outlook import AtCount
from blackjack._core.counting.own_indices import OUR_INDICES, OwnIndices
from blackjack._core.counting.plays import CountPlays, Play
from blackjack._core.counting.ramp import Ramp
from blackjack._core.counting.removal import ChartGame, dot
from blackjack._core.counting.systems import System
from blackjack._core.odds.work import Work
from blackjack._core.rules.setup import TableSetup


class RankedPlay(NamedTuple):
    play: Play
    worth: float
    """What it adds to a round, in the unit of the ramp."""


class CountedGame(NamedTuple):
    system: System
    curves: Curves
    fresh_value: float
    """Of a round off a full shoe."""
    frequencies: dict[int, float]
    means: dict[int, float]
    """By the chart, and times the frequency, as are the `squares`."""
    squares: dict[int, float]
    gains: dict[Play, PlayGains]
    gains_of: Callable[[Play], PlayGains]
    """Of any of those plays, at any index."""
    indices: OwnIndices = OUR_INDICES

    def ranked(self, ramp: Ramp) -> list[RankedPlay]:
        bets = {count: ramp.bet_at(count) for count in self.frequencies}
        plays = (
            RankedPlay(play, sum(bets[count] * gain for count, gain in means.items()))
            for play, means, *_ in self.gains.values()
        )
        return sorted(plays, key=lambda one: -one.worth)

    def best_plays(self, number: int, ramp: Ramp) -> CountPlays:
        """The plays of a counter who learns so many. Every feature gets its plays from here."""
        ranked = [one.play for one in self.ranked(ramp)]
        return CountPlays(self.system, self.indices.plays(ranked, number))

    def played_with(self, indices: OwnIndices) -> "CountedGame":
        return self._replace(indices=indices)

    def by_count(self, plays: Iterable[Play]) -> dict[int, AtCount]:
        means, squares = dict(self.means), dict(self.squares)
        for _, more_means, more_squares, _ in map(self.gains_of, plays):
            for count, gain in more_means.items():
                means[count] += gain
                squares[count] += more_squares[count]
        return {
            count: AtCount(often, means[count] / often, squares[count] / often - mean**2)
            for count, often in self.frequencies.items()
            for mean in [means[count] / often]
        }


def count_game(game: ChartGame, penetration: float, system: System) -> Work[CountedGame]:
    curves = yield from curves_for(game, system)
    setup = TableSetup(game.rules, penetration=penetration)
    groups = yield from rounds_by_count(setup, system, curves)
    cost = unseen_cost(game, system, curves)
    frequencies, means, squares = (defaultdict[int, float](float) for _ in range(3))
    for group in groups:
        mean = dot(curves.mean, group.powers) + (0.0 if group.is_first else cost)
        frequencies[group.whole] += group.frequency
        means[group.whole] += group.frequency * mean
        squares[group.whole] += group.frequency * dot(curves.square, group.powers)
    deriver = Deriver(game.rules, system, curves, groups)
    gains = yield from deriver.plays()
    by_play = {one.play: one for one in gains}
    by_chart = dict(frequencies), dict(means), dict(squares)
    return CountedGame(system, curves, game.value, *by_chart, by_play, deriver.gains_of)
