"""The copy of the saves that a tap reads and writes at once."""

from collections.abc import Mapping
from contextlib import suppress

from blackjack._shell.ports import Storage, StorageError
from blackjack._shell.storage.keys import PROBE, REVISION, UNSENT
from blackjack._shell.storage.merging import Texts, age_of, merged


class WorkingCopy:
    """The saves in `localStorage`, or in memory for as long as that refuses them. It never fails.

    If one write of a tap is refused, the others are taken back. So `localStorage` always holds the
    whole of some past moment, and never half of one.
    """

    def __init__(self, local: Storage) -> None:
        self._local = local
        self.is_in_memory = False
        self._texts: dict[str, str] = {}
        """The saves while they are in memory. At other times, what was last read or written."""
        self._left_behind: Texts | None = None
        """What `localStorage` held when this copy last took all that was in it."""
        self._refused: Texts | None = None
        """The saves as they were when `localStorage` last refused to take them back."""
        self._before_tap: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        if not self.is_in_memory:
            try:
                self._remember(key, self._local.get(key))
            except StorageError:
                self._move_to_memory()
        return self._texts.get(key)

    def everything(self) -> dict[str, str]:
        if not self.is_in_memory:
            if (texts := self._read_local()) is None:
                self._move_to_memory()
            else:
                self._texts = texts
        return dict(self._texts)

    def all_keys(self) -> list[str]:
        """The key of every save. It is quicker than `everything`, since it reads no text."""
        if not self.is_in_memory:
            with suppress(StorageError):
                return self._local.all_keys()
        return list(self._texts)

    def put(self, key: str, text: str | None) -> None:
        """Stores a text, or removes the key given None."""
        if (old := self.get(key)) != text and not self.is_in_memory:
            try:
                _put(self._local, key, text)
                self._before_tap.setdefault(key, old)
            except StorageError:
                self._move_to_memory()
        self._remember(key, text)

    def end_tap(self) -> None:
        """Keeps what has been written so far, even if a later write is refused."""
        self._before_tap = {}

    def replace(self, texts: Texts) -> None:
        """Puts other saves in the place of all of these."""
        if not self.is_in_memory:
            self.is_in_memory, self._left_behind = True, self._read_local()
        self._texts = dict(texts)

    def return_to_local(self, now: float) -> None:
        """Moves the saves back to `localStorage`, if they are in memory and it has room."""
        if not self.is_in_memory or (local := self._read_local()) is None:
            return
        if local != self._left_behind:  # Another tab has written there.
            if UNSENT in self._texts:
                return  # The two sides are merged once the database has this one.
            is_newer = age_of(local) > age_of(self._texts)
            self._texts = dict(local) if is_newer else merged(self._texts, local, now)
            self._left_behind = local
        changed = [key for key in local | self._texts if local.get(key) != self._texts.get(key)]
        # Other tabs hear of a write that is taken back, and would answer it with their own.
        growth = _size(self._texts) - _size(local)
        must_fit = growth > 0 or UNSENT in self._texts
        if self._texts == self._refused or (must_fit and not self._has_room(growth)):
            return
        try:
            self._write_local({key: self._texts.get(key) for key in changed})
            self.is_in_memory = False
        except StorageError:
            self._refused = dict(self._texts)
            # What the old copy had yet to send must not be sent again, over later changes.
            unsent = local.get(UNSENT) if UNSENT in self._texts else None
            self._take_back({key: local.get(key) for key in changed} | {UNSENT: unsent})
        self.end_tap()

    def _has_room(self, characters: int) -> bool:
        """Whether `localStorage` takes this many more characters.

        Storage that is over its quota lets a text be removed, and then refuses it back.
        """
        with suppress(StorageError):
            self._local.set(PROBE, " " * characters)
            self._local.remove(PROBE)
            return True
        return False

    def _move_to_memory(self) -> None:
        self.is_in_memory = True
        if (texts := self._read_local()) is None:
            self._texts[REVISION] = "0"  # Some of what was last read may be out of date.
        else:
            self._texts = texts
        self._take_back(self._before_tap)

    def _take_back(self, texts: Mapping[str, str | None]) -> None:
        with suppress(StorageError):
            self._write_local(texts)
        self._left_behind = self._read_local()

    def _remember(self, key: str, text: str | None) -> None:
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text

    def _read_local(self) -> dict[str, str] | None:
        with suppress(StorageError):
            texts = {key: self._local.get(key) for key in self._local.all_keys()}
            return {key: text for key, text in texts.items() if text is not None}
        return None

    def _write_local(self, texts: Mapping[str, str | None]) -> None:
        """Writes the texts that shrink first, to make room for the others."""
        old = {key: self._local.get(key) for key in texts}
        for key in sorted(texts, key=lambda key: len(texts[key] or "") - len(old[key] or "")):
            if texts[key] != old[key]:
                _put(self._local, key, texts[key])


def _size(texts: Texts) -> int:
    return sum(len(key) + len(text) for key, text in texts.items())


def _put(storage: Storage, key: str, text: str | None) -> None:
    if text is None:
        storage.remove(key)
    else:
        storage.set(key, text)
