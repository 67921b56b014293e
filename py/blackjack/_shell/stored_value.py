"""One versioned value in storage. Stored text that can't be understood is never written over."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Any, Generic, TypeVar

from blackjack._shell.notices import Notice
from blackjack._shell.parsing import UNREADABLE, parse_strict
from blackjack._shell.ports import Clock, Storage, StorageError

T = TypeVar("T", bound=Any)

LONGEST_SAVE = 100_000
"""The limit in characters. The save of a whole shoe takes a few thousand."""


class StoredValue(Generic[T]):
    """A value that all tabs share. It is a dataclass, unless given `encode` and `decode`."""

    def __init__(
        self,
        storage: Storage,
        clock: Clock,
        key: str,
        version: int,
        default: T,
        encode: Callable[[T], dict[str, Any]] = asdict,
        decode: Callable[[dict[str, Any]], T] | None = None,
        longest: int = LONGEST_SAVE,
    ) -> None:
        self._longest = longest
        self._storage, self._clock, self._key, self._version = storage, clock, key, version
        self._encode, self._decode = encode, decode or partial(parse_strict, type(default))
        self._known_text: str | None = None
        self._protected = False
        """True while the stored text is unusable here and has no copy, so must not be replaced."""
        self.value = default
        self.notice: Notice | None = None

    def load(self) -> T:
        self.load_if_changed()
        return self.value

    def load_if_changed(self) -> bool:
        """Whether storage held a value that this tab has neither read nor written before."""
        try:
            text = self._storage.get(self._key)
        except StorageError:
            self.notice = Notice.NOT_SAVING
            return False
        if text == self._known_text:
            return False
        self._known_text, self._protected, self.notice = text, False, None
        try:
            return text is not None and self._read(text)
        except UNREADABLE:
            self.set_aside()
            return False

    def _read(self, text: str) -> bool:
        if len(text) > self._longest:
            raise ValueError("too long for a save")
        fields = json.loads(text)
        version = fields.pop("version", None) if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("not a save")
        if version > self._version:
            # It stays where the newer release will look for it.
            self._protected, self.notice = True, Notice.NEWER_SAVE
            return False
        self.value = self._decode(fields)
        return True

    def set_aside(self) -> None:
        """Moves what is stored to a key of its own, which nothing writes to again."""
        try:
            if (text := self._storage.get(self._key)) is not None:
                self._storage.set(self._unused_key(), text)
                self._storage.remove(self._key)
        except StorageError:
            self._protected, self.notice = True, Notice.NOT_SAVING
        else:
            self._known_text, self._protected, self.notice = None, False, Notice.SAVE_SET_ASIDE

    def _unused_key(self) -> str:
        stamp = int(self._clock.now())
        while self._storage.get(key := f"{self._key}:aside:{stamp}") is not None:
            stamp += 1
        return key

    def save(self, value: T) -> None:
        self.value = value
        if self._protected:
            return
        text = self._text_of(value)
        try:
            self._storage.set(self._key, text)
        except StorageError:
            self.notice = Notice.NOT_SAVING
            with suppress(StorageError):  # It may be held in memory, and is then no news.
                self._known_text = self._storage.get(self._key)
        else:
            self._known_text = text
            if self.notice is Notice.NOT_SAVING:
                self.notice = None

    def _text_of(self, value: T) -> str:
        return json.dumps({"version": self._version, **self._encode(value)})

    def change(self, **fields: Any) -> None:
        """Saves the dataclass with these fields changed."""
        self.save(replace(self.value, **fields))

    def save_if_failing(self) -> None:
        """Tries again, so that the notice goes once storage works, even if nothing has changed."""
        if self.notice is Notice.NOT_SAVING:
            self.save(self.value)

    def dismiss_notice(self) -> None:
        if self.notice is Notice.SAVE_SET_ASIDE:
            self.notice = None

    def set_aside_if_newer(self) -> None:
        if self.notice is Notice.NEWER_SAVE:
            self.set_aside()


def notices_of(saves: Iterable[StoredValue[Any]]) -> tuple[Notice, ...]:
    return tuple(dict.fromkeys(save.notice for save in saves if save.notice))


def dismiss_notices(saves: Iterable[StoredValue[Any]]) -> None:
    for save in saves:
        save.dismiss_notice()


def set_newer_aside(saves: Iterable[StoredValue[Any]]) -> None:
    for save in saves:
        save.set_aside_if_newer()
