"""From tap to paint while the coach is calculating, beside the same taps while it is idle."""

from collections.abc import Iterable
from statistics import median, quantiles

from tools.burst import KEYS, Tap, burst, chips_burst, seats_burst
from tools.chromium import serving
from tools.long_night import saves_after
from tools.paths import DIST

TARGETS = {1: 50, 4: 200}
"""Milliseconds at the 95th percentile, by how many times slower the processor is made."""
VISITS = 5
HANDS_PLAYED = (0, 500)
"""At seven seats, before the taps that are timed."""

_SECONDS_APART = 0.3


def _report(name: str, taps: Iterable[Tap]) -> float:
    delays = [tap.delay for tap in taps]
    p95 = quantiles(delays, n=20, method="inclusive")[-1]
    print(
        f"  {name:40} {len(delays):3} taps   median {median(delays):3.0f} ms"
        f"   95th percentile {p95:3.0f} ms",
        flush=True,
    )
    return p95


def measure() -> bool:
    print("\nFrom touch to paint, on an emulated tablet", flush=True)
    met, nights = True, {hands: saves_after(hands) for hands in HANDS_PLAYED}
    with serving(DIST) as site:
        for slowdown, target in TARGETS.items():
            solo = [
                tap
                for _ in range(VISITS)
                for tap in chips_burst(site, slowdown, _SECONDS_APART).taps
            ]
            real = [burst(site, slowdown, _SECONDS_APART) for _ in range(VISITS)]
            met &= all(one.entered == KEYS for one in real)
            _report(f"{slowdown}× throttle, solo, coach idle", (t for t in solo if not t.working))
            for name, taps in (
                ("solo", (tap for tap in solo if tap.working)),
                # There each tap sets the coach to work, on the slowest hand of all.
                ("Real table", (tap for one in real for tap in one.taps)),
            ):
                met &= _report(f"{slowdown}× throttle, {name}, calculating", taps) <= target
            for hands, saves in nights.items():
                visits = [seats_burst(site, slowdown, _SECONDS_APART, saves) for _ in range(VISITS)]
                met &= all(one.entered == ["6", "10", "4"] for one in visits)
                name = f"{slowdown}× throttle, seven seats, {hands} hands in"
                met &= _report(name, (tap for one in visits for tap in one.taps)) <= target
    print(f"  Target: none lost, and at most {TARGETS[1]} ms, or {TARGETS[4]} ms when throttled")
    return met
