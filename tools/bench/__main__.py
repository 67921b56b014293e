"""Measures the built site against its targets, and fails if one is missed."""

import argparse
import sys

from tools.bench import (
    advice,
    counting,
    engine,
    entry,
    fairness,
    games,
    history,
    indices,
    luck,
    memory,
    plan,
    relay,
    rounds,
    simulate,
    stalls,
    startup,
    storage,
    sweeps,
    trip,
)

PARTS = {
    "engine": engine.measure,
    "rounds": rounds.in_the_library,
    "chart": rounds.chart_in_the_page,
    "advice": advice.measure,
    "startup": startup.measure,
    "entry": entry.measure,
    "memory": memory.measure,
    "history": history.measure,
    "nights": storage.past_nights,
    "restore": storage.restoring,
    "relay": relay.measure,
    "stalls": stalls.measure,
    "simulate": simulate.measure,
    "fairness": fairness.measure,
    "games": games.measure,
    "luck": luck.measure,
    "plan": plan.measure,
    "trip": trip.measure,
    "counting": counting.measure,
    "indices": indices.measure,
    "sweeps": sweeps.without_a_browser,
    "browser-sweeps": sweeps.in_the_browser,
}

parser = argparse.ArgumentParser(prog="tasks.py bench", description=__doc__)
parser.add_argument("--only", choices=PARTS, help="run one part")

if __name__ == "__main__":
    only = parser.parse_args().only
    missed = [name for name, measure in PARTS.items() if only in (None, name) and not measure()]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target measured was met.")
    sys.exit(bool(missed))
