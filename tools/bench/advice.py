"""From a decision to the coach's full advice, over the decisions of dealt shoes."""

from statistics import median, quantiles

from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.ruleset import Move
from tools.bench.live_python import run_in_page
from tools.histories import rounds_played

DECISIONS = 1000
MEDIAN_MILLISECONDS, P99_MILLISECONDS = 20, 200


def _dealt_decisions() -> list[Position]:
    met: list[Position] = []

    def by_the_chart(position: Position) -> Move:
        met.append(position)
        return finish(chart_move(position))

    rounds = rounds_played(by_the_chart, seed=1, start=0)
    while len(met) < DECISIONS:
        next(rounds)
    return met[:DECISIONS]


def measure() -> bool:
    print(f"\nFrom decision to full advice, {DECISIONS:,} times in a fresh page", flush=True)
    decisions = [position[:4] for position in _dealt_decisions()]
    seconds = run_in_page("tools/in_pyodide/time_advice.py", decisions)
    advice, plain = ([1000 * one for one in seconds[name]] for name in ("advice", "plain"))
    middle, p99 = median(advice), quantiles(advice, n=100)[-1]
    print(f"  median {middle:.1f} ms   99th percentile {p99:.0f} ms   longest {max(advice):.0f} ms")
    print(f"  the plain method, for hitting alone: median {median(plain):.0f} ms of {len(plain)}")
    print(f"  Target: at most {MEDIAN_MILLISECONDS} ms and {P99_MILLISECONDS} ms")
    return bool(middle <= MEDIAN_MILLISECONDS and p99 <= P99_MILLISECONDS)
