"""The built site in Chromium, served under a sub-path with no special headers."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tools.chromium import chromium, serving
from tools.paths import DIST

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    (root / "games").mkdir()
    (root / "games" / "blackjack").symlink_to(DIST)
    with serving(root) as address:
        yield f"{address}games/blackjack/"


@pytest.fixture
def context(browser, site):
    """Fails any test in which the page asks for something outside its own folder."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        yield context
    assert [url for url in requests if not url.startswith(site)] == []


@pytest.fixture
def player(context, site):
    """Fails any test in which the page logs an error, a breach of its policy included."""
    player = Player(context.new_page(), site)
    yield player
    assert player.errors == []
