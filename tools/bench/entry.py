"""From tap to paint while the coach is calculating, beside the same taps while it is idle."""

from statistics import median, quantiles

from tools.burst import KEYS, Burst, burst, chips_burst
from tools.chromium import serving
from tools.paths import DIST

TARGETS = {1: 50, 4: 200}
"""Milliseconds at the 95th percentile, by how many times slower the processor is made."""
VISITS = 5

_SECONDS_APART = 0.3


def _report(name: str, bursts: list[Burst], *, working: bool) -> float:
    delays = [tap.delay for one in bursts for tap in one.taps if tap.working == working]
    p95 = quantiles(delays, n=20, method="inclusive")[-1]
    print(
        f"  {name:38} {len(delays):3} taps   median {median(delays):3.0f} ms"
        f"   95th percentile {p95:3.0f} ms",
        flush=True,
    )
    return p95


def measure() -> bool:
    print("\nFrom touch to paint, on an emulated tablet", flush=True)
    met = True
    with serving(DIST) as site:
        for slowdown, target in TARGETS.items():
            solo = [chips_burst(site, slowdown, _SECONDS_APART) for _ in range(VISITS)]
            real = [burst(site, slowdown, _SECONDS_APART) for _ in range(VISITS)]
            met &= all(one.entered == KEYS for one in real)
            _report(f"{slowdown}× throttle, solo, coach idle", solo, working=False)
            for name, bursts in (("solo", solo), ("Real table", real)):
                title = f"{slowdown}× throttle, {name}, calculating"
                met &= _report(title, bursts, working=True) <= target
    print(f"  Target: none lost, and at most {TARGETS[1]} ms, or {TARGETS[4]} ms when throttled")
    return met
