"""Grades the recorded rounds in the background, and keeps the index of grades up to date.

A table stores a round and marks it as ungraded in the same write, so no round can miss its grade.
Grading is a job: a generator that runs a slice at a time, so that the page stays responsive, and
that yields a request whenever it needs the database. One write then stores the grades, updates
the summaries and clears the marks. That write goes through only if all that the job read is still
unchanged, so two tabs can grade at once: the slower one writes nothing, and no round counts twice.
The index holds nothing that can't be worked out from the rounds. If it is missing or damaged,
`reset_index` empties it and marks every round as ungraded again.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple

from blackjack._core.coach.count import FULL_SHOE_VALUE
from blackjack._core.odds.round_value import round_value
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._play.history.reading import read_record
from blackjack._shell.database import REVIEW, ROUNDS, UNGRADED, Database, Get, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import Clock, StorageError
from blackjack._shell.scheduler import Job, Sleep, Worker
from blackjack._study.review import index
from blackjack._study.review.grades import MILLION, Grade, read_grade
from blackjack._study.review.grading import grade_round

BATCH = 20

_QUIET_SECONDS = 3.0
_REST_SECONDS = 0.02
"""The pause between slices, which leaves most of the time to the table's coach."""


class Grader:
    """Grades a table's new rounds once play pauses, or once a whole batch is waiting."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._clock, self._worker = clock, Worker(clock, database, _REST_SECONDS)
        self._waiting: dict[str, None] = {}
        self._last_noted = 0.0

    def note(self, round_id: str) -> None:
        self._waiting[round_id], self._last_noted = None, self._clock.now()
        if not self._worker.is_busy:
            self._worker.start(self._work())

    def _work(self) -> Job[None]:
        while self._waiting:
            wait = self._last_noted + _QUIET_SECONDS - self._clock.now()
            if wait > 0 and len(self._waiting) < BATCH:
                yield Sleep(wait)
                continue
            batch, self._waiting = list(self._waiting), {}
            with suppress(StorageError):  # The rounds stay marked, and Review reports the fault.
                yield from grade(batch)


def grade(ids: Sequence[str]) -> Job[None]:
    """Grades these rounds. Nothing is written if another tab changes them or the index first."""
    texts = yield Get(ROUNDS, ids)
    grades: dict[str, Grade | None] = {}
    for round_id, text in zip(ids, texts, strict=True):
        if text is not None:
            grades[round_id] = yield from _grade_of(round_id, text)
    if not (yield from _store_grades(ids, texts, grades)):
        yield from reset_index()
        yield from _store_grades(ids, texts, grades)


def _store_grades(
    ids: Sequence[str], texts: list[str | None], grades: dict[str, Grade | None]
) -> Job[bool]:
    """Returns False if the summaries are missing, or if they or the old grades are damaged."""
    keys = [*index.SUMMARY_KEYS, *(index.GRADES + round_id for round_id in ids)]
    found = yield Get(REVIEW, keys)
    summaries, old = found[: len(index.SUMMARY_KEYS)], found[len(index.SUMMARY_KEYS) :]
    if None in summaries:
        return False
    update = index.GradeIndexUpdate(summaries)
    try:
        for text in old:
            if text is not None:
                update.remove(read_grade(text))
        for new in filter(None, grades.values()):
            update.add(new)
    except UNREADABLE:
        return False
    entries = update.entries()
    for round_id in ids:
        unreadable = "" if round_id in grades and not grades[round_id] else None
        entries.append((UNGRADED, round_id, None))
        entries.append((REVIEW, index.UNREADABLE_ROUNDS + round_id, unreadable))
    read = [(ROUNDS, *one) for one in zip(ids, texts, strict=True)]
    yield Write(entries, read + [(REVIEW, *one) for one in zip(keys, found, strict=True)])
    return True


def _grade_of(round_id: str, text: str) -> Job[Grade | None]:
    try:
        record = read_record(text)._replace(id=round_id)
    except UNREADABLE:
        return None
    rules, value = record.rules, FULL_SHOE_VALUE
    if rules != HOUSE_RULES:
        key = f"value/{','.join(map(str, astuple(rules)))}"
        value = (yield from index.stored_result(key, int, _value_of(rules))) / MILLION
    return (yield from grade_round(record, value))


def _value_of(rules: Rules) -> Work[int]:
    return round((yield from round_value(full_shoe(rules.decks), rules)) * MILLION)


def reset_index() -> Job[None]:
    """Empties the index and marks every round, including any stored before marks existed."""
    entries = index.GradeIndexUpdate().entries()

    def mark(page: list[list[str]]) -> Work[None]:
        entries.extend((UNGRADED, round_id, "") for round_id, _ in page)
        yield

    # If another tab grades meanwhile, its round could be missed. This summary would show that.
    (before,) = yield Get(REVIEW, index.SUMMARY_KEYS[:1])
    yield from index.each_page(ROUNDS, "", mark)
    yield Write(entries, [(REVIEW, index.SUMMARY_KEYS[0], before)], emptied_first=[REVIEW])
