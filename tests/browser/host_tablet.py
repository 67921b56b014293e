"""A host's tablet at the Real table, which a test can restart."""

from contextlib import ExitStack, contextmanager

from tests.browser.devices import borrowed
from tests.browser.player import Player
from tests.sweeps import FULL_SWEEPS
from tools.chromium import serving


class HostTablet:
    def __init__(self, site, new_tab):
        """`new_tab` is given an `ExitStack`, which is closed when the tablet is switched off."""
        self._site, self._new_tab, self._running, self.player = site, new_tab, ExitStack(), None

    def start(self):
        """Switches it on, or off and on again, and returns the player."""
        self.stop()
        self.player = Player(self._new_tab(self._running), f"{self._site}#real-table")
        return self.player.sit_down()

    def stop(self):
        with self._running:
            if player := self.player:
                self.player = None
                player.archived_rounds()
                assert player.errors == []


@contextmanager
def host_tablet(request, browser):
    """In the full sweep it is offline, and the whole browser restarts. Otherwise a tab does."""
    with ExitStack() as kept:
        tablet = _offline(request) if FULL_SWEEPS else _in_a_tab(request, browser, kept)
        kept.callback(tablet.stop)
        yield tablet


def _offline(request):
    start = request.getfixturevalue("start_tablet")
    with serving(request.getfixturevalue("host")) as address, start() as browser:
        site = f"{address}blackjack/"
        Player(browser.new_page(), site).sit_down().expect_offline_status("Ready offline")
    return HostTablet(site, lambda running: running.enter_context(start()).new_page())


def _in_a_tab(request, browser, kept):
    site = request.getfixturevalue("site")
    device = kept.enter_context(borrowed(browser, site, has_touch=True))

    def new_tab(running):
        running.callback(device.close_tabs)
        return device.new_tab((1180, 820))

    return HostTablet(site, new_tab)
