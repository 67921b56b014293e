"""Takes the player's unaided moves at the tables into their mastery, once they are graded."""

from contextlib import suppress

from blackjack._services.cells import CELL_KEYS
from blackjack._services.figures.figures import Figures
from blackjack._services.grading import queries
from blackjack._services.grading.grades import Grade, GradedMove
from blackjack._services.history.record import Chooser
from blackjack._services.mastery.mastery import Mastery
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.history_count import HISTORY_COUNT
from blackjack._shell.storage.store import Store

MOST_ROUNDS = 1000
"""Of a longer history, only the latest are taken in."""

_ROUNDS_REMEMBERED = 5
_NO_CELL = "insurance"


def catch_up(store: Store, figures: Figures) -> Job[None]:
    """Grades any waiting rounds, and takes them into the mastery.

    Without the database, the course goes on with what it has.
    """

    def once_graded(ungraded: int) -> Job[None]:
        if not ungraded:
            yield from take_in_rounds(store)

    with suppress(StorageError):
        yield from queries.grade_pending(once_graded, figures)


def take_in_rounds(store: Store) -> Job[None]:
    """Takes the rounds that were graded since last time into the mastery.

    Call it only when no round is waiting for its grade, or that one would be passed over.
    """
    before = (saved := store.saved(LEARNING)).value
    # A release that went by the clock alone may have left `tables_read` far ahead.
    store.saved(HISTORY_COUNT).update(lambda count: count.reaching(before.tables_read))
    grades = yield from queries.grades_since(before.tables_read, MOST_ROUNDS)
    mastery = before.mastery
    for grade in reversed(grades):
        if grade.id not in before.rounds_read:
            mastery = _with_round(mastery, grade)
        yield None
    if grades:
        latest = tuple(dict.fromkeys((*(one.id for one in grades), *before.rounds_read)))
        read = before._replace(
            mastery=mastery, tables_read=grades[0].place, rounds_read=latest[:_ROUNDS_REMEMBERED]
        )
        # If the save has changed meanwhile, these rounds wait for the next visit.
        saved.update(lambda stored: read if stored == before else stored)


def _with_round(mastery: Mastery, grade: Grade) -> Mastery:
    for made in grade.choices:
        if made.chooser is Chooser.UNAIDED and (use := made.rule):
            mastery = mastery.after(use, grade.time / 1000)
            if not use.is_right:
                cell = CELL_KEYS[made.cell] if isinstance(made, GradedMove) else _NO_CELL
                mastery = mastery.with_fields(use.key, table_miss=cell)
    return mastery
