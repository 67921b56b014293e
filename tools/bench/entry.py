"""Quick taps at the Real table while the coach is calculating."""

from statistics import median

from tools.burst import KEYS, burst
from tools.chromium import serving
from tools.paths import DIST

_RUNS = ((1, 0.3), (4, 0.3), (4, 0.05))
"""How many times slower the processor is made, and the seconds between taps."""


def measure() -> bool:
    print(f"\n{len(KEYS)} taps at the Real table, from touch to paint", flush=True)
    all_arrived = True
    with serving(DIST) as site:
        for slowdown, seconds_apart in _RUNS:
            entered, delays, _, _ = burst(site, slowdown, seconds_apart)
            all_arrived &= entered == KEYS
            print(
                f"  {slowdown}× throttle, {1000 * seconds_apart:3.0f} ms apart:"
                f"   median {median(delays):4.0f} ms   longest {max(delays):4.0f} ms"
            )
    print("  Target: none lost or reordered")
    return all_arrived
