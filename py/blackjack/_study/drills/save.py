"""The player's progress as it is stored. docs/formats.md describes the format."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from blackjack._core.rules.rules_text import RulesText
from blackjack._shell.parsing import parse_strict
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import LONGEST_SAVE, StoredValue
from blackjack._study.cells import CELL_KEYS, CELLS
from blackjack._study.drills.progress import CellProgress, Focus, Pace, Progress
from blackjack._study.review.grades import CellInRules

PRACTICE_VERSION = 3

_ROOM_FOR_GAMES = LONGEST_SAVE - 1000
_FIELDS = ("asked", "lost", "table_errors", "step", "due", "last_asked")


@dataclass(frozen=True, slots=True)
class _Save:
    focus: Focus = Focus.ALL
    pace: Pace = Pace.STEADY
    answered: int = 0
    cells: dict[str, CellProgress] = field(default_factory=dict)
    """Of versions 1 and 2."""


def stored_progress(storage: Storage, clock: Clock) -> StoredValue[Progress]:
    return StoredValue(
        storage, clock, "practice", PRACTICE_VERSION, Progress(), _encode, decode_progress
    )


def _encode(progress: Progress) -> dict[str, Any]:
    """If the save would be too long, it forgets the games that were practised longest ago."""
    games: dict[RulesText, dict[str, list[int | None]]] = defaultdict(dict)
    latest_first = sorted(progress.cells.items(), key=lambda item: -item[1].last_asked)
    for (cell, rules), record in latest_first:
        games[rules][CELL_KEYS[cell]] = [getattr(record, name) for name in _FIELDS]
    while len(json.dumps(games)) > _ROOM_FOR_GAMES:
        games.popitem()
    choices = {"focus": progress.focus, "pace": progress.pace}
    return {**choices, "answered": progress.answered, "games": games}


def decode_progress(fields: dict[str, Any]) -> Progress:
    """Reads any version. Raises one of `UNREADABLE`."""
    save = parse_strict(_Save, {name: one for name, one in fields.items() if name != "games"})
    cells = {}
    for key, record in save.cells.items():
        cell, mark, rules = key.partition("?")
        if mark and not rules:
            raise ValueError(f"{key!r} names no rules")
        cells[_cell_in(cell, rules)] = record
    for rules, records in _table(fields.get("games", {})).items():
        cells |= {_cell_in(key, rules): _record(one) for key, one in _table(records).items()}
    return Progress(save.focus, save.pace, save.answered, cells)


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TypeError("a JSON object was expected")
    return value


def _cell_in(key: str, rules: RulesText) -> CellInRules:
    if key not in CELLS:
        raise ValueError(f"the chart has no cell {key!r}")
    return CellInRules(CELLS[key], rules)


def _record(numbers: Any) -> CellProgress:
    """Checked by hand, since a save can hold too many of these for dacite."""
    fields = dict(zip(_FIELDS, numbers, strict=True))
    if any(type(n) is not int and (name, n) != ("step", None) for name, n in fields.items()):
        raise TypeError("a cell's record holds whole numbers")
    return CellProgress(**fields)
