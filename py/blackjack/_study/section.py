"""The base class of the study's screens, and the ports through which they reach the browser."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_in
from blackjack._play.games.games import NamedGame
from blackjack._play.games.save import GAMES
from blackjack._play.intents import CARRY_ON, FIGURES
from blackjack._play.screen import Situation
from blackjack._shell.addresses import Destination
from blackjack._shell.downloads import SaveFile
from blackjack._shell.intents import Handlers, IntentWith, do_nothing
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Worker
from blackjack._shell.settings import SETTINGS
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.lasting import Lasting
from blackjack._shell.storage.store import Store
from blackjack._study.figures import Figures

ScreenT = TypeVar("ScreenT", bound=Any)
"""A named tuple that holds everything a section's view needs."""

Query = Mapping[str, str]
"""What follows the question mark in a section's address."""


PICK_GAME = IntentWith("game", game_in)

ADDRESS_DELAY_SECONDS = 0.4
"""The wait before an address follows typing. Safari allows only so many changes a minute."""


class Tables(NamedTuple):
    """What the study can ask of the tables. Solo stands in for a room not entered."""

    came_from: Callable[[], Destination]
    way_back: Callable[[], str]
    """The address of the table that the player came from."""
    game: Callable[[Destination], NamedGame]
    look_up: Callable[[Destination], Situation]
    """Gives the hand in play too, so the move that is made on it will count as advised."""
    change_room_game: Callable[[], Callable[[TableSetup], None] | None]
    """Gives the way to change the game, if the player came from a room that they host."""

    def last_game(self) -> NamedGame:
        """The game of the table that the player came from."""
        return self.game(self.came_from())


class StudyPorts(NamedTuple):
    store: Store
    clock: Clock
    random: Random
    site: str
    """The page's address, without a fragment."""
    rename_address: Callable[[str], None]
    """Changes the fragment in the address bar without navigating."""
    save_file: SaveFile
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


class BadLinkScreen(NamedTuple):
    page: str
    """The tab that the link was for, such as "practice"."""
    fault: str


class Section(ABC, Generic[ScreenT]):
    """One screen of the study. `screen` is its state, which a subclass must initialise."""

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

    @property
    def shows_figures(self) -> bool:
        return self._settings.value.show_figures

    def _before_tap(self) -> None:
        self._ports.store.before_tap()
        self.follow()

    def _toggle_figures(self) -> None:
        self._settings.change(show_figures=not self.shows_figures)
        self._changed()

    def _show(self, screen: ScreenT) -> None:
        self.screen = screen
        self._changed()

    def _change(self, **fields: Any) -> None:
        self._show(self.screen._replace(**fields))
