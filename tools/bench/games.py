"""Each offered game, played by its chart through the real table and dealer."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from blackjack import round_ev
from blackjack._services.games.offered import OFFERED
from tools.simulation import STANDARD_ERRORS_ALLOWED, compare_edge, simulate

SEEDS, ROUNDS_EACH = range(2), 500_000


def measure() -> bool:
    print(f"\n{len(SEEDS) * ROUNDS_EACH:,} rounds of each offered game by its chart", flush=True)
    all_agree = True
    with ProcessPoolExecutor() as pool:
        # A game that shuffles every round takes longest, so it mustn't be left to the end.
        runs = {
            setup: pool.map(partial(simulate, ROUNDS_EACH, setup=setup), SEEDS)
            for setup in sorted(OFFERED, key=lambda setup: setup.cut)
        }
        for setup, name in OFFERED.items():
            results = sum(runs[setup], Counter[float]())
            one = compare_edge(name, results, round_ev(rules=setup.rules))
            figures = f"{one.measured:7.3%} ± {one.error:.3%}   engine {one.reference:7.3%}"
            print(f"  {name:16} {figures}", flush=True)
            all_agree &= one.agrees
    print(f"  Target: each within {STANDARD_ERRORS_ALLOWED} standard errors")
    return all_agree
