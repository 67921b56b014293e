"""What graded rounds won, what they should have won, and how much of the difference is luck."""

from math import erfc, sqrt
from typing import Literal, NamedTuple

from blackjack._core.coach.figures import MILLION, Millionths
from blackjack._core.coach.judging import Verdict
from blackjack._core.rules.chips import CHIP
from blackjack._services.grading.grades import Grade
from blackjack._services.history.record import Mode

Unit = Literal["chips", "bets"]

LIKELY_DEVIATIONS = 1.645
"""Nine runs in ten stay this close to what is expected."""
FEWEST_HANDS = 10
"""With fewer hands, results are too lumpy for a bell curve."""


class Money(NamedTuple):
    """Sums over finished rounds, in millionths of a chip or of a bet."""

    hands: int = 0
    result: Millionths = 0
    expected: Millionths = 0
    lost: Millionths = 0
    missed: Millionths = 0
    """The part of `lost` that came from following the chart where another move was better."""
    variance: Millionths = 0
    """Of luck."""
    finer: Millionths = 0
    """What going by every card seen would have added to `expected`."""
    on_plan: int = 0
    """The rounds that were recorded with a plan switched on."""
    wrong_bets: int = 0
    bets_cost: Millionths = 0
    """What the plan's own bets would have added to `expected`."""
    sat_out: int = 0
    """The rounds that were sat out against the plan. They are not among `hands`."""

    @property
    def rounds(self) -> int:
        return self.hands + self.sat_out

    @property
    def of_the_game(self) -> Millionths:
        """What was expected with no mistake and no wrong bet."""
        return self.expected + self.bets_cost

    @property
    def luck(self) -> Millionths:
        return self.result - self.expected + self.lost


def unit_of(grade: Grade) -> Unit:
    return "bets" if grade.mode is Mode.REAL else "chips"


def stake_in(grade: Grade, unit: Unit) -> int:
    return grade.stake // CHIP if unit == "chips" else 1


def money_of(grade: Grade, unit: Unit) -> Money:
    """One round's figures."""
    stake, planned = stake_in(grade, unit), grade.on_plan
    missed = sum(cost for _, verdict, cost in grade.judgements if verdict is Verdict.MISSED)
    return Money(
        hands=int(grade.bet > 0),
        result=stake * ((grade.net or 0) * MILLION // grade.stake),
        expected=stake * grade.expected,
        lost=stake * grade.lost,
        missed=stake * missed,
        variance=stake**2 * grade.variance,
        finer=stake * grade.finer,
        on_plan=1 if planned else 0,
        wrong_bets=1 if planned and grade.wrong_bet else 0,
        bets_cost=stake * planned.cost if planned else 0,
        sat_out=int(grade.bet == 0),
    )


def deviation(money: Money) -> float:
    """The standard deviation of luck, in millionths."""
    return sqrt(money.variance * MILLION)


def share_going_worse(money: Money) -> float:
    """The share of runs with these bets and these mistakes that would end worse."""
    return erfc(-money.luck / max(deviation(money), 1) / sqrt(2)) / 2
