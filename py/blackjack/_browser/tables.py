"""Which table the page shows: the address decides."""

from functools import partial
from typing import Protocol

import js

from blackjack._app.screen import Screen
from blackjack._app.solo import Solo
from blackjack._browser.clock import BrowserClock
from blackjack._browser.page import Page
from blackjack._browser.storage import IndexedArchive, LocalStorage
from blackjack._views.page import regions

REAL_TABLE = "#real-table"


class _App(Protocol):
    def tap(self, intent: str) -> None: ...
    def sync(self) -> None: ...


class Tables:
    """A table that is out of view keeps its state, and may finish its work, but draws nothing."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._ports = (LocalStorage(), IndexedArchive(), BrowserClock())
        self._solo = Solo(*self._ports, self._show_solo, page.panels_cover_advice)
        self._real: _App | None = None
        self._in_view: _App | None = None

    def start(self) -> None:
        self._in_view = None if js.location.hash == REAL_TABLE else self._solo
        self._solo.start()
        if not self._in_view:
            self.sync()

    def tap(self, intent: str) -> None:
        # The rules sheet may close only after the Back button has left its table.
        app = self._real if intent.startswith("sheet:") else self._in_view
        (app or self._solo).tap(intent)

    def sync(self) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        if js.location.hash == REAL_TABLE:
            self._in_view = self._real = self._real or self._open_real_table()
        else:
            self._in_view = self._solo
        self._in_view.sync()
        self._page.set_table("solo" if self._in_view is self._solo else "real")

    def _show_solo(self, screen: Screen) -> None:
        self._page.allow_shortcuts(screen.settings.shortcuts)
        if self._in_view is self._solo:
            self._page.show(partial(regions, screen))

    def _open_real_table(self) -> _App:
        # Imported on first use, so that the solo table starts no later for it.
        from blackjack._app.real.screen import RealScreen
        from blackjack._app.real.table import RealTable
        from blackjack._views.real.page import regions as real_regions

        def show(screen: RealScreen) -> None:
            if self._in_view is self._real:
                self._page.show(partial(real_regions, screen))

        return RealTable(*self._ports, show, self._page.panels_cover_advice)
