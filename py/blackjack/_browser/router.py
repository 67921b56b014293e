"""The router: it shows the page that the address names, and passes each tap to it."""

import json
from collections.abc import Iterable
from functools import partial

from pyscript import document, window

from blackjack._app.open_pages import OpenPages
from blackjack._app.pages import page_at
from blackjack._app.tables import OpenTables
from blackjack._browser.device import Device, lasting_ports
from blackjack._browser.display import Display, is_watched
from blackjack._browser.features import has_code_for, with_features
from blackjack._browser.kits import Kits, Shared
from blackjack._browser.other_tabs import OtherTabs
from blackjack._browser.ports import BrowserClock, IndexedDatabase, WebStorage
from blackjack._play.controller import TablePorts
from blackjack._play.intents import DEAL
from blackjack._play.pages import Page, PageKind, Shown
from blackjack._play.screen import DealtScreen
from blackjack._services.services import Services
from blackjack._shell.addresses import (
    GUIDE_ADDRESS,
    LAST_TABLE_ADDRESS,
    SOLO_ADDRESS,
    Destination,
    LastTables,
    destination_of,
    name_in,
)
from blackjack._shell.frame import Frame
from blackjack._shell.notices import Notice
from blackjack._shell.storage.lasting import Lasting
from blackjack._shell.storage.store import Store, StoreEvents
from blackjack._solo.early_deal import is_as_first_drawn


class Router:
    """A page that is out of view keeps its state, but draws nothing."""

    def __init__(self, display: Display) -> None:
        self._display, self._device = display, Device()
        clock, database = BrowserClock(), IndexedDatabase()
        tabs = OtherTabs(lambda: bool(self._last.seat), lambda: self._store.saves.catch_up())
        events = StoreEvents(self.sync, self._note_round, tabs.tell_of_saves, tabs.restart_this_one)
        self._store: Store = Store(WebStorage("localStorage"), database, clock, events)
        self._services = Services(database, clock, _charts_in_the_page)
        self._lasting = Lasting(self._store, lasting_ports(), self.sync)
        self._frame = Frame(self._store, self._lasting, self.sync)
        self._last: LastTables = LastTables(WebStorage("sessionStorage"), self._store)
        self._pages = OpenPages(lambda name: kits.ports_named(name), self._show)
        self._tables = OpenTables(self._pages, self._last)
        table = TablePorts(
            self._store, clock, display.panels_cover_advice, self._services, is_watched
        )
        kits = Kits(Shared(table, self._services, self._tables, self._lasting, tabs), self.sync)
        if tabs.restarted_this_one:
            self._frame.page_notice = Notice.REPLACED_IN_ANOTHER_TAB
        self._has_saves = self._is_ready = False
        self._solo_screen: DealtScreen | None = None

    def start(self) -> None:
        self._store.saves.open(self._start_from_saves)

    def tap(self, intent: str) -> None:
        if self._frame.handlers.parse(intent):
            self._frame.handlers.run(intent)
        else:
            self._pages.tap(intent)

    def paste(self, text: str) -> None:
        """Follows a pasted link of our own, since an installed app has no address bar."""
        from blackjack._shell.links import links_in  # So that start-up doesn't wait for it.

        if links := links_in(text):
            with_features(partial(self._follow, links))

    def _follow(self, links: Iterable[str]) -> None:
        match [link for link in links if page_at(link)]:
            case [link]:
                if self._frame.page_notice is Notice.SEVERAL_LINKS:
                    self._frame.page_notice = None
                window.location.hash = link
            case [_, *_]:
                self._frame.page_notice = Notice.SEVERAL_LINKS
                self.sync()

    def sync(self) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        if self._has_saves and self._take_seat_back() and self._visit(window.location.hash):
            if not self._is_ready:
                self._is_ready = True
                self._deal_if_pressed()
                self._display.reveal()
            self._device.follow(destination_of(window.location.hash))
            self._lasting.ask_if_worth_it()

    def _start_from_saves(self) -> None:
        self._has_saves = True
        self._lasting.start()
        self.sync()

    def _deal_if_pressed(self) -> None:
        """Carries out a press of Deal that web/early-deal.js kept while Python was loading."""
        press, screen = window.takeEarlyDeal(), self._solo_screen
        counts = press == "tap" or (press == "key" and self._display.takes_shortcuts)
        is_at_table = destination_of(window.location.hash) is Destination.SOLO
        if counts and is_at_table and screen and is_as_first_drawn(screen):
            self._pages.tap(DEAL)

    def _note_round(self, round_id: str) -> None:
        self._services.grade_later(round_id)
        self._lasting.ask_if_worth_it()

    def _take_seat_back(self) -> bool:
        """Returns to the seat that this tab had before a reload. Gives False while that loads."""
        if not (seat := self._last.seat):
            return True
        if not has_code_for([seat], otherwise=self.sync):
            return False
        if not (page := page_at(seat)) or self._pages.is_open(page):
            return True
        opened = self._pages.open(page)
        return bool(opened and opened.visit(seat))

    def _visit(self, fragment: str) -> bool:
        """Shows the page at an address. Gives False if that page is still being loaded."""
        if name_in(fragment) == GUIDE_ADDRESS:  # It lies over the table that the player came from.
            if fragment != GUIDE_ADDRESS:  # The style sheet shows it only at its exact address.
                window.location.replace(GUIDE_ADDRESS)
            return self._visit(self._last.table) and self._write_guide()
        if name_in(fragment) == LAST_TABLE_ADDRESS:
            return self._redirect(self._last.last_table_used)
        if not has_code_for([fragment, self._last.table], otherwise=self.sync):
            return False
        if not (page := page_at(fragment)):
            self._frame.page_notice = Notice.UNKNOWN_ADDRESS
            return self._redirect(SOLO_ADDRESS)
        if page.kind is not PageKind.SOLO and self._frame.page_notice is Notice.UNKNOWN_ADDRESS:
            self._frame.page_notice = None  # It says that this is the solo table.
        address = window.location.hash
        if not (opened := self._pages.turn_to(page)):
            return False
        is_new = opened.visit(fragment)
        if page.kind.is_table and window.location.hash != address:  # It has sent the player on.
            return self._visit(window.location.hash)
        if page.kind.is_table:
            self._tables.go_to(fragment)
        self._display.set_table(page.kind)
        if is_new and page.kind is PageKind.STUDY:
            self._display.scroll_to_start()
        return True

    def _redirect(self, fragment: str) -> bool:
        window.history.replaceState(None, "", fragment)
        return self._visit(fragment)

    def _write_guide(self) -> bool:
        from blackjack._play.views.guide import regions  # So that start-up doesn't wait for it.

        self._display.fill(regions(self._tables.last_game()))
        return True

    def _show(self, page: Page, shown: Shown) -> None:
        if page.kind is PageKind.SOLO:
            self._solo_screen = shown.dealt
        if shown.seat:
            self._last.note_seat(shown.seat.address)
            self._display.show_your_turn(is_awaited=shown.seat.is_awaited)
        if shown.dealt:
            self._display.apply(shown.dealt.settings)
        if page is self._pages.in_view:
            if shown.dealt:
                self._display.play_sounds(page.kind, shown.dealt)
            self._display.has_seats = shown.has_seats
            self._display.show(lambda: self._frame.around(shown.regions(), is_quiet=shown.is_quiet))


def _charts_in_the_page() -> dict[str, str]:
    """The offered games' charts. The other figures come with the study's script."""
    charts: dict[str, str] = json.loads(document.getElementById("charts").textContent)
    return charts
