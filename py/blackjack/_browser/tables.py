"""Which table the page shows, or whether it shows the study: the address decides."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_once_callable

from blackjack._app.database import RoundArchive
from blackjack._app.screen import Screen, Situation
from blackjack._app.solo import Solo
from blackjack._browser.clock import BrowserClock
from blackjack._browser.page import Page, Regions
from blackjack._browser.storage import IndexedDatabase, LocalStorage
from blackjack._views.page import regions

# The rest is imported on first use, so that the solo table starts no later for it.
if TYPE_CHECKING:
    from blackjack._app.friends.table import Friends
    from blackjack._app.real.table import RealTable
    from blackjack._app.study.grader import Grader
    from blackjack._app.study.study import Study

REAL_TABLE = "#real-table"
GUIDE = "#how-to-play"
NEW_ROOM = "#friends"
ROOM = "#room"
STUDY = ("#review", "#chart", "#calculator", "#practice", "#data")


class Tables:
    """A table that is out of view keeps its state, and goes on working, but draws nothing."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._archive = RoundArchive(IndexedDatabase(), lambda key: self._grader.note(key))
        self._ports = (LocalStorage(), self._archive, BrowserClock())
        self._solo = Solo(*self._ports, self._show_solo, page.panels_cover_advice)
        self._friends: Friends | None = None
        self._study: Study | None = None
        self._in_view = ""
        self._table = "solo"
        """The one in view, or the one that the study was opened from."""
        self._is_ready = False

    def start(self) -> None:
        self._solo.start()
        self.sync()

    def tap(self, intent: str) -> None:
        # The rules sheet may close only after the Back button has left its table.
        if intent.startswith("sheet:") or self._in_view == "real":
            self._real.tap(intent)
        else:
            apps = {"friends": self._friends, "study": self._study}
            (apps.get(self._in_view) or self._solo).tap(intent)

    def paste(self, text: str) -> None:
        """An installed app has no address bar to paste an invite link into."""
        if ROOM in text:
            js.location.hash = text[text.index(ROOM) :]

    def sync(self) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        fragment = js.location.hash
        if fragment == GUIDE and self._in_view == "friends":
            return
        is_study = fragment.partition("?")[0].lower() in STUDY
        arrived = self._visit_study(fragment) if is_study else self._visit_table(fragment)
        if arrived and not self._is_ready:
            self._is_ready = True
            self._page.reveal()

    def _visit_table(self, fragment: str) -> bool:
        """False while it is still on its way."""
        if self._study:
            self._study.leave()
        if fragment == REAL_TABLE:
            self._in_view = "real"
            self._real.sync()
        elif fragment != NEW_ROOM and not fragment.lower().startswith(ROOM):
            self._in_view = "solo"
            self._solo.sync()
        elif not self._friends:
            js.withKit("friends", create_once_callable(self._open_friends))
            return False
        elif fragment == NEW_ROOM:
            self._friends.host()
            return False  # The address is changing to the room's.
        else:
            self._in_view = "friends"
            self._friends.visit(fragment)
        if self._friends and self._table == "friends" != self._in_view:
            self._friends.step_away()
            self._page.offer_friends(is_seated=self._friends.is_seated)
        self._table = self._in_view
        self._page.set_table(self._table)
        self._page.offer_way_back("#" if self._table == "solo" else fragment)
        return True

    def _visit_study(self, fragment: str) -> bool:
        if not self._study:
            js.withKit("study", create_once_callable(self._open_study))
            return False
        if self._in_view != "study":
            self._study.chart.choose_rules(is_home=self._table == "real")
        self._in_view = "study"
        if self._study.visit(fragment):
            self._page.set_table("study")
            self._page.start_reading()
        return True

    def _look_up(self, is_home: bool) -> Situation:
        if is_home:
            self._real.sync()
            return self._real.look_up()
        with_friends = (
            self._friends.look_up() if self._friends and self._table == "friends" else None
        )
        return with_friends or self._solo.look_up()

    def _show(self, table: str, screen: Regions) -> None:
        if self._in_view == table:
            self._page.show(screen)

    def _show_dealt(self, table: str, own: Screen, screen: Regions) -> None:
        self._page.apply(own.settings)
        if self._in_view == table:
            self._page.sound(table, own)
        self._show(table, screen)

    def _show_solo(self, screen: Screen) -> None:
        self._show_dealt("solo", screen, partial(regions, screen))

    @cached_property
    def _grader(self) -> "Grader":
        from blackjack._app.study.grader import Grader

        return Grader(IndexedDatabase(), BrowserClock())

    @cached_property
    def _real(self) -> "RealTable":
        from blackjack._app.real.table import RealTable
        from blackjack._views.real.page import regions as real_regions

        return RealTable(
            *self._ports,
            lambda screen: self._show("real", partial(real_regions, screen)),
            self._page.panels_cover_advice,
        )

    def _open_friends(self, kit: Any) -> None:
        from blackjack._browser.friends import open_friends

        show = partial(self._show_dealt, "friends")
        self._friends = self._friends or open_friends(kit, self._page, self._archive, show)
        self.sync()

    def _open_study(self, kit: Any) -> None:
        from blackjack._browser.study import open_study

        self._study = self._study or open_study(
            kit,
            partial(self._show, "study"),
            self._look_up,
            lambda: bool(self._friends and self._friends.is_seated),
        )
        self.sync()
