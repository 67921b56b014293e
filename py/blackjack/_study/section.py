"""The base class of the study's screens, and the ports through which they reach the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from blackjack._play.screen import Situation
from blackjack._shell.database import Database
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import Clock
from blackjack._shell.saves import Saves
from blackjack._shell.scheduler import Worker

ScreenT = TypeVar("ScreenT", bound=Any)
"""A named tuple that holds everything a section's view needs."""

Query = Mapping[str, str]
"""What follows the question mark in a section's address."""


class StudyPorts(NamedTuple):
    storage: Saves
    database: Database
    clock: Clock
    random: Random
    site: str
    """The page's address, without a fragment."""
    rename_address: Callable[[str], None]
    """Changes the fragment in the address bar without navigating."""
    save_file: Callable[[str, str, list[str]], None]
    """Downloads a file, given its name, its media type and its text in parts."""
    restart: Callable[[str], None]
    """Reloads every tab of the site, and this one at the given fragment."""
    look_up_real_table: Callable[[], Situation]
    look_up_dealt_table: Callable[[], Situation]
    """Looks at the solo table or the friends' table, whichever the player came from."""
    solo_chips: Callable[[dict[str, Any]], int]
    """The bankroll in a solo save, given its fields. Raises one of `UNREADABLE` for a bad one."""
    ask_other_tabs: Callable[[], None]
    is_with_friends: Callable[[], bool]
    """Whether the player has a seat here, or in a tab that has answered `ask_other_tabs`."""


class BadLinkScreen(NamedTuple):
    page: str
    """The tab that the link was for, such as "practice"."""
    fault: str


class Section(ABC, Generic[ScreenT]):
    """One screen of the study. `screen` is its state, which a subclass must initialise."""

    screen: ScreenT

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._ports, self._changed = ports, changed
        self._worker = Worker(ports.clock, ports.database)
        self.handlers = Handlers()
        self._add_handlers(self.handlers)

    @abstractmethod
    def visit(self, query: Query) -> None: ...

    @abstractmethod
    def _add_handlers(self, handlers: Handlers) -> None: ...

    def leave(self) -> None:
        self._worker.stop()

    def _show(self, screen: ScreenT) -> None:
        self.screen = screen
        self._changed()

    def _change(self, **fields: Any) -> None:
        self._show(self.screen._replace(**fields))
