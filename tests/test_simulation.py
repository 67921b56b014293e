from collections import Counter

from blackjack import Rules, round_ev
from blackjack._core.rules.setup import TableSetup
from tools.bench.counting import ruin
from tools.simulation import compare, compare_edge, simulate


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
