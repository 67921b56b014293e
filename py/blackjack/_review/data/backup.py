"""Writes and reads a backup: all of a device's data in one file.

docs/reference/formats.md describes it.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from blackjack._core.odds.work import Work
from blackjack._services.history.reading import LATEST_TIME
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.files import ChosenFile
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Call, Job

BACKUP_VERSION = 1
MOST_BYTES = 200_000_000
PIECE_BYTES = 2**18
"""A file is read this much at a time, so a long one takes no more memory than a short one."""

SAVE, ROUND, GRADE = KINDS = ("save", "round", "grade")

_FORMAT = "blackjack-coach backup"
_HEADING = re.compile(rf'{{\s*"format":\s*"{_FORMAT}"')
_LONGEST_LINE = 12_000_000
"""No browser stores a longer save."""

_CUT_SHORT = "That backup is cut short: its end is missing. Copy it over again."


class BackupError(Exception):
    """A backup can't be made or restored. The message is for the player."""


class BackupLine(NamedTuple):
    kind: str
    key: str
    text: str


class Writer:
    def __init__(self, now: float) -> None:
        self._parts: list[str] = []
        self._digest = sha256()
        self._write([{"format": _FORMAT, "version": BACKUP_VERSION, "made": round(now * 1000)}])

    def add(self, kind: str, texts: Iterable[Iterable[str]]) -> Work[None]:
        self._write([kind, key, text] for key, text in texts)
        yield

    def finish(self) -> list[str]:
        self._write([{"sha256": self._digest.hexdigest()}])
        if sum(map(len, self._parts)) > MOST_BYTES:
            raise BackupError(f"The backup would be over {MOST_BYTES // 10**6} MB, the limit.")
        return self._parts

    def _write(self, lines: Iterable[object]) -> None:
        self._parts.append("".join(f"{json.dumps(line)}\n" for line in lines))
        self._digest.update(self._parts[-1].encode())


class Reader:
    """Reads a backup a piece at a time. It is known to be whole only once `is_done`.

    Blank lines and Windows line ends, which mail and editors add, make no difference.
    """

    def __init__(self, file: ChosenFile) -> None:
        if file.size > MOST_BYTES:
            raise BackupError(
                f"That file is too large: it is {-(-file.size // 10**6):,} MB, "
                f"and a backup is at most {MOST_BYTES // 10**6} MB."
            )
        self._file, self._digest = file, sha256()
        self._bytes_read = self._lines_read = self.made = 0
        self._unread = ""
        """The last line so far, which may be unfinished or may be the checksum."""
        self.is_done = False

    @property
    def share_read(self) -> float:
        return min(self._bytes_read / max(self._file.size, 1), 1.0)

    @property
    def checksum(self) -> str:
        return self._digest.hexdigest()

    def next_lines(self) -> Job[list[BackupLine]]:
        """Reads and checks the lines in the next piece of the file.

        Raises BackupError as soon as the file shows that it is no whole backup.
        """
        text = (self._unread + (yield from self._next_piece())).lstrip()
        is_last = self._bytes_read >= self._file.size
        if not self._lines_read and (is_last or len(text) > 100):
            _check_start(text)
        end = len(text.rstrip())
        last = max(text.rfind("\n", 0, end), text.rfind("\r", 0, end)) + 1
        self._unread, lines = text[last:], []
        for line in filter(None, map(str.strip, re.split("[\r\n]", text[:last]))):
            lines += self._read_line(line)
            yield None
        if len(self._unread) > 2 * _LONGEST_LINE:
            raise _unreadable(self._lines_read + 1)
        if is_last:
            self._check_end(self._unread.strip())
        return lines

    def _next_piece(self) -> Job[str]:
        start, self._bytes_read = self._bytes_read, self._bytes_read + PIECE_BYTES
        try:
            piece: str = yield Call(lambda done: self._file.read(start, start + PIECE_BYTES, done))
        except StorageError:
            raise BackupError("The browser couldn’t read that file.") from None
        return piece

    def _read_line(self, line: str) -> list[BackupLine]:
        self._lines_read += 1
        found = []
        match _parsed(line):
            case _ if self._lines_read == 1:
                self.made = _time_made(line)
            case [str(kind), str(key), str(text)] if kind in KINDS and key and key.isprintable():
                found.append(BackupLine(kind, key, text))
            case _:
                raise _unreadable(self._lines_read)
        self._digest.update(f"{line}\n".encode())
        return found

    def _check_end(self, line: str) -> None:
        if not self._lines_read:
            _time_made(line)
        match _parsed(line):
            case {"sha256": checksum} if checksum == self.checksum and self._lines_read:
                self.is_done = True
            case {"sha256": _}:
                raise BackupError("That backup is damaged: it has been changed since it was made.")
            case _:
                raise BackupError(_CUT_SHORT)


def _check_start(text: str) -> None:
    if not text:
        raise BackupError("That file is empty.")
    if not _HEADING.match(text):
        raise BackupError("That file isn’t a Blackjack Coach backup.")


def _time_made(heading: str) -> int:
    match _parsed(heading):
        case {"version": int(version)} if version > BACKUP_VERSION:
            raise BackupError("That backup is from a newer version. Reload to update, then retry.")
        case {"version": 1, "made": int(made)} if 0 <= made <= LATEST_TIME:
            return made
        case None if not heading.endswith("}"):
            raise BackupError(_CUT_SHORT)
    raise _unreadable(1)


def _unreadable(number: int) -> BackupError:
    return BackupError(f"That backup is damaged: line {number:,} can’t be read.")


def _parsed(line: str) -> Any:
    """A line's JSON value, or None if it is unreadable.

    A line with a lone surrogate counts as unreadable, since it can't be hashed.
    """
    with suppress(*UNREADABLE):
        return json.loads(line.encode().decode()) if len(line) <= _LONGEST_LINE else None
    return None
