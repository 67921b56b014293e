"""Reads how the player has done at the tables, so that the Strategy drill can ask about misses."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from blackjack._core.odds.chart import Cell
from blackjack._core.rules.ruleset import Rules
from blackjack._services.figures.figures import Figures
from blackjack._services.grading import queries
from blackjack._services.grading.grader import BATCH
from blackjack._services.grading.grades import game_of
from blackjack._services.grading.scope import Scope
from blackjack._services.grading.summary import MoveTotals
from blackjack._services.mastery.from_tables import take_in_rounds
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.store import Store
from blackjack._study.drills.practice import TableMisses
from blackjack._study.drills.save import PRACTICE


class TableRecord(NamedTuple):
    cells: Mapping[Cell, MoveTotals]
    """The moves made in each cell of one game's chart."""
    misses: TableMisses


class _BacklogError(Exception):
    """There are too many ungraded rounds to wait for."""


def read_table_record(store: Store, figures: Figures, rules: Rules) -> Job[TableRecord]:
    """The player's record, which is empty if the database can't be read.

    It waits for one batch of rounds to be graded, but not for a backlog. If every round is graded,
    it also brings the drill's own record and the player's mastery up to date.
    """
    record = TableRecord({}, {})

    def read(ungraded: int) -> Job[None]:
        nonlocal record
        if 0 < ungraded <= BATCH:
            return
        everything, in_game = yield from queries.summaries_of(Scope(game=game_of(rules)))
        record = TableRecord(in_game.cells, everything.misses)
        if ungraded:
            raise _BacklogError
        store.saved(PRACTICE).update(lambda practice: practice.capped_at(everything.misses))
        yield from take_in_rounds(store)

    with suppress(StorageError, _BacklogError):
        yield from queries.grade_pending(read, figures)
    return record
