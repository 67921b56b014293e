"""The router: it makes each mode on first use, and shows the one that the address names."""

import json
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_once_callable

from blackjack._browser.device import Device, is_installed, lasting_ports
from blackjack._browser.other_tabs import OtherTabs
from blackjack._browser.page import Page, Regions
from blackjack._browser.ports import BrowserClock, IndexedDatabase, WebStorage
from blackjack._play.controller import TableController, TablePorts
from blackjack._play.screen import DealtScreen
from blackjack._shell.addresses import (
    GAME_PREFIX,
    PLAN_PREFIX,
    ROOM_PREFIX,
    Destination,
    LastTables,
    destination_of,
)
from blackjack._shell.frame import Frame
from blackjack._shell.notices import Notice
from blackjack._shell.storage.lasting import Lasting
from blackjack._shell.storage.store import Store, StoreEvents
from blackjack._solo.screen import SoloScreen
from blackjack._solo.table import SoloTable
from blackjack._solo.views import regions

# The rest is imported on first use, so that the solo table starts no later for it.
if TYPE_CHECKING:
    from blackjack._friends.table import FriendsTable
    from blackjack._real.table import RealTable
    from blackjack._study.figures import Figures
    from blackjack._study.review.grader import Grader
    from blackjack._study.section import Tables
    from blackjack._study.study import Study
    from blackjack._study.table_figures import TableFigures


