"""Reads the index of grades, after grading any rounds that are waiting."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from blackjack._shell.database import REVIEW, UNGRADED, Get, Scan, Size
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.scheduler import Job
from blackjack._study.review.grader import BATCH, grade, reset_index
from blackjack._study.review.grades import Grade, read_grade
from blackjack._study.review.index import ALL, GRADES, SUMMARY_KEYS, TABLES, latest_first, time_in
from blackjack._study.review.summary import Summary

T = TypeVar("T")

BREAK_SECONDS = 3600
"""A longer break between two hands ends a sitting."""
LONGEST_SITTING = 5000

_SITTING_PAGE = 250


class DamagedError(Exception):
    """Part of the index is missing or can't be read."""


def grade_pending(report: Callable[[int], Job[None]]) -> Job[None]:
    """Grades every marked round. `report` gets the number left before each batch, then 0."""
    while True:
        left = yield Size(UNGRADED)
        try:
            yield from report(left)
        except DamagedError:
            yield from reset_index()
            continue
        if not left:
            return
        yield from grade([round_id for round_id, _ in (yield Scan(UNGRADED, BATCH))])


def summary_of(tables: str) -> Job[Summary]:
    (text,) = yield Get(REVIEW, [SUMMARY_KEYS[TABLES.index(tables)]])
    return parse_or_raise(Summary, text)


def grades_of(ids: Sequence[str]) -> Job[list[Grade]]:
    """Leaves out any grade that another tab has just removed."""
    grades = []
    for text in (yield Get(REVIEW, [GRADES + round_id for round_id in ids])):
        if text is not None:
            grades.append(parse_or_raise(read_grade, text))
        yield None
    return grades


def latest_sitting(now: float) -> Job[list[Grade]]:
    """The grades of the current sitting, latest first. There are none after a long break."""
    ids: list[str] = []
    after, later = "", now * 1000
    while len(ids) < LONGEST_SITTING:
        page = yield Scan(REVIEW, _SITTING_PAGE, latest_first(ALL), after)
        for after, round_id in page:
            if later - (later := parse_or_raise(time_in, after)) > BREAK_SECONDS * 1000:
                return (yield from grades_of(ids))
            ids.append(round_id)
        if len(page) < _SITTING_PAGE:
            break
    return (yield from grades_of(ids))


def parse_or_raise(read: Callable[[str], T], text: str | None) -> T:
    if text is None:
        raise DamagedError
    try:
        return read(text)
    except UNREADABLE as error:
        raise DamagedError from error
