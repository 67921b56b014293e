"""The result, split into the game's cost, mistakes and luck."""

from collections import Counter
from decimal import Decimal
from functools import cache
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack._core.coach.figures import MILLION
from blackjack._core.coach.judging import Verdict
from blackjack._core.rules.cards import VALUES, full_shoe, ranks_of, without
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.totals import total_of
from blackjack._review.hands import words
from blackjack._services.grading.money import Money, money_of
from blackjack._services.grading.summary import MOST_BUCKETS, Summary
from blackjack._services.history.reading import read_record
from blackjack._services.history.record import Mode
from tests.review.rounds import recorded
from tests.sweeps import FULL_SWEEPS
from tools.histories import graded, rounds_played
from tools.players import (
    compare,
    cost_of_standing_on_12,
    follows_the_coach,
    grades_in_a_random_game,
    grades_of,
    honesty,
    stands_on_12,
)


@cache
def wild_grades():
    """Of moves made at random, with every third round as if at a Real table."""
    random = Random(3)
    records = islice(rounds_played(lambda position: random.choice(position.moves), 3, 0), 150)
    return [
        grade._replace(mode=Mode.REAL, bet=10, net=grade.net * 10 // grade.bet)
        if number % 3 == 0
        else grade
        for number, grade in enumerate(map(graded, records))
    ]


@cache
def timid_grades():
    return grades_of(stands_on_12, 1000 if FULL_SWEEPS else 700, seed=1)


def summed(grades):
    summary = Summary()
    for grade in grades:
        summary.add(grade)
    return summary


some_rounds = st.lists(st.integers(0, 149), unique=True, min_size=1).map(
    lambda numbers: [wild_grades()[number] for number in numbers]
)


@given(some_rounds)
def test_the_parts_add_up_to_the_result_as_they_are_shown(grades):
    summary = summed(grades)
    in_bets = any(grade.mode is Mode.REAL for grade in grades)
    won = sum(Decimal(grade.net) / (grade.bet if in_bets else 10) for grade in grades)
    *parts, result = (
        Decimal(figure.replace("−", "-").replace(",", ""))
        for figure in words.breakdown(summary.money)
    )
    assert (sum(parts), result, summary.unit) == (won, won, "bets" if in_bets else "chips")
    assert abs(parts[3] - Decimal(summary.money.luck) / MILLION) <= Decimal("0.01")


@settings(max_examples=100 if FULL_SWEEPS else 20)
@given(some_rounds, st.randoms())
def test_a_round_taken_out_leaves_no_trace_whatever_the_order(grades, random):
    others = [grade for grade in wild_grades() if grade not in grades]
    summary = summed(random.sample(wild_grades(), len(wild_grades())))
    for grade in grades:
        summary.add(grade, -1)
    summary, expected = Summary(summary.packed()), summed(others)
    for part in ("money", "counts", "verdicts", "cells", "checks", "sources"):
        assert getattr(summary, part) == getattr(expected, part)


def test_following_the_coach_costs_nothing():
    grades = grades_of(follows_the_coach, 200 if FULL_SWEEPS else 80, seed=1)
    summary = summed(grades)
    assert summary.money.lost == 0
    assert {verdict for _, verdict in summary.verdicts} == {Verdict.BEST}
    assert all(comparison.agrees for comparison in compare(grades, predicted_cost=0))


def test_standing_on_12_costs_what_the_engine_predicts_and_luck_averages_zero():
    mistakes, luck = compare(timid_grades(), cost_of_standing_on_12())
    assert (mistakes.agrees, luck.agrees) == (True, True)
    assert mistakes.error < mistakes.reference / 15


def test_luck_its_variance_and_every_check_are_unbiased_in_generated_games():
    grades = [one for number in range(5) for one in grades_in_a_random_game(160, number, [1])]
    comparisons = honesty(grades)
    assert len(comparisons) == 7
    assert [one for one in comparisons if not one.agrees] == []


@pytest.mark.parametrize(
    ("rules", "choices"),
    [
        (Rules(1, peek=False, insurance=True), "insure stand"),
        (Rules(1, peek=False, insurance=True, dealer_wins_ties=True), "no-insurance stand"),
    ],
)
def test_the_variance_and_chance_of_a_win_are_averages_over_every_way_the_dealer_draws(
    rules, choices
):
    def endings(dealer, shoe, chance):
        if total_of(dealer).points >= 17:
            yield dealer[1:], chance
            return
        for card in (card for card in VALUES if shoe[card - 1]):
            next_chance = chance * shoe[card - 1] / sum(shoe)
            yield from endings((*dealer, card), without(shoe, [card]), next_chance)

    chances, example = Counter(), {}
    for drawn, chance in endings((1,), without(full_shoe(1), [10, 1, 9]), 1):
        ending = (total_of((1, *drawn)).points, len(drawn) == 1)
        chances[example.setdefault(ending, drawn)] += chance
    square = wins = 0
    for drawn, chance in chances.items():
        text = recorded(rules, " ".join(("T A 9", *ranks_of(drawn))), choices)
        grade = graded(text)
        square += chance * (money_of(grade, "bets").luck / MILLION) ** 2
        wins += chance * (read_record(text).end.hands[0].result.net > 0)
    (expected_wins,) = (one.chance for one in grade.trials if one.check == "wins")
    assert square * MILLION == pytest.approx(grade.variance, abs=10)
    assert wins * MILLION == pytest.approx(expected_wins, abs=1)


def test_a_long_history_takes_no_more_room_than_a_short_one():
    assert len(summed(timid_grades()).buckets) == MOST_BUCKETS


def test_an_honest_table_is_in_the_usual_range_and_a_rigged_one_is_not():
    def unusual(grades):
        checks = summed(grades).checks
        assert len(checks) >= 4
        ranges = {check: one.usual_range for check, one in checks.items()}
        return {c for c, (least, most) in ranges.items() if not least <= checks[c].seen <= most}

    assert unusual(timid_grades()) == set()
    without_blackjacks = [grade for grade in timid_grades() if grade.net * 2 != grade.bet * 3]
    assert "blackjacks" in unusual(without_blackjacks)


@pytest.mark.parametrize(
    ("hands", "luck", "sentence"),
    [
        (100, -11.1, "About 1 in 6 runs of this length go worse."),
        (100, 22.5, "About 1 in 40 runs of this length go better."),
        (100, -1, "About half of all runs of this length go worse."),
        (100, -60, "Fewer than 1 in 10,000 runs of this length go worse."),
        (9, -5, "It takes 10 hands to say how usual that is."),
    ],
)
def test_how_usual_a_run_is(hands, luck, sentence):
    money = Money(hands, round(luck * MILLION), variance=round(hands * 1.1464**2 * MILLION))
    assert words.how_usual(money) == sentence
