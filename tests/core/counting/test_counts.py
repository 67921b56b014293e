"""The count, the rule at an index, and the suggested ramps."""

from fractions import Fraction
from math import floor
from random import Random

import pytest

from blackjack._core.coach.count_words import count_text
from blackjack._core.counting.outlook import outlook_of
from blackjack._core.counting.plan import BettingPlan, Goal, plan_in, plan_text
from blackjack._core.counting.plays import CountPlays, IndexPlay, count_move
from blackjack._core.counting.ramp import MOST_STEPS, Ramp
from blackjack._core.counting.suggesting import suggested_ramp
from blackjack._core.counting.systems import HI_LO, SYSTEMS, Count, count_of
from blackjack._core.odds.chart import Cell, Row, chart_move
from blackjack._core.odds.position import off_a_full_shoe
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import NO_CARDS, full_shoe
from blackjack._core.rules.ruleset import Move
from tests.core.coach.positions import random_position
from tests.support import ATLANTIC_CITY, GAMES, hi_lo_plays, offered_figures
from tests.sweeps import swept
from tools.build.figures import run_without_database


def counted(game, system):
    return run_without_database(offered_figures().counting.find(game, system))


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_ko_starts_below_zero_and_ends_on_4_and_the_rest_start_and_end_on_0(decks):
    for key, system in SYSTEMS.items():
        ends = [count_of(cards, decks, system).running for cards in (full_shoe(decks), NO_CARDS)]
        assert ends == ([4 - 4 * decks, 4] if key == "ko" else [0, 0])


def test_the_true_count_is_rounded_down_and_is_never_shown_past_a_count_it_has_not_reached():
    for cards in range(1, 417):
        for halves in range(-60, 61):
            count = Count(SYSTEMS["halves"], halves / 2, cards)
            shown = float(count_text(count).replace("−", "-").replace(",", ""))
            assert count.whole == floor(Fraction(26 * halves, cards)) == floor(shown)
            assert abs(shown - count.exact) < 0.0501


def test_a_play_is_made_at_exactly_its_index():
    play = IndexPlay(Cell(Row("hard", 12), 3), Move.STAND, Move.HIT, 2)
    assert [play.move_at(Count(HI_LO, 4, cards)) for cards in (104, 105)] == ["stand", "hit"]


def test_with_no_plays_a_counter_follows_the_chart():
    random = Random(1)
    for position in (random_position(random) for _ in range(60)):
        assert finish(count_move(position, CountPlays(HI_LO))) == (
            finish(chart_move(position)),
            None,
        )


@pytest.mark.parametrize(
    ("hand", "running", "move"),
    [
        ((10, 5), 0, "surrender"),
        ((10, 5), -1, "hit"),
        ((10, 5), 9, "surrender"),
        ((10, 2, 3), 9, "stand"),
        ((5, 5), 9, "double"),
        ((8, 8), 0, "split"),
        ((8, 8), 9, "surrender"),
    ],
)
def test_surrender_is_asked_about_first_and_a_pair_that_is_not_split_goes_by_its_total(
    hand, running, move
):
    position = off_a_full_shoe(hand, 10, rules := ATLANTIC_CITY.rules)
    assert (
        finish(count_move(position, hi_lo_plays(rules, 60), Count(HI_LO, running, 52)))[0] == move
    )


@pytest.mark.parametrize("number", swept(range(40), [0, 1, 2, 3]))
def test_a_suggested_ramp_rises_in_bets_that_the_table_takes(number):
    random = Random(number)
    game, system = random.choice(list(GAMES.values())), random.choice(list(SYSTEMS.values()))
    by_count = counted(game, system).by_count(())
    for _ in range(15):
        least = random.choice((1, 5, 15, 25))
        plan = BettingPlan(
            *(game, system, random.randrange(30), random.choice((50, 10**4, 10**7)), least),
            maximum=least + random.choice((0, 37, 500, 5000)),
            goal=random.choice((Goal.SPREAD, Goal.RISK)),
            spread=random.randint(1, 40),
            ramp=Ramp(random.choice((0, least))),
        )
        plan = plan._replace(ramp=suggested_ramp(counted(game, system), plan))
        bets = [plan.ramp.low_bet, *(step.bet for step in plan.ramp.steps)]
        assert bets == sorted({*bets})
        assert len(plan.ramp.steps) <= MOST_STEPS
        assert all(bet % least == 0 or bet == plan.maximum for bet in bets)
        assert plan.goal is Goal.RISK or bets[-1] <= least * plan.spread
        assert all(
            plan.ramp.bet_at(n) for n, at in by_count.items() if at.mean > 0 and at.frequency > 0.01
        )
        assert plan_in(plan_text(plan)) == plan


def test_a_ramp_for_a_risk_keeps_within_it_and_more_risk_wins_more():
    game, wins = counted(GAMES["Double deck"], HI_LO), []
    for risk in (1, 5, 20):
        plan = BettingPlan(GAMES["Double deck"], bankroll=20_000, goal=Goal.RISK, risk=risk)
        ramp = suggested_ramp(game, plan)
        outlook = outlook_of(game.by_count(game.best_plays(plan.plays, ramp).plays), ramp)
        assert risk / 300 < outlook.risk_of_ruin(plan.bankroll) <= risk / 100
        wins.append(outlook.win_rate)
    assert wins == sorted({*wins})
