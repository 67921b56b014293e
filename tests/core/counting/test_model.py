"""The plan's quick model, against the exact engine and against figures known elsewhere."""

from random import Random
from statistics import fmean

import pytest

import blackjack
from blackjack import Rules
from blackjack._core.counting.plays import IndexPlay
from blackjack._core.counting.removal import betting_correlation, insurance_correlation
from blackjack._core.counting.systems import HI_LO, SYSTEMS, count_of
from blackjack._core.odds.chart import Cell, Row
from blackjack._core.odds.position import move_values, off_a_full_shoe
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import VALUES
from blackjack._core.rules.setup import TableSetup
from tests.support import offered_figures, random_rules, reference
from tests.sweeps import swept
from tools.build.figures import run_without_database

# See tests/reference/README.md for these two.
BETTING_CORRELATIONS = dict(zip(SYSTEMS, (0.97, 0.98, 0.88, 0.91, 0.92, 0.96, 0.99), strict=True))
ILLUSTRIOUS_18 = {
    "insurance": {("any", "A"): 3},
    "stand": {("hard 16", "10"): 0, ("hard 15", "10"): 4, ("hard 16", "9"): 5}
    | {("hard 13", "2"): -1, ("hard 13", "3"): -2, ("hard 12", "2"): 3, ("hard 12", "3"): 2}
    | {("hard 12", "4"): 0, ("hard 12", "5"): -2, ("hard 12", "6"): -1},
    "double": {("hard 11", "A"): 1, ("hard 10", "10"): 4, ("hard 10", "A"): 4}
    | {("hard 9", "2"): 1, ("hard 9", "7"): 3},
    "split": {("10,10", "5"): 5, ("10,10", "6"): 4},
}


def chart_game(rules):
    return run_without_database(offered_figures().counting.find_chart_game(rules))


@pytest.mark.parametrize("row", reference("counting.jsonl"), ids=lambda row: row["id"])
def test_a_plan_agrees_with_two_billion_simulated_rounds(row):
    found = blackjack.plan(
        rules=Rules(**row["rules"]),
        ramp={int(count): bet for count, bet in row["ramp"].items()},
        **{name: row[name] for name in ("system", "penetration", "plays")},
    )
    assert found.win_rate == pytest.approx(row["win_rate"], rel=0.1 if row["plays"] else 0.05)
    assert found.deviation == pytest.approx(row["deviation"], rel=0.03)
    for count, (frequency, mean, variance) in row["by_count"].items():
        if frequency > 0.03:
            assert found.by_count[int(count)].frequency == pytest.approx(frequency, rel=0.08)
            assert found.by_count[int(count)].mean == pytest.approx(mean, abs=0.0015)
            if not row["plays"]:  # Its 18 aren't all ours, and ours double more often.
                assert found.by_count[int(count)].variance == pytest.approx(variance, rel=0.02)


def test_the_house_games_edge_by_the_chart_is_the_exact_one_and_the_cut_card_adds_to_it():
    assert chart_game(Rules()).value == pytest.approx(-0.00459936, abs=1e-6)
    flat = blackjack.plan(ramp={})
    assert (flat.win_rate, flat.deviation) == (
        pytest.approx(-0.00487, abs=0.0001),
        pytest.approx(1.1464, rel=0.005),
    )


@pytest.mark.parametrize("number", swept(range(40), [0, 1, 2]))
def test_in_any_game_the_chart_is_worth_a_little_less_than_best_play(number):
    """Near a Charlie, a chart by totals gives up far more."""
    rules = random_rules(Random(number))
    most = 0.01 if rules.charlie else 0.001 / rules.decks
    assert -2e-5 < blackjack.round_ev(rules=rules) - chart_game(rules).value < most


def test_the_effects_of_removal_are_close_to_those_with_best_play():
    exact = (-0.0951, 0.0635, 0.0730, 0.0978, 0.1246, 0.0724, 0.0452, -0.0031, -0.0333, -0.0828)
    assert [100 * one for one in chart_game(Rules()).effects] == pytest.approx(exact, abs=0.008)


def test_the_correlations_are_the_published_ones():
    found = {key: betting_correlation(one, chart_game(Rules())) for key, one in SYSTEMS.items()}
    assert found == pytest.approx(BETTING_CORRELATIONS, abs=0.015)
    assert insurance_correlation(HI_LO) == pytest.approx(0.76, abs=0.005)


def test_the_six_deck_indices_are_within_one_of_the_illustrious_18():
    found = blackjack.indices(rules=Rules(insurance=True), ramp={2: 4, 3: 7, 4: 10, 5: 12})
    derived = {(one.move, one.hand, one.up): one.index for one in found}
    published = {
        (move, *hand): n for move, hands in ILLUSTRIOUS_18.items() for hand, n in hands.items()
    }
    assert len(published) == 18
    assert {key: derived[key] for key in published} == pytest.approx(published, abs=1)
    assert [one.move for one in found[:2]] == ["insurance", "stand"]


@pytest.mark.parametrize(
    ("rules", "system", "hand", "up"),
    [
        (Rules(1, hit_soft_17=True), "hi-lo", (5, 6), 1),
        (Rules(2, dealer_wins_ties=True), "hi-lo", (3, 10), 2),
        (Rules(2, early_surrender="any"), "hi-lo", (5, 10), 10),
        (Rules(2), "zen", (4, 5), 7),
        (Rules(4), "halves", (2, 10), 3),
    ],
)
def test_an_index_is_where_shuffled_shoes_change_the_exact_best_move(rules, system, hand, up):
    start, random, tags = off_a_full_shoe(hand, up, rules), Random(1), SYSTEMS[system]
    game = run_without_database(offered_figures().counting.find(TableSetup(rules), tags))
    cell = Cell(Row("hard", sum(hand)), up)
    play = next(one for one in game.gains if isinstance(one, IndexPlay) and one.cell == cell)
    gains = {-1: [], 1: []}
    while min(map(len, gains.values())) < 150:
        left = random.sample(VALUES, 26 * rules.decks, counts=start.unseen)
        unseen = tuple(map(left.count, VALUES))
        distance = count_of(unseen, rules.decks, tags).exact - play.at
        if 1 < abs(distance) < 3.5 and len(side := gains[1 if distance > 0 else -1]) < 150:
            values = finish(
                move_values(start._replace(unseen=unseen, moves=(play.move, play.otherwise)))
            )
            side.append(values[play.move] - values[play.otherwise])
    assert fmean(gains[-1]) < 0 < fmean(gains[1])


def test_a_flat_bet_by_the_chart_wins_the_same_whatever_is_counted():
    wins = [blackjack.plan(system=key, rules=Rules(2), ramp={}).win_rate for key in SYSTEMS]
    assert max(wins) - min(wins) < 3e-5
