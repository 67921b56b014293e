"""How many rounds a second `simulate` plays, beside the latest release."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.paths import ROOT
from tools.releases import LATEST, source

ROUNDS, TURNS, TARGET = 40_000, 3, 3
_ROUNDS_TO_WARM_UP = 10_000
PLANS = {
    "The house game, by the chart": ({}, 0),
    "Six decks, Hi-Lo, 18 plays": ({"max_hands": 4, "insurance": True}, 18),
}
"""The rules of each, and how many plays it has."""

_TIME_RUNS = """
import json, sys, time
from blackjack import Rules, simulate

for (rules, plays), rounds in map(json.loads, sys.stdin):
    start = time.process_time()
    played = simulate(rules=Rules(**rules), plays=plays, ramp={2: 4, 4: 10}, rounds=rounds)
    speed = rounds / (time.process_time() - start)
    print(json.dumps([speed, [played.win_rate, played.deviation]]), flush=True)
"""


class _Run(NamedTuple):
    rounds_a_second: float
    figures: list[float]


def measure() -> bool:
    print(f"\n`simulate` in CPython: rounds a second, the median of {TURNS} runs", flush=True)
    all_met = True
    with _python_with(source(LATEST)) as released, _python_with(ROOT / "py") as current:
        for name, plan in PLANS.items():
            for python in (released, current):  # These work out the chart and the plays.
                _run(python, plan, _ROUNDS_TO_WARM_UP)
            turns = [(_run(released, plan), _run(current, plan)) for _ in range(TURNS)]
            old = median(theirs.rounds_a_second for theirs, _ in turns)
            new = median(ours.rounds_a_second for _, ours in turns)
            print(f"  {name:30} {new:6,.0f}   {LATEST} {old:6,.0f}   {new / old:.1f}×", flush=True)
            all_met &= new >= TARGET * old
            # An index may differ from the release's, and the results would then differ too.
            _, plays = plan
            if not plays and any(theirs.figures != ours.figures for theirs, ours in turns):
                print("  The results differ from the release's")
                all_met = False
    print(f"  Target: at least {TARGET}×, and the same results by the chart")
    return all_met


def _python_with(package_folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", _TIME_RUNS],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "PYTHONPATH": str(package_folder)},
    )


def _run(python: subprocess.Popen[str], plan: object, rounds: int = ROUNDS) -> _Run:
    assert python.stdin
    assert python.stdout
    print(json.dumps([plan, rounds]), file=python.stdin, flush=True)
    return _Run(*json.loads(python.stdout.readline()))
