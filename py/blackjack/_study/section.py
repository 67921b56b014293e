"""The base class of a study page's state, and the ports through which they reach the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_in
from blackjack._play.controller import TablePorts
from blackjack._play.intents import CARRY_ON, FIGURES
from blackjack._play.screen import Situation
from blackjack._services.figures.figures import Figures
from blackjack._services.games.games import NamedGame
from blackjack._services.games.save import GAMES
from blackjack._shell.addresses import Destination
from blackjack._shell.files import ChosenFile, SaveFile
from blackjack._shell.intents import Handlers, IntentWith, do_nothing
from blackjack._shell.ports import Clock
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Worker
from blackjack._shell.settings import SETTINGS
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.lasting import Lasting
from blackjack._shell.storage.store import Store

ScreenT = TypeVar("ScreenT", bound=Any)
"""A named tuple that holds everything a section's view needs."""

PICK_GAME = IntentWith("game", game_in)

ADDRESS_DELAY_SECONDS = 0.4
"""The wait before an address follows typing. Safari allows only so many changes a minute."""


class Tables(Protocol):
    """What the study can ask of the tables. Solo stands in for a room not entered."""

    def came_from(self) -> Destination: ...

    def way_back(self) -> str:
        """The address of the table that the player came from."""

    def game(self, destination: Destination) -> NamedGame: ...

    def last_game(self) -> NamedGame:
        """The game of the table that the player came from."""

    def look_up(self, destination: Destination) -> Situation:
        """A table's hand and shoe. The move that is made on that hand will count as advised."""

    def change_room_game(self) -> Callable[[TableSetup], None] | None:
        """The way to change the game, if the player came from a room that they host."""


class StudyPorts(NamedTuple):
    table: TablePorts
    random: Random
    site: str
    """The page's address, without a fragment."""
    rename_address: Callable[[str], None]
    """Changes the fragment in the address bar without navigating."""
    save_file: SaveFile
    on_file_chosen: Callable[[Callable[[ChosenFile], None]], None]
    """Sets the function that is given any file that the player picks."""
    restart: Callable[[str], None]
    """Reloads every tab of the site, and this one at the given fragment."""
    go_to: Callable[[str], None]
    tables: Tables
    figures: Figures
    formats: Callable[[], Sequence[Format[Any]]]
    """Gives the formats of all the saves, which is slow the first time."""
    lasting: Lasting
    ask_other_tabs: Callable[[], None]
    is_with_friends: Callable[[], bool]
    """Whether the player has a seat here, or in a tab that has answered `ask_other_tabs`."""

    @property
    def store(self) -> Store:
        return self.table.store

    @property
    def clock(self) -> Clock:
        return self.table.clock


class Section(ABC, Generic[ScreenT]):
    """Runs one page of the study. `screen` is all that it shows, and a subclass must set it."""

    screen: ScreenT

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._ports, self._changed = ports, changed
        self._worker = Worker(ports.clock, ports.store.database)
        self._games, self._settings = ports.store.saved(GAMES), ports.store.saved(SETTINGS)
        self.handlers = Handlers(self._before_tap)
        self.handlers.on(FIGURES, self._toggle_figures)
        self.handlers.on(CARRY_ON, do_nothing)
        self._add_handlers(self.handlers)

    @abstractmethod
    def visit(self, query: Query) -> None: ...

    @abstractmethod
    def _add_handlers(self, handlers: Handlers) -> None: ...

    def check(self, query: Query) -> None:
        """Raises ValueError, with words for the player, for a link that `visit` can't open."""

    def follow(self) -> None:
        """Catches up with what other tabs have saved. It is also called before every tap."""

    def leave(self) -> None:
        self._worker.stop()

    def _before_tap(self) -> None:
        self._ports.store.before_tap()
        self.follow()

    def _toggle_figures(self) -> None:
        self._settings.change(show_figures=not self._settings.value.show_figures)
        self._changed()

    def _show(self, screen: ScreenT) -> None:
        self.screen = screen
        self._changed()

    def _change(self, **fields: Any) -> None:
        self._show(self.screen._replace(**fields))
