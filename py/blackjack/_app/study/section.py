"""What each of the study's sections has in common."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Generic, NamedTuple, TypeVar

from blackjack._app.database import Database
from blackjack._app.ports import Clock
from blackjack._app.saves import Saves
from blackjack._app.screen import Situation
from blackjack._app.study.jobs import Worker

Screen = TypeVar("Screen")

Query = Mapping[str, str]
"""What follows the question mark in a section's address."""


class Device(NamedTuple):
    storage: Saves
    database: Database
    clock: Clock
    random: Random
    site: str
    """The page's address, without a fragment."""
    rename_address: Callable[[str], None]
    """Changes the fragment in place, and tells nobody."""
    save_file: Callable[[str, str, list[str]], None]
    """Given a name, a media type and the text in parts."""
    restart: Callable[[str], None]
    """Reloads every tab of the site, and this one at the given fragment."""
    look_up: Callable[[bool], Situation]
    """How things stand at the Real table or, given False, at the dealt one last played at."""
    ask_other_tabs: Callable[[], None]
    is_with_friends: Callable[[], bool]
    """In this tab, or in another that has answered since they were asked."""


class Section(Generic[Screen]):
    def __init__(self, device: Device, changed: Callable[[], None], screen: Screen) -> None:
        self._device, self._changed, self.screen = device, changed, screen
        self._worker = Worker(device.database, device.clock)

    def visit(self, query: Query) -> None:
        raise NotImplementedError

    def tap(self, words: list[str]) -> None:
        """Ignores what is not its own, as from a screen that has only just gone."""
        raise NotImplementedError

    def leave(self) -> None:
        self._worker.stop()

    def _show(self, screen: Screen) -> None:
        self.screen = screen
        self._changed()
