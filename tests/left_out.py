"""A pytest plugin that lets no test be left out in silence.

With NO_SKIPS=1, as in CI, a test that would be skipped fails. Tests that are marked `full_sweep`
run only with FULL_SWEEPS=1, and otherwise the summary names them.
"""

import os

import pytest

from tests.sweeps import FULL_SWEEPS

_NO_SKIPS = os.environ.get("NO_SKIPS") == "1"
_LEFT_OUT = pytest.StashKey[list[str]]()


def _failing_if_skipped(report):
    if _NO_SKIPS and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"{reason} (NO_SKIPS=1 allows no skip)"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _failing_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failing_if_skipped((yield))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    left_out = [item for item in items if item.get_closest_marker("full_sweep") and not FULL_SWEEPS]
    items[:] = [item for item in items if item not in left_out]
    config.hook.pytest_deselected(items=left_out)
    config.stash[_LEFT_OUT] = [item.nodeid for item in left_out]
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = config.stash[_LEFT_OUT]


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Takes the list from a worker, since with xdist only the workers collect."""
    if names := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[_LEFT_OUT] = names


def pytest_terminal_summary(terminalreporter, config):
    if names := config.stash.get(_LEFT_OUT, []):
        terminalreporter.section("deselected: the benchmark runs these, as does FULL_SWEEPS=1")
        for name in names:
            terminalreporter.line(name)
