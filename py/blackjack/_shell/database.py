"""The port to the browser's database. docs/formats.md describes its stores, which hold text."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

ROUNDS, UNGRADED, REVIEW, SAVES = STORES = ("rounds", "ungraded", "review", "saves")

Item = tuple[str, str, str | None]
"""A store, a key, and its text or None for none."""


class Get(NamedTuple):
    """Gives a text or None for each key."""

    store: str
    keys: Sequence[str]


class Scan(NamedTuple):
    """Gives keys with their texts, in order. `after` and the keys given leave out the prefix."""

    store: str
    limit: int
    prefix: str = ""
    after: str = ""


class Size(NamedTuple):
    """Gives the number of keys."""

    store: str


class Write(NamedTuple):
    """All or nothing. Gives False, and writes nothing, unless all of `expected` is still so."""

    entries: Sequence[Item]
    expected: Sequence[Item] = ()
    emptied_first: Sequence[str] = ()


DatabaseRequest = Get | Scan | Size | Write


class Database(Protocol):
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        """Requests take effect in order. `done` later gets the answer, or None for a failure."""
