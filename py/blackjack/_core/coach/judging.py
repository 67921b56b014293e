"""Says what a choice cost, and whether it was right.

The coach's comment, Review, the ranking, the drills, the lessons and the test shoe all ask `judge`.
They differ only in what they give it: the advised choice, any others that they accept, and whether
they give the values, which let a near-tie pass.
"""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from blackjack._core.coach.figures import MILLION, Millionths

NEAR_TIE = 0.01
"""Moves closer than this, in bets, are a near-tie."""
CLOSE_UNDER: Millionths = round(NEAR_TIE * MILLION)
BLUNDER_FROM: Millionths = MILLION // 10

ChoiceT = TypeVar("ChoiceT")
"""A move, or whether insurance is taken."""


class Verdict(StrEnum):
    """How good a choice was, on the scale that Review shows."""

    BEST = "best"
    CLOSE = "close"
    MISSED = "missed chance"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in (Verdict.MISTAKE, Verdict.BLUNDER)


class Judgement(NamedTuple):
    cost: float
    """What the choice gave up against the advised one, in bets."""
    is_accepted: bool
    """Whether it was the advised choice, or one of those accepted beside it."""
    is_right: bool
    """Whether it was accepted, or was a near-tie with the advised choice."""

    @property
    def millionths(self) -> Millionths:
        """The cost as it is stored."""
        return round(self.cost * MILLION)

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.millionths, by_chart=self.is_accepted)


def judge(
    made: ChoiceT,
    advised: ChoiceT,
    values: Mapping[ChoiceT, float] | None = None,
    *,
    accepted: Collection[ChoiceT | None] = (),
) -> Judgement:
    """What a choice cost against the advised one, and whether it was right.

    Those in `accepted` are right whatever they cost, as the chart's move is in Review. A test of
    memory gives no `values`: nothing then has a cost, and no near-tie passes.
    """
    is_accepted = made == advised or made in accepted
    if values is None:
        return Judgement(0.0, is_accepted, is_right=is_accepted)
    cost = max(values[advised] - values[made], 0.0)
    return Judgement(cost, is_accepted, is_right=is_accepted or cost < NEAR_TIE)


def verdict_on(cost: Millionths, *, by_chart: bool) -> Verdict:
    """The verdict on a stored cost. The chart's move is at worst a missed chance."""
    if not cost:
        return Verdict.BEST
    if by_chart:
        return Verdict.MISSED
    if cost < CLOSE_UNDER:
        return Verdict.CLOSE
    return Verdict.MISTAKE if cost < BLUNDER_FROM else Verdict.BLUNDER
