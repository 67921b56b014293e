"""The engine's speed in the page, beside the plain method's."""

from tools.bench.live_python import run_in_page

TARGET_HAND, TARGET_SPEED_UP, TOLERANCE = "A,A v 2", 150, 1e-6


def measure() -> bool:
    print("\nThe value of hitting, in Chromium", flush=True)
    figures = run_in_page("tools/in_pyodide/time_engine.py")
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
