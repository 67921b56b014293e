"""What a plan comes to, given its game as the plan's system counts it."""

from typing import NamedTuple

from blackjack._core.counting.counted_game import CountedGame
from blackjack._core.counting.outlook import AtCount, Outlook, outlook_of
from blackjack._core.counting.plan import NUMBERS, BettingPlan, Goal
from blackjack._core.counting.plays import Play
from blackjack._core.counting.suggesting import suggested_ramp


class Forecast(NamedTuple):
    plan: BettingPlan
    game_name: str
    plays: tuple[Play, ...]
    by_count: dict[int, AtCount]
    outlook: Outlook
    can_be_beaten: bool
    """With some ramp that the table takes, even if not with this one."""

    @property
    def hourly_win(self) -> float:
        return self.outlook.win_rate * self.plan.rounds

    @property
    def hourly_deviation(self) -> float:
        deviation: float = self.outlook.deviation * self.plan.rounds**0.5
        return deviation

    @property
    def risk(self) -> float:
        return self.outlook.risk_of_ruin(self.plan.bankroll)

    @property
    def n0_hours(self) -> float:
        return self.outlook.n0 / self.plan.rounds


def forecast_of(plan: BettingPlan, game: CountedGame, game_name: str) -> Forecast:
    plays = game.best_plays(plan.plays, plan.ramp).plays
    by_count = game.by_count(plays)
    outlook = outlook_of(by_count, plan.ramp)
    widest = plan._replace(goal=Goal.SPREAD, spread=NUMBERS["spread"][-1])
    can_win = (
        outlook.win_rate > 0 or outlook_of(by_count, suggested_ramp(game, widest)).win_rate > 0
    )
    return Forecast(plan, game_name, plays, by_count, outlook, can_win)
