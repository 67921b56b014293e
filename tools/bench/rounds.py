"""The time for the engine's longest calculations, beside that of the latest release."""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from tools.bench.startup import SAVED_OFFLINE
from tools.chromium import chromium, serving
from tools.paths import DIST, ROOT
from tools.pyodide_runner import run_in_pyodide
from tools.releases import LATEST, built_site, source

_SCRIPT = "tools/in_pyodide/time_rounds.py"


class _Call(NamedTuple):
    function: str
    rules: Mapping[str, object]
    target: float
    runs: int


CALLS = {
    "round_ev, one split": _Call("round_ev", {}, 0.5, runs=5),
    "round_ev, four hands": _Call("round_ev", {"max_hands": 4}, 0.5, runs=5),
    "removal_effects, one split": _Call("removal_effects", {}, 0.3, runs=2),
    "removal_effects, four hands": _Call("removal_effects", {"max_hands": 4}, 0.3, runs=2),
}
CHARTS = {
    "Five decks, H17": "#chart?decks=5&hit_soft_17=yes",
    "The same, with resplits": "#chart?decks=5&hit_soft_17=yes&max_hands=4&resplit_aces=yes",
}
"""Games that the build hasn't worked out."""
CHART_TARGET, CHART_RUNS = 0.5, 3

_UNTIL_CHART_IS_DONE = """async (address) => {
  const start = performance.now();
  location.hash = address;
  while (document.querySelector(".lead h2")?.textContent !== "The best move for every hand.") {
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / 1000;
}"""


def _compare(
    name: str, release: Callable[[], float], now: Callable[[], float], target: float, runs: int
) -> bool:
    """Times both in turns, and compares the best time of each."""
    theirs, ours = map(min, zip(*[(release(), now()) for _ in range(runs)], strict=True))
    ratio = f"{ours / theirs:.2f}×, target {target}×"
    print(f"  {name:30} {ours:5.2f} s   {LATEST} {theirs:5.2f} s   {ratio}", flush=True)
    return bool(ours <= target * theirs)


def _run_in_cpython(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, "-S", *arguments], cwd=ROOT, text=True)


def _time_call(run: Callable[..., str], call: _Call, package_folder: Path) -> float:
    folder = package_folder.relative_to(ROOT).as_posix()  # Pyodide sees only the project's files.
    return float(run(_SCRIPT, folder, call.function, json.dumps(call.rules)))


def _time_chart(browser: Browser, address: str, site: str) -> float:
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(site)
        page.wait_for_selector(SAVED_OFFLINE, state="attached")
        return float(page.evaluate(_UNTIL_CHART_IS_DONE, address))


def in_the_library() -> bool:
    pythons: dict[str, Callable[..., str]] = {"CPython": _run_in_cpython, "Pyodide": run_in_pyodide}
    met = []
    for python, run in pythons.items():
        print(f"\nSix full decks in {python}, the best of several fresh starts", flush=True)
        for name, call in CALLS.items():
            release, now = (
                partial(_time_call, run, call, f) for f in (source(LATEST), ROOT / "py")
            )
            met.append(_compare(name, release, now, call.target, call.runs))
    return all(met)


def chart_in_the_page() -> bool:
    print(f"\nThe chart of a game of your own, the best of {CHART_RUNS} new profiles", flush=True)
    met = []
    with chromium() as browser, serving(built_site(LATEST)) as old, serving(DIST) as new:
        for name, address in CHARTS.items():
            release, now = (partial(_time_chart, browser, address, site) for site in (old, new))
            met.append(_compare(name, release, now, CHART_TARGET, CHART_RUNS))
    return all(met)
