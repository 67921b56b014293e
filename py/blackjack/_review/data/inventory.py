"""Counts what a device or a backup holds, to show the player before anything is replaced."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import ARCHIVE, ASIDE, ROUNDS, Size
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.format import Format, Held, format_for
from blackjack._shell.storage.keys import DELETED, is_live, store_for
from blackjack._shell.storage.store import Store


class Inventory(NamedTuple):
    rounds: int = 0
    held: Mapping[Held, int] = {}
    """It lacks whatever there is no save of."""


class Stocktaking:
    """Counts what some saves hold. It is shown them one at a time, and keeps none of their text."""

    def __init__(self, formats: Iterable[Format[Any]]) -> None:
        self._formats = tuple(formats)
        self._counts: dict[str, tuple[Held, int]] = {}

    def add(self, key: str, text: str = "unread") -> None:
        form = format_for(key, self._formats)
        if text == DELETED:
            self._counts.pop(key, None)
        elif store_for(key) == ASIDE:
            self._counts[key] = (Held.SET_ASIDE, 1)
        elif form and form.counts:
            held, count = form.counts
            with suppress(*UNREADABLE):
                self._counts[key] = (held, count(form.read(text)) if key == form.key else 1)

    def inventory(self, rounds: int) -> Inventory:
        forms = (form for form in self._formats if form.key in self._counts)
        outdated = {form.formerly.key for form in forms if form.formerly}
        totals = Counter[Held]()
        for key, (held, count) in self._counts.items():
            totals[held] += 0 if key in outdated else count
        return Inventory(rounds, dict(totals))


def inventory_of(store: Store, formats: Iterable[Format[Any]]) -> Job[Inventory]:
    stock = Stocktaking(formats)
    for name in (ARCHIVE, ASIDE):
        for key in (yield from store.keys("", name)):
            stock.add(key)
    for key, text in store.saves.everything().items():
        if is_live(key):
            stock.add(key, text)
            yield None
    return stock.inventory((yield Size(ROUNDS)))
