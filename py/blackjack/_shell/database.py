"""The port to the browser's database. docs/formats.md describes its stores, which hold text."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

ROUNDS, UNGRADED, REVIEW, SAVES = STORES = ("rounds", "ungraded", "review", "saves")

Item = tuple[str, str, str | None]
"""The name of a store, a key, and the text under that key or None if there is none."""


class Get(NamedTuple):
    """Asks for the text under each key, or None where there is none."""

    store: str
    keys: Sequence[str]


class Scan(NamedTuple):
    """Asks for keys and their texts, in order. Neither `after` nor those keys have the prefix."""

    store: str
    limit: int
    prefix: str = ""
    after: str = ""


class Size(NamedTuple):
    """Asks for the number of keys."""

    store: str


class Write(NamedTuple):
    """Writes all of `entries` or none. It answers False if any of `expected` has changed."""

    entries: Sequence[Item]
    expected: Sequence[Item] = ()
    emptied_first: Sequence[str] = ()


DatabaseRequest = Get | Scan | Size | Write


class Database(Protocol):
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        """Requests take effect in order. `done` later gets the answer, or None for a failure."""
