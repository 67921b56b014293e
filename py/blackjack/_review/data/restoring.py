"""Replaces all that is stored with a backup: all or nothing, and in little memory.

The file is read twice. The first reading checks it, and counts what it holds. The second copies it
to the database's staging store, a batch at a time, where it harms nothing if the page closes. One
transaction then puts the staged items in the place of everything else.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack._core.odds.work import ShowProgress
from blackjack._review.data import backup
from blackjack._review.data.backup import BackupError, BackupLine, Reader
from blackjack._review.data.inventory import Inventory, Stocktaking
from blackjack._services.grading.grades import read_grade
from blackjack._services.grading.index import GradeIndexUpdate, texts_of
from blackjack._services.grading.summing import WholeHistory
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import REVIEW, ROUNDS, STAGING, UNGRADED, Item, Restore, Write
from blackjack._shell.files import ChosenFile
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.keys import BOOKKEEPING, items_for, store_for

_MARKS_A_BATCH = 2000


class CheckedBackup(NamedTuple):
    file: ChosenFile
    checksum: str
    made: int
    inventory: Inventory


def check_backup(
    file: ChosenFile, formats: Iterable[Format[Any]], progress: ShowProgress
) -> Job[CheckedBackup]:
    reader, stock, rounds = Reader(file), Stocktaking(formats), 0
    while not reader.is_done:
        for kind, key, text in (yield from reader.next_lines()):
            rounds += kind == backup.ROUND
            if kind == backup.SAVE:
                stock.add(key, text)
                yield None
        progress(reader.share_read)
    return CheckedBackup(file, reader.checksum, reader.made, stock.inventory(rounds))


def clear_staging() -> Job[None]:
    """Frees the space of a restore that was given up, or cut short."""
    with suppress(StorageError):
        yield Write([], emptied_first=[STAGING])


class Replacement:
    """The items that are to replace everything. `name` tells them from another tab's."""

    def __init__(self, name: str) -> None:
        self._prefix, self._batches = f"{name}/", 0
        self._history, self._ungraded = WholeHistory(), set[str]()
        self._last_changes: list[Item] = []
        """To the rounds that were on their way to the database when the backup was made."""

    def stage(self, checked: CheckedBackup, progress: ShowProgress) -> Job[None]:
        reader = Reader(checked.file)
        while not reader.is_done:
            items = []
            for line in (yield from reader.next_lines()):
                items += self._items_for(line)
                yield None
            yield from self._write(items)
            progress(reader.share_read)
        if reader.checksum != checked.checksum:
            raise BackupError("That file has changed since it was checked. Choose it again.")

    def finish_staging(self) -> Job[None]:
        """Adds the summaries, and marks each round that came with no grade to be graded."""
        while self._ungraded:
            ids = (self._ungraded.pop() for _ in range(min(len(self._ungraded), _MARKS_A_BATCH)))
            yield from self._write([(UNGRADED, round_id, "") for round_id in ids])
        summaries = GradeIndexUpdate((yield from self._history.summaries())).entries()
        yield from self._write([*summaries, *self._last_changes])

    def commit(self, counters: list[Item], progress: ShowProgress) -> Job[None]:
        yield from self._write(counters)
        batches = self._batches
        if not (yield Restore(self._prefix, batches, lambda done: progress(done / batches))):
            raise BackupError("Data was opened in another tab meanwhile. Nothing was changed.")

    def _items_for(self, line: BackupLine) -> list[Item]:
        kind, key, text = line
        if kind == backup.ROUND:
            self._ungraded.add(key)
            return [(ROUNDS, key, text)]
        if kind == backup.GRADE:
            return self._index_items(key, text) if key in self._ungraded else []
        if store_for(key) == ROUNDS:
            self._last_changes += items_for(key, text)
            return []
        return [] if key in BOOKKEEPING else items_for(key, text)

    def _index_items(self, round_id: str, text: str) -> list[Item]:
        try:
            grade = read_grade(text)._replace(id=round_id)
        except UNREADABLE:
            return []
        self._ungraded.remove(round_id)
        self._history.add(grade)
        return [(REVIEW, key, text) for key, text in texts_of(grade).items()]

    def _write(self, items: list[Item]) -> Job[None]:
        batch = (STAGING, f"{self._prefix}{self._batches:06}", json.dumps(items))
        yield Write([batch], emptied_first=[] if self._batches else [STAGING])
        self._batches += 1
