"""Which table the page shows: the address decides."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_once_callable

from blackjack._app.screen import Screen
from blackjack._app.solo import Solo
from blackjack._browser.clock import BrowserClock
from blackjack._browser.page import Page, Regions
from blackjack._browser.storage import IndexedArchive, LocalStorage
from blackjack._views.page import regions

# The other tables are imported on first use, so that the solo table starts no later for them.
if TYPE_CHECKING:
    from blackjack._app.friends.table import Friends
    from blackjack._app.real.table import RealTable

REAL_TABLE = "#real-table"
GUIDE = "#how-to-play"
NEW_ROOM = "#friends"
ROOM = "#room"


class Tables:
    """A table that is out of view keeps its state, and goes on working, but draws nothing."""

    def __init__(self, page: Page, ready: Callable[[], None]) -> None:
        self._page, self._ready = page, ready
        self._ports = (LocalStorage(), IndexedArchive(), BrowserClock())
        self._solo = Solo(*self._ports, self._show_solo, page.panels_cover_advice)
        self._real: RealTable | None = None
        self._friends: Friends | None = None
        self._in_view = ""
        self._is_ready = False

    def start(self) -> None:
        self._solo.start()
        self.sync()

    def tap(self, intent: str) -> None:
        # The rules sheet may close only after the Back button has left its table.
        name = "real" if intent.startswith("sheet:") else self._in_view
        app = {"real": self._real, "friends": self._friends}.get(name) or self._solo
        app.tap(intent)

    def paste(self, text: str) -> None:
        """An installed app has no address bar to paste an invite link into."""
        if ROOM in text:
            js.location.hash = text[text.index(ROOM) :]

    def sync(self) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        fragment, was_in_view = js.location.hash, self._in_view
        if fragment == GUIDE and was_in_view == "friends":
            return
        if fragment == REAL_TABLE:
            self._in_view, self._real = "real", self._real or self._open_real_table()
            self._real.sync()
        elif fragment != NEW_ROOM and not fragment.lower().startswith(ROOM):
            self._in_view = "solo"
            self._solo.sync()
        elif not self._friends:
            js.withFriendsKit(create_once_callable(self._open_friends))
            return
        elif fragment == NEW_ROOM:
            self._friends.host()
            return  # The address is changing to the room's.
        else:
            self._in_view = "friends"
            self._friends.visit(fragment)
        if self._friends and was_in_view == "friends" != self._in_view:
            self._friends.step_away()
            self._page.offer_friends(is_seated=self._friends.is_seated)
        self._page.set_table(self._in_view)
        if not self._is_ready:
            self._is_ready = True
            self._ready()

    def _show(self, table: str, screen: Regions) -> None:
        if self._in_view == table:
            self._page.show(screen)

    def _show_solo(self, screen: Screen) -> None:
        self._page.allow_shortcuts(screen.settings.shortcuts)
        self._show("solo", partial(regions, screen))

    def _open_real_table(self) -> "RealTable":
        from blackjack._app.real.table import RealTable
        from blackjack._views.real.page import regions as real_regions

        return RealTable(
            *self._ports,
            lambda screen: self._show("real", partial(real_regions, screen)),
            self._page.panels_cover_advice,
        )

    def _open_friends(self, kit: Any) -> None:
        from blackjack._browser.friends import open_friends

        show = partial(self._show, "friends")
        self._friends = self._friends or open_friends(kit, self._page, show)
        self.sync()
