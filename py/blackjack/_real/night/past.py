"""The nights that have ended. Each is saved under the time at which it began."""

from contextlib import suppress

from blackjack._play.history.reading import LATEST_TIME
from blackjack._real.night.ledger import Night
from blackjack._real.night.save import PAST_NIGHT, StoredNight
from blackjack._shell.ports import Clock, Storage, StorageError


class PastNights:
    def __init__(self, storage: Storage, clock: Clock) -> None:
        self._storage, self._clock = storage, clock

    @property
    def times(self) -> tuple[int, ...]:
        """Latest first. No night is read for this, since there may be hundreds."""
        with suppress(StorageError):
            words = (
                key.removeprefix(PAST_NIGHT) for key in self._storage.keys_starting(PAST_NIGHT)
            )
            times = (int(word) for word in words if word.isdecimal() and len(word) < 12)
            return tuple(sorted((at for at in times if at <= LATEST_TIME // 1000), reverse=True))
        return ()

    def add(self, night: Night) -> Night | None:
        """Returns the night as it was saved, or None if it couldn't be."""
        taken = self.times
        while night.began in taken:
            night = night._replace(began=night.began + 1)
        (save := self._save(night.began)).save(night)
        return None if save.notice else night

    def open(self, began: int) -> Night | None:
        night = self._save(began).load()
        return night._replace(began=began) if night.entries else None

    def delete(self, began: int) -> None:
        with suppress(StorageError):
            self._storage.remove(f"{PAST_NIGHT}{began}")

    def _save(self, began: int) -> StoredNight:
        return StoredNight(self._storage, self._clock, f"{PAST_NIGHT}{began}")
