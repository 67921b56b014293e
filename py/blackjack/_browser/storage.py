"""The Storage and Archive ports, on localStorage and IndexedDB."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from blackjack._app.ports import StorageError

NAME = "blackjack-coach"
PREFIX = f"{NAME}:"
"""Other sites may share this origin, and so its storage."""

_ROUNDS = "rounds"
_DATABASE_VERSION = 1


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        # Browsers refuse either by throwing here or by giving null.
        if not (storage := js.localStorage):
            raise StorageError
        yield storage
    except JsException as error:
        raise StorageError from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            text = storage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None  # JavaScript's null is not None.

    def set(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(PREFIX + key)

    def keys_starting(self, prefix: str) -> list[str]:
        with _local_storage() as storage:
            keys = list(js.Object.keys(storage))
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]


class IndexedArchive:
    """Opens the database for each round, so that it never holds up another tab's upgrade."""

    def put(self, key: str, text: str | None, done: Callable[[bool], None]) -> None:
        try:
            request = js.indexedDB.open(NAME, _DATABASE_VERSION)
        except (JsException, AttributeError):
            done(False)
            return

        def upgrade(_event: Any) -> None:
            request.result.createObjectStore(_ROUNDS)

        def opened(event: Any) -> None:
            on_upgrade.destroy()
            if event.type == "success":
                _write(request.result, key, text, done)
            else:
                done(False)

        request.onupgradeneeded = on_upgrade = create_proxy(upgrade)
        request.onsuccess = request.onerror = create_once_callable(opened)


def _write(database: Any, key: str, text: str | None, done: Callable[[bool], None]) -> None:
    try:
        transaction = database.transaction(_ROUNDS, "readwrite")
        if text is None:
            transaction.objectStore(_ROUNDS).delete(key)
        else:
            transaction.objectStore(_ROUNDS).put(text, key)
    except JsException:
        done(False)
    else:
        finished = create_once_callable(lambda event: done(event.type == "complete"))
        transaction.oncomplete = transaction.onabort = finished
    database.close()
