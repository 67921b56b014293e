"""The time to value a whole round, beside that of the last release without exact resplits."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import releases
from tools.paths import BUILD, ROOT
from tools.pyodide_runner import run_in_pyodide

TARGETS = {"one split": 0.5, "four hands": 2.0}
RUNS = 5

_SCRIPT = "tools/in_pyodide/time_rounds.py"


def _run_in_cpython(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, "-S", *arguments], cwd=ROOT, text=True)


def measure() -> bool:
    BUILD.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=BUILD) as folder:  # Pyodide sees only the project's own files.
        releases.unpack(releases.FIRST, Path(folder), "py/blackjack")
        baseline = Path(folder, "py").relative_to(ROOT).as_posix()
        pythons: dict[str, Callable[..., str]] = {
            "CPython": _run_in_cpython,
            "Pyodide": run_in_pyodide,
        }
        met = [_measure(name, run, baseline) for name, run in pythons.items()]
    return all(met)


def _measure(python: str, run: Callable[..., str], baseline: str) -> bool:
    print(f"\nThe value of a round in {python}, best of {RUNS} fresh starts", flush=True)
    tasks = {
        releases.FIRST: (baseline, "2"),
        "one split": ("py", "2"),
        "four hands": ("py", "4"),
        "variants": ("py", "variants"),
    }
    runs = [{name: float(run(_SCRIPT, *task)) for name, task in tasks.items()} for _ in range(RUNS)]
    seconds = {name: min(one[name] for one in runs) for name in tasks}
    ratios = {name: seconds[name] / seconds[releases.FIRST] for name in TARGETS}
    print(f"  {releases.FIRST:10} {seconds[releases.FIRST]:5.2f} s")
    for name, target in TARGETS.items():
        print(
            f"  {name:10} {seconds[name]:5.2f} s   {ratios[name]:.2f}×   Target: at most {target}×"
        )
    print(
        f"  four hands with every variant in one rule: {seconds['variants']:.2f} s,"
        f" {seconds['variants'] / seconds['four hands']:.1f}× four hands alone"
    )
    return all(ratios[name] <= target for name, target in TARGETS.items())
