"""Reads the index of grades, after grading any rounds that are waiting."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from blackjack._services.figures.figures import Figures
from blackjack._services.grading.grader import BATCH, grade, reset_index
from blackjack._services.grading.grades import Grade, read_grade
from blackjack._services.grading.index import (
    GRADES,
    UNREADABLE_ROUNDS,
    latest_first,
    place_in,
    read_summaries,
    summary_key,
)
from blackjack._services.grading.scope import EVERYTHING, Scope
from blackjack._services.grading.summary import Summary
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import REVIEW, UNGRADED, Get, Scan, Size, Write
from blackjack._shell.scheduler import Job

T = TypeVar("T")
Stored = TypeVar("Stored")

BREAK_SECONDS = 3600
"""A longer break between two hands ends a sitting."""
LONGEST_SITTING = 5000

_FIRST_PAGE, _PAGE = 25, 250


class DamagedError(Exception):
    """Part of the index is missing or can't be read."""


def grade_pending(report: Callable[[int], Job[None]], figures: Figures) -> Job[None]:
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
        yield from grade([round_id for round_id, _ in (yield Scan(UNGRADED, BATCH))], figures)


def summaries_of(scope: Scope) -> Job[tuple[Summary, Summary]]:
    """The summary of every round, and that of the scope, as they stood at one moment."""
    scopes = list({EVERYTHING, scope})
    texts = yield Get(REVIEW, list(map(summary_key, scopes)))
    summaries = parse_or_raise(read_summaries, dict(zip(scopes, texts, strict=True)))
    return summaries[EVERYTHING], summaries[scope]


def first_listed(lists: Iterable[str], limit: int, after: str) -> Job[list[str]]:
    """The ids of the rounds that come next after a rank, in these lists taken together."""
    listed: list[tuple[str, str]] = []
    for prefix in lists:
        listed += [(rank, one) for rank, one in (yield Scan(REVIEW, limit, prefix, after))]
    return [round_id for _, round_id in sorted(listed)[:limit]]


def grades_of(ids: Sequence[str]) -> Job[list[Grade]]:
    """The grades of these rounds, less any that another tab has just removed."""
    grades = []
    for text in (yield Get(REVIEW, [GRADES + round_id for round_id in ids])):
        if text is not None:
            grades.append(parse_or_raise(read_grade, text))
        yield None
    return grades


def latest_sitting(now: float) -> Job[list[Grade]]:
    """The grades of the current sitting, latest first. There are none after a long break."""
    grades: list[Grade] = []
    after, later, read = "", now * 1000, 0
    while read < LONGEST_SITTING:
        wanted = min(max(read, _FIRST_PAGE), _PAGE)
        page = yield Scan(REVIEW, wanted, latest_first(), after)
        for one in (yield from grades_of([round_id for _, round_id in page])):
            if abs(later - one.time) <= BREAK_SECONDS * 1000:
                grades.append(one)
                later = one.time
            elif grades or one.time < later:  # A round dated ahead of the clock ends no sitting.
                return grades
        if len(page) < wanted:
            break
        after, read = page[-1][0], read + len(page)
    return grades[:LONGEST_SITTING]


def retry_unreadable(most: int) -> Job[None]:
    """Has the rounds that couldn't be read graded again, since a newer release may have come."""
    if found := (yield Scan(REVIEW, most, UNREADABLE_ROUNDS)):
        yield Write([(UNGRADED, round_id, "") for round_id, _ in found])


def grades_since(place: int, most: int) -> Job[list[Grade]]:
    """The latest grades of rounds after a place in the order of play, latest first."""
    ids: list[str] = []
    after = ""
    while len(ids) < most and (page := (yield Scan(REVIEW, _PAGE, latest_first(), after))):
        newer = [round_id for rank, round_id in page if parse_or_raise(place_in, rank) > place]
        ids, after = ids + newer, page[-1][0]
        if len(newer) < len(page):
            break
    return (yield from grades_of(ids[:most]))


def parse_or_raise(read: Callable[[Stored], T], stored: Stored) -> T:
    try:
        return read(stored)
    except UNREADABLE as error:
        raise DamagedError from error