class Router:
    """A mode that is out of view keeps its state and goes on working, but draws nothing."""

    def __init__(self, page: Page) -> None:
        self._page, clock = page, BrowserClock()
        self._tabs = tabs = OtherTabs(self._is_seated, lambda: self._store.saves.catch_up())
        events = StoreEvents(self.sync, self._note_round, tabs.tell_of_saves, tabs.restart_this_one)
        self._store: Store = Store(WebStorage("localStorage"), IndexedDatabase(), clock, events)
        self._lasting = Lasting(self._store, lasting_ports(), self.sync)
        self._frame = Frame(self._store, self._lasting, self.sync)
        self._last_tables = LastTables(WebStorage("sessionStorage"), self._store)
        self._ports = TablePorts(
            store=self._store,
            clock=clock,
            panels_cover_advice=page.panels_cover_advice,
            find_rule_book=lambda rules, found: self._table_figures.rule_book(rules, found),
            find_counter_figures=lambda *asked: self._table_figures.counter_figures(*asked),
        )
        self._solo, self._device = SoloTable(self._ports, self._show_solo), Device()
        self._friends: FriendsTable | None = None
        self._study: Study | None = None
        self._in_view = ""
        self._mode: TableController[Any] | Study | None = None
        """The one that is in view, and so takes the taps."""
        if tabs.restarted_this_one:
            self._frame.page_notice = Notice.REPLACED_IN_ANOTHER_TAB
        self._has_saves = self._is_ready = False

    def start(self) -> None:
        self._store.saves.open(self._start_from_saves)

    def _start_from_saves(self) -> None:
        destination, last = destination_of(js.location.hash), self._last_tables
        # An app that was installed from the first release starts at the bare address.
        is_launch = not js.location.hash and last.is_new_tab and is_installed()
        if destination is Destination.LAST_TABLE or is_launch:
            js.history.replaceState(None, "", last.last_table_used)
        self._has_saves = True
        self._lasting.start()
        self._solo.start()
        self.sync()

    def tap(self, intent: str) -> None:
        if self._frame.handlers.parse(intent):
            self._frame.handlers.run(intent)
        elif self._mode:
            self._mode.handlers.run(intent)

    def paste(self, text: str) -> None:
        """Follows a pasted link of our own, since an installed app has no address bar."""
        for prefix in (ROOM_PREFIX, GAME_PREFIX, PLAN_PREFIX):
            if prefix in text:
                js.location.hash = text[text.index(prefix) :].strip()

    def sync(self) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        if self._has_saves and self._visit(js.location.hash):
            if not self._is_ready:
                self._is_ready = True
                self._page.reveal()
            self._device.follow(destination_of(js.location.hash))
            self._lasting.ask_if_worth_it()

    def _note_round(self, round_id: str) -> None:
        self._grader.note(round_id)
        self._lasting.ask_if_worth_it()

    def _visit(self, fragment: str) -> bool:
        """Shows the screen at an address. Gives False if that screen is still being loaded."""
        goal, last = destination_of(fragment), self._last_tables
        if goal is Destination.GUIDE:  # It lies over the table that the player came from.
            return self._visit(last.table) and self._write_guide()
        if goal is Destination.NOWHERE:
            self._frame.page_notice = Notice.UNKNOWN_ADDRESS
        if goal in (Destination.NOWHERE, Destination.LAST_TABLE):
            fragment = "#" if goal is Destination.NOWHERE else last.last_table_used
            js.history.replaceState(None, "", fragment)
            return self._visit(fragment)
        if goal is not Destination.SOLO and self._frame.page_notice is Notice.UNKNOWN_ADDRESS:
            self._frame.page_notice = None  # It says that this is the solo table.
        if not self._friends and (goal in (Destination.ROOM, Destination.NEW_ROOM) or last.seat):
            js.withKit("friends", create_once_callable(self._open_friends))
            return False
        return (self._visit_study if goal is Destination.STUDY else self._visit_table)(fragment)

    def _visit_table(self, fragment: str) -> bool:
        goal, was_with_friends = destination_of(fragment), self._came_from is Destination.ROOM
        if self._study:
            self._study.leave()
        if self._friends and goal is Destination.NEW_ROOM:
            self._friends.host()
            return False  # The address is changing to the room's.
        self._last_tables.note_table(fragment)
        if self._friends and goal is Destination.ROOM:
            self._turn_to("friends", self._friends)
            self._friends.visit(fragment)
        elif goal is Destination.REAL_TABLE:
            self._turn_to("real", self._real)
            self._real.sync()
        else:
            self._turn_to("solo", self._solo)
            self._solo.sync()
        if self._friends and was_with_friends and goal is not Destination.ROOM:
            self._friends.step_away()
        self._page.set_table(self._in_view)
        return True

    def _write_guide(self) -> bool:
        from blackjack._play.views.guide import regions as guide_regions

        self._page.fill(guide_regions(self._table_at(self._came_from).game))
        return True

    def _turn_to(self, name: str, mode: "TableController[Any] | Study") -> None:
        self._in_view, self._mode = name, mode

    @property
    def _came_from(self) -> Destination:
        """The table in view, or the one that the study was opened from."""
        return destination_of(self._last_tables.table)

    def _is_seated(self) -> bool:
        return bool(self._friends and self._friends.seat_address)

    def _visit_study(self, fragment: str) -> bool:
        if not self._study:
            js.withKit("study", create_once_callable(self._open_study))
            return False
        self._turn_to("study", self._study)
        if self._study.visit(fragment):
            self._page.set_table("lesson" if self._study.is_at_a_table else "study")
            if not self._study.is_at_a_table:
                self._page.scroll_to_start()
        return True

    def _table_at(self, destination: Destination) -> "SoloTable | RealTable | FriendsTable":
        if destination is Destination.ROOM and self._friends and self._friends.is_in_room:
            return self._friends
        table = self._real if destination is Destination.REAL_TABLE else self._solo
        table.sync()
        return table

    def _tables(self) -> "Tables":
        from blackjack._study.section import Tables

        def hosted() -> "FriendsTable | None":
            room = self._friends if self._came_from is Destination.ROOM else None
            return room if room and room.is_host else None

        return Tables(
            came_from=lambda: self._came_from,
            way_back=lambda: self._last_tables.table,
            game=lambda destination: self._table_at(destination).game,
            look_up=lambda destination: self._table_at(destination).look_up(),
            change_room_game=lambda: room.change_game if (room := hosted()) else None,
        )

    def _show(
        self, table: str, screen: Regions, is_quiet: bool, *, has_seats: bool = False
    ) -> None:
        if self._in_view == table:
            self._page.has_seats = has_seats
            self._page.show(lambda: self._frame.around(screen(), is_quiet=is_quiet))

    def _show_dealt(self, table: str, own: DealtScreen, screen: Regions) -> None:
        self._page.apply(own.settings)
        if self._in_view == table:
            self._page.play_sounds(table, own)
        is_between_shoes = table == "solo" and own.last_shoe is not None
        has_seats = table == "friends" or own.table.setup.seats > 1
        self._show(table, screen, is_between_shoes, has_seats=has_seats)

    def _show_solo(self, screen: SoloScreen) -> None:
        self._show_dealt("solo", screen.own, partial(regions, screen))

    def _show_friends(self, own: DealtScreen, screen: Regions) -> None:
        if self._friends:
            self._last_tables.note_seat(self._friends.seat_address)
        self._show_dealt("friends", own, screen)

    def _show_study(self, screen: Regions, lesson: DealtScreen | None) -> None:
        if lesson and not lesson.loading:
            self._show_dealt("study", lesson, screen)
        else:
            self._show("study", screen, bool(self._study and self._study.is_quiet))

    @cached_property
    def _figures(self) -> "Figures":
        """The page holds the offered games' charts. The other figures come with the study."""
        from blackjack._study.figures import Figures

        return Figures(json.loads(js.document.getElementById("charts").textContent))

    @cached_property
    def _table_figures(self) -> "TableFigures":
        from blackjack._study.table_figures import TableFigures

        return TableFigures(self._figures, IndexedDatabase(), BrowserClock())

    @cached_property
    def _grader(self) -> "Grader":
        from blackjack._study.review.grader import Grader

        return Grader(IndexedDatabase(), BrowserClock(), self._figures)

    @cached_property
    def _real(self) -> "RealTable":
        from blackjack._browser.real import open_real_table

        return open_real_table(self._ports, partial(self._show, "real"))

    def _open_friends(self, kit: Any) -> None:
        from blackjack._browser.friends import open_friends

        if not self._friends:
            self._friends = open_friends(kit, self._page, self._ports, self._show_friends)
            if self._last_tables.seat:  # A reload on any screen keeps the seat.
                self._friends.visit(self._last_tables.seat)
        self.sync()

    def _open_study(self, kit: Any) -> None:
        from blackjack._browser.study import open_study

        self._study = self._study or open_study(
            kit,
            self._store,
            self._lasting,
            self._tabs,
            self._show_study,
            self._tables(),
            self._is_seated,
            self._figures,
        )
        self.sync()
