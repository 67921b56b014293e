"""A long run of the simulation."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.simulation import STANDARD_ERRORS_ALLOWED, compare, simulate

SEEDS, ROUNDS_EACH = range(4), 500_000


def measure() -> bool:
    print(f"\n{len(SEEDS) * ROUNDS_EACH:,} rounds by the chart, in CPython", flush=True)
    with ProcessPoolExecutor() as pool:
        results = sum(pool.map(partial(simulate, ROUNDS_EACH), SEEDS), Counter[float]())
    comparisons = compare(results)
    for name, measured, reference, error in comparisons:
        print(f"  {name:5} {measured:8.3%} ± {error:.3%}   reference {reference:8.3%}")
    print(f"  Target: each within {STANDARD_ERRORS_ALLOWED} standard errors")
    return all(comparison.agrees for comparison in comparisons)
