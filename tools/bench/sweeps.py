"""The whole of each sweep that the tests take a sample of."""

import os
import subprocess
import sys

from tools.paths import ROOT


def without_a_browser() -> bool:
    print("\nThe tests that need no browser, with every reference value and seed", flush=True)
    return _pass_in_full("tests", "--ignore=tests/browser")


def in_the_browser() -> bool:
    print("\nThe browser tests, with every size, failed download and card of a shoe", flush=True)
    return _pass_in_full("tests/browser")


def _pass_in_full(*arguments: str) -> bool:
    pytest = [sys.executable, "-m", "pytest", "-q", "--numprocesses=2", "--dist=worksteal"]
    environment = {**os.environ, "FULL_SWEEPS": "1"}
    code = subprocess.run([*pytest, *arguments], cwd=ROOT, env=environment, check=False).returncode
    print("  Target: every test passes")
    return code == 0
