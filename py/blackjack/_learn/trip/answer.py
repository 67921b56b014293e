"""Works out what the page says of a trip."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil, floor, log10, sqrt
from typing import NamedTuple

from blackjack._core.counting.forecast import forecast_of
from blackjack._core.counting.outlook import Outlook
from blackjack._core.counting.own_indices import OwnIndices
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Rules
from blackjack._core.trips.results import Results, moment, variance, with_mean
from blackjack._core.trips.trip import (
    Counting,
    Kinds,
    counters_kinds,
    find_ending,
    find_ruin,
    least_with,
    rounds_a_shoe,
)
from blackjack._core.trips.walk import Ending
from blackjack._learn.trip.save import Cents, Choices, Hundredths, Play
from blackjack._services.figures.figures import Figures
from blackjack._shell.scheduler import Job

_MOST_BARS = 14
_WORST_EDGE = 0.9


class Player(NamedTuple):
    """How someone bets and plays."""

    play: Play
    rules: Rules
    unit: Cents
    """The smallest bet."""
    pace: float
    """Rounds an hour."""
    outlook: Outlook
    """The mean and standard deviation of a round, in units."""
    kinds: Callable[[int], Kinds]
    """Gives the kinds of trip, with their chances, for a number of rounds."""

    def rounds_in(self, hours: Hundredths) -> int:
        return max(round(self.pace * hours / 100), 1)

    def expects(self, hours: Hundredths) -> tuple[Cents, Cents]:
        """The mean and standard deviation, for a player who never runs out."""
        rounds, (mean, deviation) = self.rounds_in(hours), self.outlook
        return round(self.unit * mean * rounds), round(self.unit * deviation * sqrt(rounds))


class Bar(NamedTuple):
    """The chance of ending above one amount, and no higher than another."""

    low: float
    high: float
    chance: float


class Answer(NamedTuple):
    """How a trip is expected to go. Amounts are in cents."""

    choices: Choices
    player: Player
    bring: Cents
    broke: float
    ahead: float
    mean: float
    likely: tuple[float, float]
    """Nine trips in ten end between these."""
    bars: tuple[Bar, ...]


def flat_bettor(
    play: Play, rules: Rules, results: Results, edge: float, choices: Choices
) -> Player:
    results = with_mean(results, -min(edge, _WORST_EDGE))
    outlook = Outlook(moment(results, 1), sqrt(variance(results)))
    return Player(play, rules, choices.bet, choices.pace, outlook, lambda _rounds: [(1.0, results)])


def find_counter(
    plan: BettingPlan, indices: OwnIndices, results: Results, figures: Figures
) -> Job[Player]:
    """The player of a plan. A chip is taken as one dollar."""
    seated = yield from figures.counting.find_seated(plan.game, plan.system, plan.seating)
    game = yield from figures.counting.find(plan.game, plan.system)
    forecast = forecast_of(plan, game.played_with(indices), seated, "")
    outlook = Outlook(*(figure / plan.minimum for figure in forecast.outlook))
    counting = Counting(
        forecast.by_count,
        lambda count: plan.ramp.bet_at(count) / plan.minimum,
        outlook,
        rounds_a_shoe(plan.game, plan.others),
    )
    return Player(
        Play.PLAN,
        plan.game.rules,
        100 * plan.minimum,
        forecast.rounds,
        outlook,
        lambda rounds: counters_kinds(results, counting, rounds),
    )


def find_answer(player: Player, choices: Choices) -> Work[Answer]:
    rounds, unit = player.rounds_in(choices.hours), player.unit
    kinds = player.kinds(rounds)
    if (bring := choices.bring) is None:
        ruin = yield from find_ruin(kinds, rounds)
        bring = _rounded_up(unit * least_with(ruin, 1 - choices.chance / 100, 1))
    ending = yield from find_ending(kinds, rounds, bring / unit)

    def passed_by(chance: float) -> float:
        """The result that only this share of trips are above."""
        return unit * least_with(ending.above, chance, -bring / unit) if bring >= unit else 0.0

    likely = passed_by(0.95), passed_by(0.05)
    bars = _bars(ending, unit, passed_by(0.998), passed_by(0.002))
    ahead, mean = ending.above(0), ending.mean * unit
    return Answer(choices, player, bring, ending.broke, ahead, mean, likely, bars)


def _rounded_up(cents: float) -> Cents:
    """An amount rounded up to two figures, as someone would draw it from a bank."""
    step: int = 10 ** max(floor(log10(cents)) - 1, 0)
    return ceil(cents / step - 1e-6) * step


def _bars(ending: Ending, unit: Cents, low: float, high: float) -> tuple[Bar, ...]:
    """The graph's bars. Each is a whole number of bets wide, so that all hold as many results."""
    width = max(ceil((high - low) / unit / _MOST_BARS), 1)
    ends = range(floor(low / unit / width) - 1, ceil(high / unit / width) + 1)
    bars = (
        Bar(a * width * unit, b * width * unit, ending.above(a * width) - ending.above(b * width))
        for a, b in pairwise(ends)
    )
    return tuple(bar for bar in bars if bar.chance > 0 or bar.high > low + unit)
