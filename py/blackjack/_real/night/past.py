"""The nights that have ended, which are kept in the archive."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack._core.rules.unknown import UnknownValueError
from blackjack._real.night.ledger import Night
from blackjack._real.night.save import PAST_NIGHT
from blackjack._services.history.reading import LATEST_TIME
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import ARCHIVE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.store import Store


class PastNight(NamedTuple):
    """Names a night in the archive. A night that is reopened and changed gets another key."""

    began: int
    key: str


class UnopenedNightError(Exception):
    """Says, in words for the player, why a night can't be opened."""


class PastNights:
    def __init__(self, store: Store) -> None:
        self._store = store

    def listed(self) -> Job[tuple[PastNight, ...]]:
        """The nights, latest first. None is read for this, since there may be hundreds."""
        try:
            return _nights_among((yield from self._store.keys(PAST_NIGHT.key)))
        except StorageError:  # The frame says that the database is failing.
            return _nights_among(key for key, text in self._store.waiting(ARCHIVE).items() if text)

    def add(self, night: Night) -> PastNight:
        text = PAST_NIGHT.write(night._replace(earlier_buy_ins=()))
        key = self._store.archive(f"{PAST_NIGHT.key}{night.began}", text)
        return PastNight(night.began, key)

    def open(self, wanted: PastNight) -> Job[tuple[PastNight, Night]]:
        """Reads a night as it is now, which another tab may have changed since it was listed."""
        nights = yield from self.listed()
        successors = (one for one in nights if one.began == wanted.began)
        found = wanted if wanted in nights else next(successors, wanted)
        try:
            text = yield from self._store.fetch(found.key)
        except StorageError:
            raise UnopenedNightError("The browser’s database can’t be read. Try again.") from None
        if text is None:
            raise UnopenedNightError("That night has been reopened or deleted in another tab.")
        return found, self._read(found.key, text)

    def delete(self, night: PastNight) -> None:
        self._store.delete(night.key)

    def _read(self, key: str, text: str) -> Night:
        try:
            return PAST_NIGHT.read(text)
        except UnknownValueError:
            complaint = "That night is from a newer version, and is kept. Reload to update."
        except UNREADABLE:
            complaint = "That night is damaged. It is kept aside, and Data shows it."
            self._store.set_aside(key, text)
        raise UnopenedNightError(complaint)


def past_night_at(key: str) -> PastNight:
    """The night that a key names. One whose key gives no time sorts last."""
    word = key.removeprefix(PAST_NIGHT.key).partition(":")[0]
    began = int(word) if word.isdecimal() and len(word) < 12 else 0
    return PastNight(min(began, LATEST_TIME // 1000), key)


def _nights_among(keys: Iterable[str]) -> tuple[PastNight, ...]:
    return tuple(sorted(map(past_night_at, filter(PAST_NIGHT.has_key, keys)), reverse=True))
