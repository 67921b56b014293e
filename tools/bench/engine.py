"""The engine's speed in Pyodide, beside the plain method's."""

import json

from tools.pyodide_runner import run_in_pyodide

TARGET_HAND, TARGET_SPEED_UP, TOLERANCE = "A,A v 2", 50, 1e-6


def measure() -> bool:
    print("\nThe value of hitting, in Pyodide", flush=True)
    figures = json.loads(run_in_pyodide("tools/in_pyodide/time_engine.py", built=True))
    for hand, run in figures["hitting"].items():
        plain, first, later = run["plain"], run["first"], run["later"]
        print(
            f"  {hand:10} plain {1000 * plain:6.0f} ms"
            f"   first call {1000 * first:5.1f} ms ({plain / first:3.0f}×)"
            f"   later calls {1000 * later:5.1f} ms ({plain / later:3.0f}×)"
            f"   difference {run['error']:.0e}"
        )
    print(f"  Target: {TARGET_HAND}, first call, at least {TARGET_SPEED_UP}×")
    print(f"  The exact value of a round takes {figures['round']:.1f} s")
    run = figures["hitting"][TARGET_HAND]
    return bool(run["plain"] / run["first"] >= TARGET_SPEED_UP and run["error"] <= TOLERANCE)
