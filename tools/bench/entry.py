"""From tap to paint, beside the same taps on the latest release, visited in turns."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from typing import NamedTuple

from tools.burst import DEALERS_CARDS, KEYS, Burst, burst, chips_burst, seats_burst
from tools.chromium import serving
from tools.long_night import released_saves_after, saves_after
from tools.paths import DIST
from tools.releases import LATEST, built_site

THROTTLE = 4
"""How many times slower the processor is made."""
LONG_NIGHT = 500
"""The hands that were played before the taps that are timed."""
SEATS_TARGET = 0.5
"""For the 95th percentile at seven seats, throttled, as a share of the release's."""
NO_SLOWER = 1.2
"""For the other rows, with room for chance. Their taps are too few for more than a median."""

_SECONDS_APART = {1: 0.15, THROTTLE: 0.3}
"""Enough for the release to paint one tap before the next."""


class _Build(NamedTuple):
    site: str
    nights: Mapping[int, Mapping[str, str]]
    """Its saves, by the number of hands played."""


class _Delays(NamedTuple):
    now: list[float]
    release: list[float]


def _slowest(delays: Sequence[float]) -> float:
    return quantiles(delays, n=20, method="inclusive")[-1]


def _in_turns(
    builds: Sequence[_Build], visit: Callable[[_Build], Burst], times: int = 1
) -> list[list[Burst]]:
    """Each build's visits. They take turns to go first, so that a drift in speed is shared."""
    visits: dict[str, list[Burst]] = {build.site: [] for build in builds}
    for turn in range(times):
        for build in reversed(builds) if turn % 2 else builds:
            visits[build.site].append(visit(build))
    return list(visits.values())


def _delays(visits: list[list[Burst]], *, working: bool | None = None) -> _Delays:
    taps = ([tap for one in own for tap in one.taps] for own in visits)
    return _Delays(*([tap.delay for tap in own if working in (None, tap.working)] for own in taps))


def _report(
    name: str,
    delays: _Delays,
    judged: Callable[[Sequence[float]], float] = median,
    target: float = NO_SLOWER,
) -> bool:
    if min(map(len, delays)) < 2:
        print(f"  {name:36} too few taps to compare", flush=True)
        return False
    now, release = (f"{median(own):3.0f} ms, {_slowest(own):3.0f} ms" for own in delays)
    ratio = judged(delays.now) / judged(delays.release)
    print(
        f"  {name:36} {len(delays.now):3} taps   {now}   {LATEST}: {release}"
        f"   {'median' if judged is median else '95th'} {ratio:.2f}×, target {target}×",
        flush=True,
    )
    return ratio <= target


def _all_arrived(visits: list[list[Burst]], cards: list[str]) -> bool:
    wrong = [one.entered for own in visits for one in own if one.entered != cards]
    for entered in wrong:
        print(f"  Taps were lost or reordered: {' '.join(entered)} for {' '.join(cards)}")
    return not wrong


def _one_player(builds: Sequence[_Build], slowdown: int) -> bool:
    pace, name = (slowdown, _SECONDS_APART[slowdown]), f"{slowdown}× throttle"
    solo = _in_turns(builds, lambda build: chips_burst(build.site, *pace))
    real = _in_turns(builds, lambda build: burst(build.site, *pace))
    met = _report(f"{name}, solo, coach idle", _delays(solo, working=False))
    met &= _report(f"{name}, solo, calculating", _delays(solo, working=True))
    met &= _report(f"{name}, Real table, calculating", _delays(real))
    return _all_arrived(real, KEYS) and met


def _seven_seats(builds: Sequence[_Build], slowdown: int, hands: int) -> bool:
    def visit(build: _Build) -> Burst:
        return seats_burst(build.site, slowdown, _SECONDS_APART[slowdown], build.nights[hands])

    name, is_throttled = f"{slowdown}× throttle, seven seats, {hands} hands", slowdown == THROTTLE
    visits = _in_turns(builds, visit, times=2 if is_throttled else 1)
    target = (_slowest, SEATS_TARGET) if is_throttled else (median, NO_SLOWER)
    return _report(name, _delays(visits), *target) & _all_arrived(visits, DEALERS_CARDS)


def measure() -> bool:
    print("\nFrom touch to paint, on an emulated tablet: median, and 95th percentile", flush=True)
    release, played = built_site(LATEST), (0, LONG_NIGHT)
    with ThreadPoolExecutor() as threads:  # The release's are made by other processes, meanwhile.
        released = threads.map(lambda hands: released_saves_after(hands, LATEST), played)
        nights = {hands: saves_after(hands) for hands in played}
        old_nights = dict(zip(played, released, strict=True))
    with serving(DIST) as site, serving(release) as old_site:
        builds = (_Build(site, nights), _Build(old_site, old_nights))
        met = [_one_player(builds, 1), _seven_seats(builds, 1, 0), _one_player(builds, THROTTLE)]
        met += [_seven_seats(builds, THROTTLE, hands) for hands in played]
    return all(met)
