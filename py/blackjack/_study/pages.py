"""Declares a page of the study, and runs it: checks its address, and draws its screens."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from htpy import Node

from blackjack._play.intents import CARRY_ON
from blackjack._play.pages import Page, PageKind, Show, Shown
from blackjack._shell.addresses import GAME_PREFIX, PLAN_PREFIX, name_in
from blackjack._shell.intents import Handlers, do_nothing
from blackjack._shell.links import cleaned
from blackjack._shell.menu import MenuItem
from blackjack._shell.queries import Parts, Query, read_query
from blackjack._shell.settings import SETTINGS
from blackjack._study.section import Section, StudyPorts
from blackjack._study.tabs import Tab, bar_with
from blackjack._study.views import page as frame


class StudyPage(NamedTuple):
    """A page that isn't a table. Give `page` to the list of pages."""

    address: str
    tab: Tab
    state: Callable[[StudyPorts, Callable[[], None]], Section[Any]]
    body: Callable[[Any], Node]
    """Turns the state's screen into HTML."""
    speech: Callable[[Any], str]
    """What a screen reader says of the screen."""
    query: Parts | None = None
    """The parts that its address may have. With None, any are ignored."""
    when: Callable[[Query], bool] = lambda _query: True
    """Whether a query is for this page, if the next page in the list has the same address."""
    is_overview: bool = False
    """Whether, with no query, it is a pause between tasks, where a notice wouldn't interrupt."""
    table: Callable[[Any], MenuItem] = lambda _screen: MenuItem.PLAY
    """The table that a screen belongs to, if its tab isn't under Learn or Review."""
    screen: Callable[[Section[Any], StudyPorts], Any] = lambda state, _ports: state.screen
    """What the views are given."""

    @property
    def page(self) -> Page:
        return Page(self._has_address, PageKind.STUDY, "study", partial(_OpenStudyPage, self))

    def regions(self, screen: Any, *, figures_open: bool) -> dict[str, str]:
        bar = bar_with(self.tab, self.table(screen))
        return frame.regions(bar, self.body(screen), self.speech(screen), figures_open=figures_open)

    def _has_address(self, fragment: str) -> bool:
        query: Query = {}
        with suppress(ValueError):  # The page that it then goes to says what is wrong.
            query = read_query(fragment)
        return name_in(fragment) == self.address and self.when(query)


class BadLinkScreen(NamedTuple):
    tab: Tab
    fault: str


class _OpenStudyPage:
    """Runs a `StudyPage` for the router. Only the page in view does any work."""

    def __init__(self, page: StudyPage, ports: StudyPorts, show: Show) -> None:
        self._page, self._ports, self._show = page, ports, show
        self._fragment, self._is_running = "", False
        self._state = page.state(ports._replace(rename_address=self._rename), self._draw)
        self._bad_link_handlers = Handlers()
        self._bad_link_handlers.on(CARRY_ON, do_nothing)

    @property
    def handlers(self) -> Handlers:
        return self._state.handlers if self._is_running else self._bad_link_handlers

    def visit(self, fragment: str) -> bool:
        self._ports.store.refresh()
        is_new = fragment != self._fragment
        if is_new or not self._is_running:
            self._open(fragment)
        else:
            self._state.follow()
        self._draw()
        return is_new

    def leave(self) -> None:
        if self._is_running:
            self._state.leave()
        self._fragment, self._is_running = "", False

    def _open(self, fragment: str) -> None:
        self.leave()
        self._fragment = fragment
        try:
            if cleaned(fragment).lower() in (GAME_PREFIX, PLAN_PREFIX):
                raise ValueError("it gives no rules")
            self._state.check(query := read_query(fragment, self._page.query))
        except ValueError as error:
            screen = BadLinkScreen(self._page.tab, str(error))
            self._show(Shown(screen, partial(frame.bad_link, *screen)))
        else:
            self._is_running = True
            self._state.visit(query)

    def _rename(self, fragment: str) -> None:
        self._fragment = fragment
        self._ports.rename_address(fragment)

    def _draw(self) -> None:
        if self._is_running:
            screen = self._page.screen(self._state, self._ports)
            settings = self._ports.store.saved(SETTINGS).value
            regions = partial(self._page.regions, screen, figures_open=settings.show_figures)
            is_quiet = self._page.is_overview and "?" not in self._fragment
            self._show(Shown(screen, regions, is_quiet=is_quiet))
