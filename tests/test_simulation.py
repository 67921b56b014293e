from collections import Counter
from itertools import islice
from random import Random

import pytest

from blackjack import Rules, round_ev
from blackjack._core.coach.viewpoint import counting_all
from blackjack._core.counting.plays import (
    QUESTIONS,
    CountPlays,
    IndexPlay,
    InsurancePlay,
    count_move,
)
from blackjack._core.counting.ramp import Hands, Seating
from blackjack._core.counting.systems import SYSTEMS, count_of
from blackjack._core.dealer.shoe import SEED_BYTES, shuffled
from blackjack._core.odds import chart
from blackjack._core.odds.work import finish
from blackjack._core.rules.events import BetPlaced, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Seat, new_table
from blackjack._play.driver import NoBet, bot, drive
from blackjack._simulation import rounds_played
from tests.sweeps import swept_from_start
from tools.bench.counting import ruin
from tools.simulation import compare, compare_edge, simulate
from tools.variants import random_rules


def test_a_short_run_by_the_chart_agrees_with_the_reference():
    comparisons = compare(simulate(60_000, seed=1))
    assert [comparison for comparison in comparisons if not comparison.agrees] == []
    assert max(comparison.error for comparison in comparisons) < 0.005


def test_the_comparison_notices_a_table_that_pays_too_little():
    results = Counter({1.0: 26_000, 0.0: 5_275, -1.0: 28_725})
    assert [comparison.agrees for comparison in compare(results)] == [False, True, True, True]


def test_a_short_run_of_a_game_with_unusual_rules_agrees_with_the_engine():
    rules = Rules(
        2, blackjack_pays="2:1", peek=False, max_hands=4, charlie=5, dealer_wins_ties=True
    )
    results = simulate(20_000, seed=1, setup=TableSetup(rules))
    assert compare_edge("edge", results, round_ev(rules=rules)).agrees
    assert not compare_edge("edge", results, round_ev()).agrees


def test_a_short_run_of_bankrolls_agrees_with_the_risk_of_ruin():
    (comparison,) = ruin(rounds=15_000, bankroll=60)
    assert comparison.agrees
    assert comparison.error < 0.06


def any_values(row, up, _rules, *, after_peek=False):
    """A chart of random moves, which needs no solver and tells any two cells apart."""
    yield from ()
    random = Random(f"{row} {up} {after_peek}")
    return {move: random.random() for move in Move if move is not Move.PLAY_ON}


def asking_the_coach_every_time(setup, known, seed, seating):
    random, seats = Random(seed), range(seating.others + seating.hands.most)
    own, bet = seats[seating.others :], setup.bets[0]
    start = new_table(setup._replace(seats=len(seats)), dict.fromkeys(seats, Seat(10**9)))

    def count_at(table):
        return count_of(counting_all(table, 0).unseen, setup.rules.decks, known.system)

    def counter(table, seat):
        if table.offers_insurance_to(seat):
            return InsuranceAnswered(seat, known.insures_at(count_at(table)))
        if position := counting_all(table, seat).position:
            return Moved(seat, finish(count_move(position, known))[0])
        is_played = seat in own[: seating.hands.at(count_at(table).whole)]
        return BetPlaced(seat, bet) if is_played else NoBet.SITS_OUT

    other = bot(lambda position: finish(chart.chart_move(position)))
    policies = {seat: counter if seat in own else other for seat in seats}
    while True:
        shoe, at_bet = shuffled(random.randbytes(SEED_BYTES), setup), start
        for before, _, after in drive(start, shoe, policies):
            if before.in_round and not after.in_round:
                won = sum(after.seats[seat].chips - at_bet.seats[seat].chips for seat in own)
                yield count_at(at_bet).whole, won / bet
                at_bet = after


@pytest.mark.parametrize("seed", swept_from_start(range(24), 6))
def test_remembering_the_coachs_answers_changes_no_round(seed, monkeypatch):
    monkeypatch.setattr(chart, "cell_values", any_values)
    random = Random(seed)
    setup = TableSetup(random_rules(random, (1, 2, 6)), penetration=random.choice([0.5, 0.95]))
    seating = Seating(seed % 3, Hands(0, 2) if seed % 2 else Hands())
    cells = random.sample([chart.Cell(row, up) for row in chart.ROWS for up in chart.UPCARDS], 60)
    moves = (*QUESTIONS, Move.HIT)
    plays = [IndexPlay(cell, *random.sample(moves, 2), random.randint(-3, 3)) for cell in cells]
    known = CountPlays(random.choice([*SYSTEMS.values()]), (*plays, InsurancePlay(1)))
    played = [one[1:] for one in islice(rounds_played(setup, known, seed, seating), 300)]
    assert played == list(islice(asking_the_coach_every_time(setup, known, seed, seating), 300))
