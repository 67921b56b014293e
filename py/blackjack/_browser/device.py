"""Keeping the screen awake and the saves safe, on top of web/device.js."""

import re
from contextlib import suppress

import js

from blackjack._browser.ports import WebStorage
from blackjack._shell.addresses import Destination
from blackjack._shell.ports import StorageError

_WARNED = "warned-of-sleep"


class Device:
    def __init__(self) -> None:
        self._has_asked_to_persist = self._has_checked_for_warning = False

    def follow(self, destination: Destination) -> None:
        """Keeps the screen on with friends and at the Real table, where taps can be far apart."""
        stays_awake = destination in (Destination.ROOM, Destination.REAL_TABLE)
        js.keepAwake(stays_awake)
        if destination is Destination.REAL_TABLE and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            js.askToPersist()
        if stays_awake and not self._has_checked_for_warning:
            self._has_checked_for_warning = True
            if _is_old_installed_apple_app() and _is_first_warning():
                js.document.getElementById("sleep-warning").showModal()


def _is_old_installed_apple_app() -> bool:
    """Before 18.4 such an app is given a wake lock that does nothing, so only its version tells."""
    if not getattr(js.navigator, "standalone", False) or not js.navigator.maxTouchPoints:
        return False
    # An iPad calls itself a Mac, and gives Safari's version, which is also the system's.
    agent = js.navigator.userAgent
    found = re.search(r"Version/(\d+)\.(\d+)", agent) or re.search(r"OS (\d+)_(\d+)", agent)
    return not found or (int(found[1]), int(found[2])) < (18, 4)


def _is_first_warning() -> bool:
    """Whether the warning is still to be given. Without storage, it is given at each start."""
    storage = WebStorage("localStorage", prefix="blackjack-coach.")  # No backup holds it.
    with suppress(StorageError):
        if storage.get(_WARNED):
            return False
        storage.set(_WARNED, "yes")
    return True
