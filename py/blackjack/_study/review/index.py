"""The index of grades: each grade, the summaries, and lists of rounds by time and by cost.

It is kept in the database so that no screen has to read every round.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

from blackjack._core.odds.work import Work
from blackjack._play.history.reading import LATEST_TIME
from blackjack._play.history.record import Mode
from blackjack._shell.database import REVIEW, Get, Item, Scan, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.review.compact import pack, unpack
from blackjack._study.review.grades import MILLION, Grade
from blackjack._study.review.summary import Summary, Unit, stake_in, unit_of

ALL = "all"
TABLES = (ALL, *Mode)
"""The choices of Review's table filter."""

GRADES = "grade/"
UNREADABLE_ROUNDS = "unreadable/"
SUMMARY_KEYS = tuple(f"summary/{tables}" for tables in TABLES)

_COST_CEILING = 10**6 * MILLION
_PAGE = 1000

T = TypeVar("T")


def latest_first(tables: str) -> str:
    return f"latest/{tables}/"


def costliest_first(tables: str, unit: Unit) -> str:
    return f"costliest/{tables}/{unit}/"


def time_rank(grade: Grade) -> str:
    """Keys sort upwards, so times and costs are counted down from a ceiling."""
    return f"{LATEST_TIME - grade.time:013}/{grade.id}"


def time_in(rank: str) -> int:
    return LATEST_TIME - int(rank[:13])


def cost_rank(grade: Grade, unit: Unit) -> str | None:
    """A key that sorts the costliest round first, or None for a round with no mistake."""
    cost = grade.error_cost * stake_in(grade, unit)
    return f"{_COST_CEILING - cost:013}/{time_rank(grade)}" if cost else None


def list_keys(grade: Grade) -> Iterator[str]:
    """The round's key in each sorted list. The round's id is stored under each."""
    own_unit = unit_of(grade)
    for tables in (ALL, grade.mode):
        yield latest_first(tables) + time_rank(grade)
        for unit in dict.fromkeys((own_unit, "bets") if tables == ALL else (own_unit,)):
            if rank := cost_rank(grade, unit):
                yield costliest_first(tables, unit) + rank


class GradeIndexUpdate:
    """Collects the database writes that add grades to the index or remove them."""

    def __init__(self, summaries: Iterable[str | None] = (None,) * len(TABLES)) -> None:
        self._texts = dict(zip(TABLES, summaries, strict=True))
        self._summaries = {of: Summary() for of, text in self._texts.items() if text is None}
        self._changes: dict[str, str | None] = {}

    def add(self, grade: Grade) -> None:
        self._changes[GRADES + grade.id] = pack(grade)
        self._changes |= dict.fromkeys(list_keys(grade), grade.id)
        self._add_to_summaries(grade, 1)

    def remove(self, grade: Grade) -> None:
        self._changes |= dict.fromkeys((GRADES + grade.id, *list_keys(grade)))
        self._add_to_summaries(grade, -1)

    def _add_to_summaries(self, grade: Grade, sign: int) -> None:
        for tables in (ALL, grade.mode):
            if tables not in self._summaries:
                self._summaries[tables] = Summary(self._texts[tables])
            self._summaries[tables].add(grade, sign)

    def entries(self) -> list[Item]:
        summaries = {f"summary/{of}": one.packed() for of, one in self._summaries.items()}
        return [(REVIEW, key, text) for key, text in (self._changes | summaries).items()]


def each_page(store: str, prefix: str, use: Callable[[list[list[str]]], Work[None]]) -> Job[None]:
    """Passes every key and text under a prefix to `use`, a page at a time."""
    after = ""
    while page := (yield Scan(store, _PAGE, prefix, after)):
        yield from use(page)
        after = page[-1][0]


def stored_result(key: str, shape: type[T], work: Work[T]) -> Job[T]:
    """Runs slow `work` once and stores its result. If the database fails, it is run each time."""
    with suppress(StorageError, *UNREADABLE):
        (text,) = yield Get(REVIEW, [key])
        return unpack(shape, text)
    result = yield from work
    with suppress(StorageError):
        yield Write([(REVIEW, key, pack(result))])
    return result
