"""How practice has gone, and when each miss comes back. docs/formats.md describes the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from blackjack._odds.chart import ROWS, UPCARDS, Cell
from blackjack._review.grades import Millionths
from blackjack._review.summary import Moves

PRACTICE_VERSION = 1

_LARGEST = 10**15 - 1
_DAY = 24 * 3600
WAITS = (0, 600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY)
"""Seconds until a hand comes back: after a miss, and after each right answer since."""
HANDS_BETWEEN = 3
"""So that even a fresh miss has to be recalled, not just repeated."""

CELLS = {f"{row.kind}:{row.number}:{up}": Cell(row, up) for row in ROWS for up in UPCARDS}
KEYS = {cell: key for key, cell in CELLS.items()}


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


@dataclass(frozen=True, slots=True)
class Drilled:
    asked: int = 0
    lost: Millionths = 0
    table_errors: int = 0
    """How many had been made at the tables when it was last asked."""
    step: int | None = None
    """Its place in `WAITS`, while it is coming back."""
    due: int = 0
    last_asked: int = 0
    """As `Progress.answered` counts."""


@dataclass(frozen=True, slots=True)
class Progress:
    focus: Focus = Focus.ALL
    pace: Pace = Pace.STEADY
    answered: int = 0
    cells: dict[str, Drilled] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.answered <= _LARGEST:
            raise ValueError("an impossible number of answers")
        for key, one in self.cells.items():
            numbers = (one.asked, one.lost, one.table_errors, one.step or 0, one.due)
            sound = 0 <= min(numbers) <= max(numbers) <= _LARGEST and (one.step or 0) < len(WAITS)
            if key not in CELLS or not sound:
                raise ValueError(f"{key!r} has an impossible record")

    def of(self, cell: Cell) -> Drilled:
        return self.cells.get(KEYS[cell], _NEVER)

    def table_misses(self, at_tables: Mapping[Cell, Moves]) -> list[Cell]:
        """Those got wrong at a table since they were last asked, the costliest first."""
        fresh = [
            cell
            for cell, moves in at_tables.items()
            if cell in KEYS and moves.errors > self.of(cell).table_errors
        ]
        return sorted(fresh, key=lambda cell: -at_tables[cell].lost)

    def due(self, now: float) -> list[Cell]:
        """The freshest misses first, so that a backlog can't keep them waiting."""
        ready = [
            (one.step, one.due, key)
            for key, one in self.cells.items()
            if one.step is not None
            and one.due <= now
            and self.answered - one.last_asked >= HANDS_BETWEEN
        ]
        return [CELLS[key] for *_, key in sorted(ready)]

    def after(
        self, cell: Cell, lost: Millionths, missed: bool, table_errors: int, now: float
    ) -> "Progress":
        old, answered = self.of(cell), min(self.answered + 1, _LARGEST)
        step, due = old.step, old.due
        if missed:
            step = 0
        elif table_errors > old.table_errors:
            step = 1
        elif step is not None and due <= now:  # Right ahead of its time shows little.
            step = step + 1 if step + 1 < len(WAITS) else None
        if step is not None and (step != old.step or due <= now):
            due = int(now) + WAITS[step]
        asked, lost, table_errors = (
            min(number, _LARGEST) for number in (old.asked + 1, old.lost + lost, table_errors)
        )
        new = Drilled(asked, lost, table_errors, step, due, answered)
        return replace(self, answered=answered, cells={**self.cells, KEYS[cell]: new})


_NEVER = Drilled()
