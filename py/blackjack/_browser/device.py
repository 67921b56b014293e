"""Keeping the screen awake and the saves safe, on top of web/device.js."""

import re
from contextlib import suppress

from pyodide.ffi import create_once_callable
from pyscript import document, window

from blackjack._browser.ports import WebStorage
from blackjack._shell.addresses import Destination
from blackjack._shell.ports import StorageError
from blackjack._shell.storage.lasting import LastingPorts

_WARNED = "warned-of-sleep"
_FLAGS = WebStorage("localStorage", prefix="blackjack-coach.")
"""Notes on this browser, which no backup holds."""


class Device:
    def __init__(self) -> None:
        self._has_checked_for_warning = False

    def follow(self, destination: Destination) -> None:
        """Keeps the screen on with friends and at the Real table, where taps can be far apart."""
        stays_awake = destination in (Destination.ROOM, Destination.REAL_TABLE)
        window.keepAwake(stays_awake)
        if stays_awake and not self._has_checked_for_warning:
            self._has_checked_for_warning = True
            if _is_old_installed_apple_app() and _is_first_warning():
                document.getElementById("sleep-warning").showModal()


def lasting_ports() -> LastingPorts:
    return LastingPorts(
        ask=lambda answered: window.askToPersist(create_once_callable(answered)),
        flags=_FLAGS,
        is_apple_device=_is_apple_touch_device(),
        is_installed=is_installed(),
    )


def is_installed() -> bool:
    return is_installed_apple_app() or bool(window.matchMedia("(display-mode: standalone)").matches)


def is_installed_apple_app() -> bool:
    return _is_apple_touch_device() and bool(window.navigator.standalone)


def _is_apple_touch_device() -> bool:
    """Whether this is an iPhone or an iPad: only Safari has `standalone`, and no Mac has touch."""
    return hasattr(window.navigator, "standalone") and bool(window.navigator.maxTouchPoints)


def _is_old_installed_apple_app() -> bool:
    """Whether this is an app on the Home Screen of iOS or iPadOS before 18.4.

    Such an app is given a wake lock that does nothing, so only its version tells.
    """
    if not is_installed_apple_app():
        return False
    # An iPad calls itself a Mac, and gives Safari's version, which is also the system's.
    agent = window.navigator.userAgent
    found = re.search(r"Version/(\d+)\.(\d+)", agent) or re.search(r"OS (\d+)_(\d+)", agent)
    return not found or (int(found[1]), int(found[2])) < (18, 4)


def _is_first_warning() -> bool:
    """Whether the warning is still to be given. Without storage, it is given at each start."""
    with suppress(StorageError):
        if _FLAGS.get(_WARNED):
            return False
        _FLAGS.set(_WARNED, "yes")
    return True
