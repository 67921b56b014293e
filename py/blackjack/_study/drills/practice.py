"""The Strategy drill's record of each cell of the chart, and the drills' options."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.figures import Millionths
from blackjack._core.rules.rules_text import RulesText, rules_in
from blackjack._services.cells import CELL_KEYS
from blackjack._services.grading.grades import CellInRules
from blackjack._services.grading.summary import MoveTotals
from blackjack._study.drills.schedule import HANDS_BETWEEN, WAITS, is_due, rescheduled

_LARGEST = 10**15 - 1

TableMisses = Mapping[CellInRules, MoveTotals]
"""The mistakes and blunders made at the tables."""


class Focus(StrEnum):
    ALL = "all"
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Pace(StrEnum):
    SLOW = "slow"
    STEADY = "steady"
    QUICK = "quick"
    FAST = "fast"


class CellProgress(NamedTuple):
    """The player's record in one cell of the chart."""

    asked: int = 0
    lost: Millionths = 0
    table_errors: int = 0
    """How many errors the player had made in this cell at the tables when it was last asked."""
    step: int | None = None
    """The cell's place in `WAITS`, or None if it is not due to come back."""
    due: int = 0
    last_asked: int = 0
    """The value of `Practice.answered` when the cell was last asked."""

    def plus(self, other: "CellProgress") -> "CellProgress":
        """Joins two records of one cell. The later one says when it comes back."""
        later = max(self, other, key=lambda one: one.last_asked)
        asked, lost = self.asked + other.asked, self.lost + other.lost
        return later._replace(asked=min(asked, _LARGEST), lost=min(lost, _LARGEST))


_NEVER_ASKED = CellProgress()


@dataclass(frozen=True, slots=True)
class Practice:
    """All that the `practice` save holds."""

    focus: Focus = Focus.ALL
    pace: Pace = Pace.STEADY
    answered: int = 0
    cells: dict[CellInRules, CellProgress] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.answered <= _LARGEST:
            raise ValueError("an impossible number of answers")
        for key, one in self.cells.items():
            numbers = (one.asked, one.lost, one.table_errors, one.step or 0, one.due)
            in_range = 0 <= min(numbers) <= max(numbers) <= _LARGEST
            rules_in(key.rules)  # Raises ValueError for rules that can't be read.
            if not in_range or (one.step or 0) >= len(WAITS):
                raise ValueError(f"{key} has an impossible record")

    def of(self, cell: CellInRules) -> CellProgress:
        return self.cells.get(cell, _NEVER_ASKED)

    def in_game(self, rules: RulesText) -> "Practice":
        return replace(self, cells={k: one for k, one in self.cells.items() if k.rules == rules})

    def plus(self, other: "Practice") -> "Practice":
        """Adds the records of another's cells."""
        added = {key: one.plus(self.of(key)) for key, one in other.cells.items()}
        return replace(self, cells=self.cells | added)

    def table_misses(self, misses: TableMisses, rules: RulesText) -> list[CellInRules]:
        """The cells missed under these rules since they were last asked, the costliest first."""
        own = (one for one in misses if one.rules == rules and one.cell in CELL_KEYS)
        fresh = (one for one in own if misses[one].errors > self.of(one).table_errors)
        return sorted(fresh, key=lambda one: -misses[one].lost)

    def capped_at(self, misses: TableMisses) -> "Practice":
        """Lowers each `table_errors` to the errors on record, or a new one would pass for old.

        It can be too high because a hand was undone, or because version 1 counted all rules as one.
        """
        cells = dict(self.cells)
        for key, one in self.cells.items():
            if (errors := misses.get(key, MoveTotals()).errors) < one.table_errors:
                cells[key] = one._replace(table_errors=errors)
        return self if cells == self.cells else replace(self, cells=cells)

    def due(self, now: float, rules: RulesText) -> list[CellInRules]:
        """The cells that are due, freshest misses first, so that a backlog can't delay those."""
        ready = [
            (one.step, one.due, key)
            for key, one in self.cells.items()
            if key.rules == rules
            and one.step is not None
            and is_due(one.step, one.due, now)
            and self.answered - one.last_asked >= HANDS_BETWEEN
        ]
        return [key for *_, key in sorted(ready)]

    def after(
        self, cell: CellInRules, lost: Millionths, missed: bool, table_errors: int, now: float
    ) -> "Practice":
        old, answered = self.of(cell), min(self.answered + 1, _LARGEST)
        step, due = rescheduled(old.step, old.due, missed=missed, now=now)
        if not missed and table_errors > old.table_errors:
            is_waiting = old.step == 1 and not is_due(1, old.due, now)
            step, due = 1, old.due if is_waiting else int(now) + WAITS[1]
        asked, lost, table_errors = (
            min(number, _LARGEST) for number in (old.asked + 1, old.lost + lost, table_errors)
        )
        new = CellProgress(asked, lost, table_errors, step, due, answered)
        return replace(self, answered=answered, cells={**self.cells, cell: new})
