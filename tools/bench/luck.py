"""A long run of the players whose Review is known beforehand."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.players import (
    compare,
    cost_of_standing_on_12,
    follows_the_coach,
    grades_in_a_random_game,
    grades_of,
    grades_off_full_shoes,
    honesty,
    stands_on_12,
)
from tools.simulation import STANDARD_ERRORS_ALLOWED, Comparison

SEEDS, ROUNDS_EACH = range(4), 5000
GAMES, ROUNDS_A_GAME = range(40), 1000


def measure() -> bool:
    print(f"\nReview of {len(SEEDS) * ROUNDS_EACH:,} rounds a player, in CPython", flush=True)
    all_agree = True
    for policy, deal, cost in (
        (follows_the_coach, grades_of, 0.0),
        (stands_on_12, grades_off_full_shoes, cost_of_standing_on_12()),
    ):
        with ProcessPoolExecutor() as pool:
            runs = pool.map(partial(deal, policy, ROUNDS_EACH), SEEDS)
            comparisons = compare([grade for run in runs for grade in run], cost)
        all_agree &= _report(policy.__name__.replace("_", " "), comparisons)
    with ProcessPoolExecutor() as pool:
        runs = pool.map(partial(grades_in_a_random_game, ROUNDS_A_GAME, decks=(1, 2, 6)), GAMES)
        comparisons = honesty([grade for run in runs for grade in run])
    all_agree &= _report(f"{len(GAMES)} games of {ROUNDS_A_GAME:,}", comparisons)
    print(f"  Target: each within {STANDARD_ERRORS_ALLOWED} standard errors")
    return all_agree


def _report(player: str, comparisons: list[Comparison]) -> bool:
    for name, measured, reference, error in comparisons:
        label = f"{player}: {name}"
        print(f"  {label:36} {measured:7.2%} ± {error:.2%}   predicted {reference:6.2%}")
    return all(comparison.agrees for comparison in comparisons)
