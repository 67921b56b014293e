"""Writes and reads a backup: all of a device's data in one file, as docs/formats.md describes."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, NamedTuple

from blackjack._core.odds.work import Work
from blackjack._play.games.home_rules import decode_home_rules
from blackjack._play.games.save import decode_games
from blackjack._play.history.reading import LATEST_TIME
from blackjack._shell.database import ROUNDS, UNGRADED, Item
from blackjack._shell.parsing import UNREADABLE
from blackjack._study.drills.results import Drill, decode_results
from blackjack._study.drills.save import decode_progress
from blackjack._study.review.grades import read_grade
from blackjack._study.review.index import GradeIndexUpdate

BACKUP_VERSION = 1
MOST_BYTES = 200_000_000

_FORMAT = "blackjack-coach backup"
_HEADING = re.compile(rf'\s*{{\s*"format":\s*"{_FORMAT}"')
_LINE = re.compile(r"\S[^\r\n]*")
_LONGEST_LINE = 12_000_000
"""No browser stores a longer save."""

_CUT_SHORT = "That backup is cut short: its end is missing. Copy it over again."

_NumberReader = Callable[[dict[str, Any]], int]
"""Reads one number out of a save's fields."""

SAVE, ROUND, GRADE = "save", "round", "grade"


class BackupError(Exception):
    """A backup can't be made or restored. The message is for the player."""


class Backup(NamedTuple):
    made: int
    saves: dict[str, str]
    rounds: dict[str, str]
    grades: dict[str, str]


class Inventory(NamedTuple):
    """How much a device or a backup holds, shown to the player before anything is replaced."""

    rounds: int = 0
    solo_chips: int | None = None
    has_real_table: bool = False
    rooms: int = 0
    hands_practised: int = 0
    own_games: int = 0
    has_course: bool = False
    nights: int = 0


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


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BackupError(
            f"That file is too large: it is {-(-size // 10**6):,} MB, "
            f"and a backup is at most {MOST_BYTES // 10**6} MB."
        )


def read_backup(text: str) -> Work[Backup]:
    """Blank lines and Windows line ends, which mail and editors add, make no difference."""
    if not text.strip():
        raise BackupError("That file is empty.")
    if not _HEADING.match(text):
        raise BackupError("That file isn’t a Blackjack Coach backup.")
    lines = (found[0].rstrip() for found in _LINE.finditer(text))
    heading, line = next(lines), next(lines, "")
    backup, digest = Backup(_time_made(heading), {}, {}, {}), sha256(f"{heading}\n".encode())
    kinds = {SAVE: backup.saves, ROUND: backup.rounds, GRADE: backup.grades}
    for number, following in enumerate(lines, start=2):
        match _parsed(line):
            case [str(kind), str(key), str(stored)] if kind in kinds and key and key.isprintable():
                kinds[kind][key] = stored
            case _:
                raise BackupError(f"That backup is damaged: line {number:,} can’t be read.")
        digest.update(f"{line}\n".encode())
        line = following
        yield
    match _parsed(line):
        case {"sha256": checksum} if checksum == digest.hexdigest():
            return backup
        case {"sha256": _}:
            raise BackupError("That backup is damaged: it has been changed since it was made.")
    raise BackupError(_CUT_SHORT)


def _time_made(heading: str) -> int:
    match _parsed(heading):
        case {"version": int(version)} if version > BACKUP_VERSION:
            raise BackupError("That backup is from a newer version. Reload to update, then retry.")
        case {"version": 1, "made": int(made)} if 0 <= made <= LATEST_TIME:
            return made
        case None if not heading.endswith("}"):
            raise BackupError(_CUT_SHORT)
    raise BackupError("That backup is damaged: line 1 can’t be read.")


def _parsed(line: str) -> Any:
    """None if the line is unreadable, or has a lone surrogate and so can't be hashed."""
    with suppress(*UNREADABLE):
        return json.loads(line.encode().decode()) if len(line) <= _LONGEST_LINE else None
    return None


def database_entries(backup: Backup) -> Work[list[Item]]:
    """A round whose grade is missing or can't be read is graded again."""
    entries: list[Item] = []
    grades = []
    for round_id, text in backup.rounds.items():
        entries.append((ROUNDS, round_id, text))
        try:
            grades.append(read_grade(backup.grades.get(round_id, ""))._replace(id=round_id))
        except UNREADABLE:
            entries.append((UNGRADED, round_id, ""))
        yield
    update = GradeIndexUpdate()
    for grade in sorted(grades, key=lambda one: one.time):
        update.add(grade)
        yield
    return entries + update.entries()


def inventory_of(saves: dict[str, str], rounds: int, solo_chips: _NumberReader) -> Inventory:
    def read(key: str, decode: _NumberReader) -> int | None:
        with suppress(AttributeError, KeyError, *UNREADABLE):
            return decode({k: v for k, v in json.loads(saves[key]).items() if k != "version"})
        return None

    # Until games are saved, the home rules of an earlier release stand for them.
    key, decode = ("games", decode_games) if "games" in saves else ("home-rules", decode_home_rules)
    return Inventory(
        rounds,
        solo_chips=read("solo", solo_chips),
        has_real_table="real-table" in saves,
        rooms=sum(key.startswith("room:") and ":aside:" not in key for key in saves),
        hands_practised=(read("practice", lambda save: decode_progress(save).answered) or 0)
        + (read("drills", _counting_answers) or 0),
        nights=sum(key.startswith("past-night:") and ":aside:" not in key for key in saves)
        + bool(read("night", lambda save: len(save["entries"]))),
        has_course="learning" in saves or "counting" in saves,
        own_games=read(key, lambda save: len(decode(save).own)) or 0,
    )


def _counting_answers(save: dict[str, Any]) -> int:
    """Strategy's answers are counted in its own save, which goes further back."""
    results = decode_results(save)
    return sum(results[drill].score.asked for drill in results if drill is not Drill.STRATEGY)
