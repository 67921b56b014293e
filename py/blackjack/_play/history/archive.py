"""Storing each round in the history, so that none is lost to a reload."""

from collections.abc import Callable
from contextlib import suppress

from blackjack._core.coach.basis import GoesBy
from blackjack._play.history.record import RoundRecord
from blackjack._play.history.writing import write_record
from blackjack._shell.database import ROUNDS, UNGRADED
from blackjack._shell.ports import Archive, Storage, StorageError
from blackjack._shell.saves import Saves

_OUTBOX = "round:"
_WITHDRAWN = ""


class RoundArchive:
    """The Archive port. It marks a round as ungraded in the same write, so none is missed."""

    def __init__(self, saves: Saves, on_stored: Callable[[str], None]) -> None:
        self._saves, self._on_stored = saves, on_stored

    def put(self, key: str, text: str | None, done: Callable[[bool], None]) -> None:
        def written(stored: bool) -> None:
            done(stored)
            if stored:
                self._on_stored(key)

        self._saves.write_too([(ROUNDS, key, text), (UNGRADED, key, "")], written)


class History:
    """A table's way to the archive. A reload can cut a write short, so each waits in storage."""

    def __init__(
        self,
        storage: Storage,
        archive: Archive,
        basis: Callable[[], GoesBy],
        changed: Callable[[], None],
    ) -> None:
        self._storage, self._archive, self._basis, self._changed = storage, archive, basis, changed
        self.failing = False

    def store_pending(self) -> None:
        # Where storage fails here, it fails for the saved game too, which tells the player.
        with suppress(StorageError):
            for key in self._storage.keys_starting(_OUTBOX):
                if (text := self._storage.get(key)) is not None:
                    self._store(key.removeprefix(_OUTBOX), text)

    def add(self, record: RoundRecord) -> None:
        """Replaces any record with the same id, and notes what the coach now goes by."""
        self._send(record.id, write_record(record._replace(basis=self._basis())))

    def remove(self, round_id: str) -> None:
        self._send(round_id, _WITHDRAWN)

    def _send(self, round_id: str, text: str) -> None:
        with suppress(StorageError):
            self._storage.set(_OUTBOX + round_id, text)
        self._store(round_id, text)

    def _store(self, round_id: str, text: str) -> None:
        def done(stored: bool) -> None:
            with suppress(StorageError):
                # A later change to the same round may be waiting there by now.
                if stored and self._storage.get(_OUTBOX + round_id) == text:
                    self._storage.remove(_OUTBOX + round_id)
            if self.failing == stored:
                self.failing = not stored
                self._changed()
                if stored:
                    self.store_pending()

        self._archive.put(round_id, None if text == _WITHDRAWN else text, done)
