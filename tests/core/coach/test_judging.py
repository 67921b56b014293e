"""What a choice cost, and whether it was right."""

import pytest

from blackjack._core.coach.judging import Verdict, judge
from blackjack._core.rules.ruleset import Move

VALUES = {Move.HIT: -0.5, Move.STAND: -0.505, Move.SURRENDER: -0.55, Move.DOUBLE: -1.0}


@pytest.mark.parametrize(
    ("made", "cost", "is_right", "verdict"),
    [
        (Move.HIT, 0, True, Verdict.BEST),
        (Move.STAND, 0.005, True, Verdict.CLOSE),
        (Move.SURRENDER, 0.05, False, Verdict.MISTAKE),
        (Move.DOUBLE, 0.5, False, Verdict.BLUNDER),
    ],
)
def test_a_move_costs_what_it_gives_up_and_a_near_tie_is_right(made, cost, is_right, verdict):
    judged = judge(made, Move.HIT, VALUES)
    assert judged.cost == pytest.approx(cost)
    assert (judged.is_right, judged.verdict) == (is_right, verdict)


def test_an_accepted_move_is_right_and_keeps_its_cost():
    judged = judge(Move.SURRENDER, Move.HIT, VALUES, accepted=[Move.SURRENDER])
    assert (judged.is_right, judged.millionths, judged.verdict) == (True, 50_000, Verdict.MISSED)


def test_a_move_that_beats_the_advice_costs_nothing():
    assert judge(Move.HIT, Move.SURRENDER, VALUES).cost == 0


def test_without_values_only_the_advised_and_the_accepted_moves_are_right():
    right = [move for move in VALUES if judge(move, Move.HIT, accepted=[Move.DOUBLE]).is_right]
    assert right == [Move.HIT, Move.DOUBLE]
