"""The real Clock, Storage and Database ports."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException, JsProxy, create_once_callable, destroy_proxies
from pyscript import window
from pyscript.ffi import is_none, to_js

from blackjack._shell.database import DatabaseRequest
from blackjack._shell.ports import StorageError

PREFIX = "blackjack-coach:"
"""The start of each key, since other sites may share this origin and so its storage."""


class BrowserClock:
    def __init__(self) -> None:
        self._latest = self._set_back = 0.0

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """Seconds on a clock that never runs backwards.

        It goes by the device's clock, since `performance.now` stops while a phone sleeps.
        """
        now = time.time()
        self._set_back, self._latest = self._set_back + max(self._latest - now, 0), now
        return now + self._set_back

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if seconds:
            window.setTimeout(create_once_callable(callback), seconds * 1000)
        else:
            window.runSoon(create_once_callable(callback))


@contextmanager
def _opened(name: str) -> Iterator[Any]:
    try:
        # Browsers refuse either by throwing here or by giving null.
        if not (storage := getattr(window, name)):
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class WebStorage:
    def __init__(self, name: str, prefix: str = PREFIX) -> None:
        """Uses the storage that `name` gives: "localStorage" or "sessionStorage"."""
        self._name, self._prefix = name, prefix

    def get(self, key: str) -> str | None:
        with _opened(self._name) as storage:
            text = storage.getItem(self._prefix + key)
        return None if is_none(text) else str(text)

    def set(self, key: str, text: str) -> None:
        with _opened(self._name) as storage:
            storage.setItem(self._prefix + key, text)

    def remove(self, key: str) -> None:
        with _opened(self._name) as storage:
            storage.removeItem(self._prefix + key)

    def all_keys(self) -> list[str]:
        with _opened(self._name) as storage:
            keys = list(window.Object.keys(storage))
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


class IndexedDatabase:
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        callbacks = window.Array.new()

        def answered(answer: Any = None) -> None:
            destroy_proxies(callbacks)
            done(answer.to_py() if isinstance(answer, JsProxy) else answer)

        fields = to_js(request, pyproxies=callbacks)
        window.askDatabase(type(request).__name__, fields, create_once_callable(answered))
