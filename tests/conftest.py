import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.sharing import share_the_engines_answers

pytest_plugins = ["tests.left_out"]

# The same examples on every run, and no time limits: speed is the benchmark's business.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The engine makes millions of small tuples and no cycles. Collecting as often as Python would, over
# all that pytest holds, slows those tests by about a seventh.
gc.set_threshold(200_000)


@pytest.fixture(autouse=True, scope="session")
def _share_the_engines_answers():
    with pytest.MonkeyPatch.context() as patch:
        share_the_engines_answers(patch)
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the browser tests, all of which need the built site."""
    for item in items:
        if item.nodeid.startswith("tests/browser/"):
            item.add_marker("site")
