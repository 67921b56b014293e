"""From a decision to the coach's full advice, over the decisions of dealt shoes."""

from statistics import median, quantiles
from typing import Any

from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.ruleset import Move
from tools.bench.live_python import run_in_page
from tools.histories import rounds_played

DECISIONS = 1000
MEDIAN_MILLISECONDS = 20
GAMES: dict[str, tuple[dict[str, Any], int]] = {
    "by the house rules": ({}, 200),
    "with resplits": ({"max_hands": 4, "resplit_aces": True, "hit_split_aces": True}, 300),
}
"""The rules that differ from the house's, and the milliseconds allowed at the 99th percentile."""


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
    dealt = _dealt_decisions()
    met = [_measure(dealt, name, *game) for name, game in GAMES.items()]
    return all(met)


def _measure(dealt: list[Position], name: str, changes: dict[str, Any], p99_target: int) -> bool:
    print(f"\nFrom decision to full advice {name}, {DECISIONS:,} times in a fresh page", flush=True)
    decisions = [(one.hand, one.up, one.unseen, one.hands) for one in dealt]
    seconds = run_in_page("tools/in_pyodide/time_advice.py", [changes, decisions])
    advice, plain, steps = (
        [1000 * one for one in seconds[part]] for part in ("advice", "plain", "steps")
    )
    middle, p99 = median(advice), quantiles(advice, n=100)[-1]
    print(f"  median {middle:.1f} ms   99th percentile {p99:.0f} ms   longest {max(advice):.0f} ms")
    print(
        f"  the longest step between pauses: 99th percentile {quantiles(steps, n=100)[-1]:.1f} ms"
        f"   longest {max(steps):.1f} ms"
    )
    print(f"  the plain method, for hitting alone: median {median(plain):.0f} ms of {len(plain)}")
    print(f"  Target: at most {MEDIAN_MILLISECONDS} ms and {p99_target} ms")
    return bool(middle <= MEDIAN_MILLISECONDS and p99 <= p99_target)
