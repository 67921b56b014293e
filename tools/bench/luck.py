"""A long run of the players whose Review is known beforehand."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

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
    with ProcessPoolExecutor() as pool:
        coached = pool.map(partial(grades_of, follows_the_coach, ROUNDS_EACH), SEEDS)
        standing = pool.map(partial(grades_off_full_shoes, stands_on_12, ROUNDS_EACH), SEEDS)
        careless = pool.map(partial(grades_in_a_random_game, ROUNDS_A_GAME, decks=(1, 2, 6)), GAMES)
        cost = cost_of_standing_on_12()
        all_agree = _report("follows the coach", compare([*chain(*coached)], 0.0))
        all_agree &= _report("stands on 12", compare([*chain(*standing)], cost))
        games = f"{len(GAMES)} games of {ROUNDS_A_GAME:,}"
        all_agree &= _report(games, honesty([*chain(*careless)]))
    print(f"  Target: each within {STANDARD_ERRORS_ALLOWED} standard errors")
    return all_agree


def _report(player: str, comparisons: list[Comparison]) -> bool:
    for name, measured, reference, error in comparisons:
        label = f"{player}: {name}"
        print(f"  {label:36} {measured:7.2%} ± {error:.2%}   predicted {reference:6.2%}")
    return all(comparison.agrees for comparison in comparisons)
