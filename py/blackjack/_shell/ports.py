"""What the app needs from a browser, small enough for a test to supply."""

from collections.abc import Callable
from typing import Protocol


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Small texts, written at once and shared by all tabs. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys_starting(self, prefix: str) -> list[str]: ...


class Archive(Protocol):
    """The store of every round ever played. It is large, but slow to answer."""

    def put(self, key: str, text: str | None, done: Callable[[bool], None]) -> None:
        """Stores a text, or deletes it given None. `done` is later told whether that worked."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None: ...
