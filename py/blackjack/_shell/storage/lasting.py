"""Asks the browser not to delete the site's storage, and tells the player once if it refuses."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blackjack._shell.notices import Notice
from blackjack._shell.ports import Storage, StorageError
from blackjack._shell.storage.history_count import HISTORY_COUNT
from blackjack._shell.storage.keys import HISTORY, LAST_TABLE
from blackjack._shell.storage.store import Store

ROUNDS_WORTH_KEEPING = 20

_OF_ANY_VISIT = {
    *("solo", "settings", "games", "friends", "learning", "daily", "trips"),
    *(LAST_TABLE, HISTORY),
}
"""A look around writes these, so their formats judge what they hold. Any other save is progress."""


class LastingPorts(NamedTuple):
    ask: Callable[[Callable[[bool], None]], None]
    """Asks the browser, which answers later whether it will keep the storage."""
    flags: Storage
    """Notes on this browser, which no backup holds."""
    is_apple_device: bool = False
    is_installed: bool = False


class Lasting:
    def __init__(self, store: Store, ports: LastingPorts, changed: Callable[[], None]) -> None:
        self._store, self.ports, self._changed = store, ports, changed
        self.is_granted: bool | None = None
        """None until the browser has answered."""
        self._has_asked = False
        self._due: Notice | None = None
        self._shown: Notice | None = None

    def start(self) -> None:
        """Tells the player once if this is a new app on an iPhone or an iPad.

        Such an app starts empty, since it has none of Safari's storage.
        """
        is_apple_app = self.ports.is_apple_device and self.ports.is_installed
        if is_apple_app and not self._store.saves.everything():
            self._shown = self._first_time(Notice.STARTS_EMPTY)

    def ask_if_worth_it(self) -> None:
        """Asks the browser to keep the storage, once there is something to lose.

        It waits until then because Firefox puts the question to the player.
        """
        if not self._has_asked and self._has_something_to_lose():
            self._has_asked = True
            self.ports.ask(self._answered)

    def notice(self, *, is_quiet: bool) -> Notice | None:
        """The notice to show. That of a refusal waits for a quiet moment, and goes with it."""
        if is_quiet and self._due:
            self._shown, self._due = self._first_time(self._due), None
        elif not is_quiet and self._shown is Notice.MAY_BE_DELETED:
            self._shown = None
        return self._shown

    def dismiss(self) -> None:
        self._shown = None

    def _has_something_to_lose(self) -> bool:
        store = self._store
        return (
            store.saved(HISTORY_COUNT).value.written >= ROUNDS_WORTH_KEEPING
            or store.holds_progress
            or any(key not in _OF_ANY_VISIT for key in store.saves.live_keys())
        )

    def _answered(self, is_granted: bool) -> None:
        self.is_granted = is_granted
        # Safari's seven days don't apply to an installed app, and no other remedy is left there.
        if not is_granted and not self.ports.is_installed:
            self._due = Notice.MAY_BE_DELETED
        self._changed()

    def _first_time(self, notice: Notice) -> Notice | None:
        """The notice, if this browser has never shown it and can remember that it now has."""
        with suppress(StorageError):
            if not self.ports.flags.get(flag := f"told-{notice.name.lower()}"):
                self.ports.flags.set(flag, "yes")
                return notice
        return None
