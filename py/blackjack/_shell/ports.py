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
    def all_keys(self) -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since 1970, by the device's clock, which can be wrong and can be set back."""

    def monotonic(self) -> float:
        """Seconds that never run backwards, for measuring how long something takes."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None: ...
