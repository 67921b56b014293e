"""What the site's tabs tell each other."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

_RESTARTED = "restarted by another tab"
"""A mark in the history entry, from which the reloaded page knows why it was reloaded."""


class OtherTabs:
    def __init__(self, is_seated: Callable[[], bool], saves_changed: Callable[[], None]) -> None:
        self._is_seated, self._saves_changed = is_seated, saves_changed
        self.have_a_seat = False
        """Whether another tab has answered `ask_about_seats` with a yes."""
        self.restarted_this_one = window.history.state == _RESTARTED
        if self.restarted_this_one:
            window.history.replaceState(None, "")
        # Released pages reload on any message of this channel, so all else has its own.
        self._restarts = window.BroadcastChannel.new("blackjack-coach:restart")
        self._restarts.onmessage = create_proxy(lambda _event: self.restart_this_one())
        self._news = window.BroadcastChannel.new("blackjack-coach:tabs")
        self._news.onmessage = create_proxy(self._hear)

    def restart_all(self, fragment: str) -> None:
        """Reloads every tab, since what they hold is out of date after a restore or an erase."""
        self._restarts.postMessage("")
        window.history.replaceState(None, "", fragment)
        window.location.reload()

    def restart_this_one(self) -> None:
        window.history.replaceState(_RESTARTED, "")
        window.location.reload()

    def ask_about_seats(self) -> None:
        self.have_a_seat = False
        self._news.postMessage("seated?")

    def tell_of_saves(self) -> None:
        self._news.postMessage("saved")

    def _hear(self, event: Any) -> None:
        match event.data:
            case "seated?" if self._is_seated():
                self._news.postMessage("seated")
            case "seated":
                self.have_a_seat = True
            case "saved":
                self._saves_changed()
