"""The summary of a run names every test that didn't run."""

import os
import subprocess
import sys

import pytest

from tools.paths import ROOT

_TESTS = """
import pytest

def test_that_runs(): pass

def test_that_needs_a_program(): pytest.skip("nginx is not installed")

@pytest.mark.full_sweep
def test_that_is_long(): pass
"""


@pytest.fixture
def run_tests(tmp_path):
    """Runs `_TESTS` with this project's settings, and gives the output."""
    (tests := tmp_path / "test_some.py").write_text(_TESTS)
    settings = ["-c", ROOT / "pyproject.toml", f"--rootdir={tmp_path}", "-p", "tests.left_out"]

    def run(*arguments, **variables):
        command = [sys.executable, "-m", "pytest", *settings, *arguments, tests]
        environment = os.environ | {"NO_SKIPS": "", "FULL_SWEEPS": "", "COLUMNS": "200"} | variables
        result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        return result.stdout

    return run


def test_the_summary_names_what_a_worker_skipped_or_deselected(run_tests):
    output = run_tests("--numprocesses=1")
    assert "::test_that_needs_a_program - Skipped: nginx is not installed" in output
    assert "test_some.py::test_that_is_long\n" in output.partition("deselected: the benchmark")[2]
    assert " 1 passed, 1 skipped in " in output


def test_a_skip_can_be_made_to_fail_and_a_full_sweep_leaves_nothing_out(run_tests):
    output = run_tests(NO_SKIPS="1", FULL_SWEEPS="1")
    assert "nginx is not installed (NO_SKIPS=1 allows no skip)" in output
    assert " 1 failed, 2 passed in " in output
