"""The `practice` save. docs/reference/formats.md describes the format."""

from dataclasses import dataclass, field

from blackjack._core.rules.rules_text import RulesText
from blackjack._core.rules.unknown import UnknownValueError
from blackjack._services.cells import CELL_KEYS, CELLS
from blackjack._services.grading.grades import CellInRules
from blackjack._shell.codec import decode
from blackjack._shell.storage.format import Fields, Format, Held
from blackjack._study.drills.practice import CellProgress, Focus, Pace, Practice


@dataclass(frozen=True, slots=True)
class _Save:
    focus: Focus = Focus.ALL
    pace: Pace = Pace.STEADY
    answered: int = 0
    games: dict[RulesText, dict[str, CellProgress]] = field(default_factory=dict)


def _dump(practice: Practice) -> _Save:
    games: dict[RulesText, dict[str, CellProgress]] = {}
    for (cell, rules), record in practice.cells.items():
        games.setdefault(rules, {})[CELL_KEYS[cell]] = record
    return _Save(practice.focus, practice.pace, practice.answered, games)


def _load(save: _Save) -> Practice:
    cells: dict[CellInRules, CellProgress] = {}
    for rules, records in save.games.items():
        if unknown := records.keys() - CELLS.keys():
            raise UnknownValueError(f"the chart has no cell {min(unknown)!r}")
        cells |= {CellInRules(CELLS[key], rules): record for key, record in records.items()}
    return Practice(save.focus, save.pace, save.answered, cells)


def _grouped_by_game(fields: Fields) -> Fields:
    """Up to version 2 there was one table of cells, whose keys had the rules after a "?"."""
    games: dict[RulesText, Fields] = {}
    for key, record in decode(dict[str, dict[str, int | None]], fields.pop("cells", {})).items():
        cell, mark, rules = key.partition("?")
        if mark and not rules:
            raise ValueError(f"{key!r} names no rules")
        games.setdefault(rules, {})[cell] = CellProgress()._asdict() | record
    return fields | {"games": games}


PRACTICE = Format(
    key="practice",
    title="The Strategy drill’s record",
    version=3,
    shape=_Save,
    default=Practice,
    load=_load,
    dump=_dump,
    migrations={2: _grouped_by_game},
    counts=(Held.DRILL_ANSWERS, lambda practice: practice.answered),
)
PAST_PRACTICE = PRACTICE._replace(key="past-practice:", counts=None)
