"""The saves, kept in two places so that they always agree with the history.

`localStorage` is written within a tap and is shared by the tabs at once, but it can be full, and
Chromium writes it to disk so late that a killed browser loses the last minute. The database is
safe from both, but is slow to answer. So every write goes to `localStorage` first. Just after the
tap, all that the tap wrote goes to the database too, in one transaction with its round.

Both copies carry a revision, and a page starts from whichever is newer. If `localStorage` refuses
one write of a tap, the others are taken back, and the saves are held in memory until it has room.
Either copy is therefore the whole of some past moment, and never half of one.

A restore writes to the database alone, in one transaction. It also raises a count of restores,
which outranks the revision, and which stops any tab that still holds the old saves from writing.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from blackjack._shell.database import SAVES, STORES, Database, Item, Scan, Write
from blackjack._shell.ports import Clock, Storage, StorageError

REVISION, RESTORES = _COUNTERS = ("revision", "restores")

_MOST_SAVES = 100_000


class Saves:
    """A Storage on both copies, which fails only when both do. Call `open` first."""

    def __init__(
        self,
        local: Storage,
        database: Database,
        clock: Clock,
        tell_other_tabs: Callable[[], None],
        restart: Callable[[], None],
    ) -> None:
        """Other tabs are told when a write reaches only the database.

        `restart` is called when this tab finds that another has restored a backup.
        """
        self._local, self._database, self._clock = local, database, clock
        self._tell_other_tabs, self._restart = tell_other_tabs, restart
        self._memory: dict[str, str] | None = None
        """Holds all of the saves for as long as `localStorage` refuses them."""
        self._replaced: dict[str, str | None] = {}
        """The keys written since the last transaction, with the text that each had before."""
        self._entries: list[Item] = []
        self._waiting: list[Callable[[bool], None]] = []
        self._has_changes = self._is_writing = self._database_fails = False
        self._last_revision: str | None = None
        """The revision that this tab last wrote. After any other, the database may lack a save."""
        self._restores: str | None = None
        """The number of restores that the database has recorded."""

    def open(self, done: Callable[[], None]) -> None:
        """Brings the older copy up to the newer one."""

        def compare(found: list[tuple[str, str]] | None) -> None:
            own, self._database_fails = self._everything(), found is None
            stored = own if found is None else dict(found)
            self._restores, self._last_revision = stored.get(RESTORES), None
            if _age(stored) > _age(own):
                self._memory = stored
                self._copy_to_local()
            elif stored != own:
                self._schedule()
            elif found is not None:
                self._last_revision = own.get(REVISION)
            done()

        self._database.ask(Scan(SAVES, _MOST_SAVES), compare)

    def get(self, key: str) -> str | None:
        memory = self._current_memory()
        return self._local.get(key) if memory is None else memory.get(key)

    def set(self, key: str, text: str) -> None:
        self._change(key, text)

    def remove(self, key: str) -> None:
        self._change(key, None)

    def keys_starting(self, prefix: str) -> list[str]:
        memory = self._current_memory()
        keys = self._local.keys_starting(prefix) if memory is None else memory
        return [key for key in keys if key.startswith(prefix) and key not in _COUNTERS]

    def write_too(self, entries: Sequence[Item], done: Callable[[bool], None]) -> None:
        """Adds entries to the database transaction that holds the saves of this tap."""
        self._entries += entries
        self._waiting.append(done)
        self._schedule()

    def replacement(self, saves: Mapping[str, str], entries: Sequence[Item]) -> Write:
        """The write that replaces all that is stored. Every tab must restart after it."""
        restores = max(_age(self._everything())[0], _number(self._restores)) + 1
        new = {**saves, REVISION: "0", RESTORES: str(restores)}
        return Write([*entries, *((SAVES, *one) for one in new.items())], emptied_first=STORES)

    def _change(self, key: str, text: str | None) -> None:
        self._schedule()
        self._write(key, text)
        if self._memory is not None and self._database_fails:
            raise StorageError

    def _write(self, key: str, text: str | None) -> None:
        if self._current_memory() is None:
            try:
                old = self._local.get(key)
                _put(self._local, key, text)
            except StorageError:
                self._memory = self._everything()
                self._take_back(self._replaced)
            else:
                self._replaced.setdefault(key, old)
        if self._memory is not None:
            self._replaced.setdefault(key, self._memory.pop(key, None))
            self._memory |= {} if text is None else {key: text}

    def _schedule(self) -> None:
        """Plans the next transaction. Only one runs at a time, since each builds on the last."""
        self._has_changes = True
        if not self._is_writing:
            self._is_writing = True
            self._clock.call_later(0, self._write_to_database)

    def _write_to_database(self) -> None:
        last = self._read(REVISION)
        copies_all = last is None or last != self._last_revision
        self._write(REVISION, revision := str(_number(last) + 1))
        saves = self._everything() if copies_all else {k: self._read(k) for k in self._replaced}
        request = Write(
            [*self._entries, *((SAVES, *one) for one in saves.items())],
            expected=[(SAVES, RESTORES, self._restores)],
            emptied_first=[SAVES] if copies_all else [],
        )
        done = partial(self._written, self._waiting, is_news=self._memory is not None)
        self._last_revision, self._restores = revision, saves.get(RESTORES) or self._restores
        self._replaced, self._entries, self._waiting, self._has_changes = {}, [], [], False
        self._copy_to_local()
        self._database.ask(request, done)

    def _written(
        self, waiting: list[Callable[[bool], None]], answer: bool | None, *, is_news: bool
    ) -> None:
        if answer is False:
            return self._restart()
        self._is_writing, self._database_fails = False, answer is None
        if self._has_changes:
            self._schedule()
        if self._database_fails:
            self._last_revision = None
        elif is_news:
            self._tell_other_tabs()
        for done in waiting:
            done(bool(answer))
        return None

    def _copy_to_local(self) -> None:
        """Copies the saves from memory, all or none. Those that shrink go first, to make room."""
        if (saves := self._memory) is None:
            return
        replaced: dict[str, str | None] = {}
        try:
            old = _contents(self._local)
            changed = [key for key in old | saves if old.get(key) != saves.get(key)]
            for key in sorted(changed, key=lambda k: len(saves.get(k, "")) - len(old.get(k, ""))):
                _put(self._local, key, saves.get(key))
                replaced[key] = old.get(key)
        except StorageError:
            self._take_back(replaced)
        else:
            self._memory = None

    def _take_back(self, replaced: Mapping[str, str | None]) -> None:
        with suppress(StorageError):
            for key, text in reversed(list(replaced.items())):
                _put(self._local, key, text)

    def _current_memory(self) -> dict[str, str] | None:
        """The saves in memory, unless another tab has since got newer ones into `localStorage`."""
        if self._memory is not None and not self._replaced:
            with suppress(StorageError):
                if _age({key: self._local.get(key) for key in _COUNTERS}) > _age(self._memory):
                    self._memory = None
        return self._memory

    def _read(self, key: str) -> str | None:
        with suppress(StorageError):
            return self.get(key)
        return None

    def _everything(self) -> dict[str, str]:
        with suppress(StorageError):
            return _contents(self._local) if self._memory is None else dict(self._memory)
        return {}


def _contents(storage: Storage) -> dict[str, str]:
    texts = {key: storage.get(key) for key in storage.keys_starting("")}
    return {key: text for key, text in texts.items() if text is not None}


def _put(storage: Storage, key: str, text: str | None) -> None:
    if text is None:
        storage.remove(key)
    else:
        storage.set(key, text)


def _age(saves: Mapping[str, str | None]) -> tuple[int, int]:
    return _number(saves.get(RESTORES)), _number(saves.get(REVISION))


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 16 else 0
