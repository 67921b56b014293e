"""The real Clock, Storage and Database ports."""

import time
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, JsProxy, create_once_callable, destroy_proxies
from pyscript import window
from pyscript.ffi import to_js

from blackjack._shell.database import DatabaseRequest
from blackjack._shell.ports import StorageError

PREFIX = "blackjack-coach:"
"""The start of each key, since other sites may share this origin and so its storage."""
_LONG_TEXT = 2000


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


def _ask_storage(method: Callable[..., Any], *arguments: object) -> Any:
    try:
        return method(*arguments)
    except JsException as error:  # It is full, or the browser refuses it.
        raise StorageError from error


class WebStorage:
    """The browser's storage. web/storage.js says why texts are passed as they are."""

    def __init__(self, name: str, prefix: str = PREFIX) -> None:
        """Uses the storage that `name` gives: "localStorage" or "sessionStorage"."""
        self._storage, self._prefix = window.openStorage(name), prefix
        self._passed: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        if isinstance(text := _ask_storage(self._storage.read, self._prefix + key), str):
            self._passed[key] = text
        elif text is not True:
            self._passed.pop(key, None)
        return self._passed.get(key)

    def set(self, key: str, text: str) -> None:
        given = to_js(text.encode()) if len(text) > _LONG_TEXT and text.isascii() else text
        _ask_storage(self._storage.write, self._prefix + key, given)
        self._passed[key] = text

    def remove(self, key: str) -> None:
        _ask_storage(self._storage.remove, self._prefix + key)
        self._passed.pop(key, None)

    def all_keys(self) -> list[str]:
        keys = _ask_storage(self._storage.list)
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


class IndexedDatabase:
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        callbacks = window.Array.new()

        def answered(answer: Any = None) -> None:
            destroy_proxies(callbacks)
            done(answer.to_py() if isinstance(answer, JsProxy) else answer)

        fields = to_js(request, pyproxies=callbacks)
        window.askDatabase(type(request).__name__, fields, create_once_callable(answered))
