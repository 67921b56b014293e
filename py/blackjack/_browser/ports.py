"""The real Clock, Storage and Database ports."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, JsProxy, create_once_callable, destroy_proxies, to_js

from blackjack._shell.database import DatabaseRequest
from blackjack._shell.ports import StorageError

PREFIX = "blackjack-coach:"
"""Other sites may share this origin, and so its storage."""


class BrowserClock:
    def __init__(self) -> None:
        self._latest = self._set_back = 0.0

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """Goes by the device's clock, since `performance.now` stops while a phone sleeps."""
        now = time.time()
        self._set_back, self._latest = self._set_back + max(self._latest - now, 0), now
        return now + self._set_back

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if seconds:
            js.setTimeout(create_once_callable(callback), seconds * 1000)
        else:
            js.runSoon(create_once_callable(callback))


@contextmanager
def _opened(name: str) -> Iterator[Any]:
    try:
        # Browsers refuse either by throwing here or by giving null.
        if not (storage := getattr(js, name)):
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class WebStorage:
    def __init__(self, name: str, prefix: str = PREFIX) -> None:
        """`name` is "localStorage" or "sessionStorage"."""
        self._name, self._prefix = name, prefix

    def get(self, key: str) -> str | None:
        with _opened(self._name) as storage:
            text = storage.getItem(self._prefix + key)
        return text if isinstance(text, str) else None  # JavaScript's null is not None.

    def set(self, key: str, text: str) -> None:
        with _opened(self._name) as storage:
            storage.setItem(self._prefix + key, text)

    def remove(self, key: str) -> None:
        with _opened(self._name) as storage:
            storage.removeItem(self._prefix + key)

    def all_keys(self) -> list[str]:
        with _opened(self._name) as storage:
            keys = list(js.Object.keys(storage))
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


class IndexedDatabase:
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        callbacks = js.Array.new()

        def answered(answer: Any = None) -> None:
            destroy_proxies(callbacks)
            done(answer.to_py() if isinstance(answer, JsProxy) else answer)

        fields = to_js(request, pyproxies=callbacks)
        js.askDatabase(type(request).__name__, fields, create_once_callable(answered))
