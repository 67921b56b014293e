"""The Clock port."""

import time
from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable


class BrowserClock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if seconds:
            js.setTimeout(create_once_callable(callback), seconds * 1000)
        else:
            js.runSoon(create_once_callable(callback))
