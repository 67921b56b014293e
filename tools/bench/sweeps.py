"""The whole of each sweep that the tests take a sample of."""

import os
import subprocess
import sys

from tools.paths import ROOT


def of_the_engine() -> bool:
    print("\nEvery reference value, and every shoe against the plain method", flush=True)
    return _pass_in_full("tests/odds")


def of_the_site() -> bool:
    print("\nThe browser tests, with every size, failed download and card of a shoe", flush=True)
    return _pass_in_full("tests/browser")


def _pass_in_full(folder: str) -> bool:
    pytest = [sys.executable, "-m", "pytest", "-q", "--numprocesses=2", "--dist=worksteal", folder]
    environment = {**os.environ, "FULL_SWEEPS": "1"}
    code = subprocess.run(pytest, cwd=ROOT, env=environment, check=False).returncode
    print("  Target: every test passes")
    return code == 0
