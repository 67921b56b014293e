"""The port to the browser's database.

docs/reference/formats.md describes its stores, which hold text.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

STORES = ("rounds", "ungraded", "review", "saves", "archive", "aside")
ROUNDS, UNGRADED, REVIEW, SAVES, ARCHIVE, ASIDE = STORES
STAGING = "staging"
"""Where a restore gathers its items, in batches, until it has them all."""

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


class Keys(NamedTuple):
    """Asks for the whole of every key that has the prefix, in order."""

    store: str
    prefix: str


class Size(NamedTuple):
    """Asks for the number of keys."""

    store: str


class Write(NamedTuple):
    """Writes all of `entries` or none. It answers False if any of `expected` has changed."""

    entries: Sequence[Item]
    expected: Sequence[Item] = ()
    emptied_first: Sequence[str] = ()


class Restore(NamedTuple):
    """Replaces all that is stored with the staged items, in one transaction.

    Each text in `STAGING` is a JSON array of items. It answers False, and changes nothing, unless
    there are just `batches` of them, all under the prefix.
    """

    prefix: str
    batches: int
    progress: Callable[[int], None]
    """Is told how many of the batches have been written."""


DatabaseRequest = Get | Scan | Keys | Size | Write | Restore


class Database(Protocol):
    def ask(self, request: DatabaseRequest, done: Callable[[Any], None]) -> None:
        """Requests take effect in order. `done` later gets the answer, or None for a failure."""
