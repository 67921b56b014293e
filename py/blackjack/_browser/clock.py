"""The Clock port."""

import time
from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable

_SCHEDULER = getattr(js, "scheduler", None)  # Safari has none.
_AFTER_TAPS_AND_FRAMES = js.JSON.parse('{"priority": "background"}')


class BrowserClock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if seconds or not _SCHEDULER:
            js.setTimeout(create_once_callable(callback), seconds * 1000)
        else:  # Browsers put 4 ms between chained timers, which would slow work by a third.
            _SCHEDULER.postTask(create_once_callable(callback), _AFTER_TAPS_AND_FRAMES)
