"""One versioned value in storage, never written over unless it was understood."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from blackjack._app.ports import Clock, Storage, StorageError
from blackjack._app.screen import Notice
from blackjack._shapes import UNREADABLE

T = TypeVar("T")

LONGEST_SAVE = 100_000
"""In characters. The save of a whole shoe takes a few thousand."""


class Slot(Generic[T]):
    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        key: str,
        version: int,
        decode: Callable[[dict[str, Any]], T],
    ) -> None:
        self._storage, self._clock = storage, clock
        self._key, self._version, self._decode = key, version, decode
        self._known_text: str | None = None
        self._protected = False
        """The stored text can't be used here, and no copy of it exists."""
        self.trouble: Notice | None = None

    def load_if_changed(self) -> T | None:
        """The stored value, unless there is none or this slot has already read or written it."""
        try:
            text = self._storage.get(self._key)
        except StorageError:
            self.trouble = Notice.NOT_SAVING
            return None
        if text == self._known_text:
            return None
        self._known_text, self._protected, self.trouble = text, False, None
        if text is None:
            return None
        try:
            return self._read(text)
        except UNREADABLE:
            self.set_aside()
            return None

    def _read(self, text: str) -> T | None:
        if len(text) > LONGEST_SAVE:
            raise ValueError("too long for a save")
        fields = json.loads(text)
        version = fields.pop("version", None) if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("not a save")
        if version > self._version:
            # It stays where the newer release will look for it.
            self._protected, self.trouble = True, Notice.NEWER_SAVE
            return None
        return self._decode(fields)

    def set_aside(self) -> None:
        """Moves what is stored to a key of its own, which nothing writes to again."""
        try:
            if (text := self._storage.get(self._key)) is not None:
                self._storage.set(self._unused_key(), text)
                self._storage.remove(self._key)
        except StorageError:
            self._protected, self.trouble = True, Notice.NOT_SAVING
        else:
            self._known_text, self._protected, self.trouble = None, False, Notice.SAVE_SET_ASIDE

    def _unused_key(self) -> str:
        stamp = int(self._clock.now())
        while self._storage.get(key := f"{self._key}:aside:{stamp}") is not None:
            stamp += 1
        return key

    def save(self, fields: dict[str, Any]) -> None:
        if self._protected:
            return
        text = json.dumps({"version": self._version, **fields})
        try:
            self._storage.set(self._key, text)
        except StorageError:
            self.trouble = Notice.NOT_SAVING
            with suppress(StorageError):  # It may be held in memory, and is then no news.
                self._known_text = self._storage.get(self._key)
        else:
            self._known_text = text
            if self.trouble is Notice.NOT_SAVING:
                self.trouble = None


class Slots:
    """The slots behind one screen, whose troubles the player hears of together."""

    def __init__(self, *slots: Slot[Any]) -> None:
        self._slots = slots

    def notices(self, *, history_failing: bool) -> tuple[Notice, ...]:
        notices = [slot.trouble for slot in self._slots if slot.trouble]
        if history_failing and Notice.NOT_SAVING not in notices:
            notices.append(Notice.HISTORY_NOT_SAVING)
        return tuple(dict.fromkeys(notices))

    def acknowledge(self) -> None:
        for slot in self._slots:
            if slot.trouble is Notice.SAVE_SET_ASIDE:
                slot.trouble = None

    def set_newer_aside(self) -> None:
        for slot in self._slots:
            if slot.trouble is Notice.NEWER_SAVE:
                slot.set_aside()
