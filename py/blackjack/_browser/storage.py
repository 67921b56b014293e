"""The Storage and Database ports, on web storage and web/database.js."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import js
from pyodide.ffi import JsException, JsProxy, create_once_callable, to_js

from blackjack._app.database import Request
from blackjack._app.ports import StorageError

PREFIX = "blackjack-coach:"
"""Other sites may share this origin, and so its storage."""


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
    def __init__(self, name: Literal["localStorage", "sessionStorage"]) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        with _opened(self._name) as storage:
            text = storage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None  # JavaScript's null is not None.

    def set(self, key: str, text: str) -> None:
        with _opened(self._name) as storage:
            storage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with _opened(self._name) as storage:
            storage.removeItem(PREFIX + key)

    def keys_starting(self, prefix: str) -> list[str]:
        with _opened(self._name) as storage:
            keys = list(js.Object.keys(storage))
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]


class IndexedDatabase:
    def ask(self, request: Request, done: Callable[[Any], None]) -> None:
        def answered(answer: Any = None) -> None:
            done(answer.to_py() if isinstance(answer, JsProxy) else answer)

        js.askDatabase(type(request).__name__, to_js(request), create_once_callable(answered))
