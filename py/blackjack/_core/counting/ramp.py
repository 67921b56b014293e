"""A ramp: how much to bet at each count."""

from typing import NamedTuple

MOST_STEPS = 7
"""In a plan. A player can't remember many more, and the table needs a chip for each."""
FARTHEST_COUNT = 999


class Step(NamedTuple):
    start: int
    """The count from which the bet is made."""
    bet: float


class Ramp(NamedTuple):
    """The bet at each count, in any one unit. A bet of 0 sits the round out."""

    low_bet: float = 1
    """The bet below the first step."""
    steps: tuple[Step, ...] = ()
    """In the order of their counts."""

    def step_at(self, count: int) -> Step | None:
        return next((step for step in reversed(self.steps) if count >= step.start), None)

    def bet_at(self, count: int) -> float:
        step = self.step_at(count)
        return step.bet if step else self.low_bet

    @property
    def bets(self) -> list[float]:
        """Each bet once, smallest first."""
        return sorted({self.low_bet, *(step.bet for step in self.steps)})
