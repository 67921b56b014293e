"""Where grades and their sums lie in the database, so that no screen has to read them all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import astuple
from typing import TypeVar

from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Rules
from blackjack._play.history.reading import LATEST_TIME
from blackjack._play.history.record import Mode
from blackjack._shell.database import REVIEW, Get, Scan, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.review.compact import pack, unpack
from blackjack._study.review.grades import WHOLE, Grade
from blackjack._study.review.summary import Summary, Unit, stake_in, unit_of

ALL = "all"
TABLES = (ALL, *Mode)
"""What Review can be narrowed to."""

GRADES = "grade/"
UNREADABLE_ROUNDS = "unreadable/"
SUMMARY_KEYS = tuple(f"summary/{tables}" for tables in TABLES)

_COST_CEILING = 10**6 * WHOLE

T = TypeVar("T")

_PAGE = 1000


def latest_first(tables: str) -> str:
    return f"latest/{tables}/"


def costliest_first(tables: str, unit: Unit) -> str:
    return f"costliest/{tables}/{unit}/"


def rules_key(rules: Rules) -> str:
    return ",".join(map(str, astuple(rules)))


def time_rank(grade: Grade) -> str:
    """Keys sort upwards, so times and costs are counted down from a ceiling."""
    return f"{LATEST_TIME - grade.time:013}/{grade.id}"


def time_in(rank: str) -> int:
    return LATEST_TIME - int(rank[:13])


def cost_rank(grade: Grade, unit: Unit) -> str | None:
    """None for a round with no mistake."""
    cost = grade.errors * stake_in(grade, unit)
    return f"{_COST_CEILING - cost:013}/{time_rank(grade)}" if cost else None


def list_keys(grade: Grade) -> Iterator[str]:
    """Each holds the round's id."""
    own_unit = unit_of(grade)
    for tables in (ALL, grade.mode):
        yield latest_first(tables) + time_rank(grade)
        for unit in dict.fromkeys((own_unit, "bets") if tables == ALL else (own_unit,)):
            if rank := cost_rank(grade, unit):
                yield costliest_first(tables, unit) + rank


class GradeIndexUpdate:
    """The changes to the store that come of adding grades and taking them out."""

    def __init__(self, summaries: Iterable[str | None] = (None,) * len(TABLES)) -> None:
        self._texts = dict(zip(TABLES, summaries, strict=True))
        self._summaries: dict[str, Summary] = {}
        self._changes: dict[str, str | None] = {}

    def add(self, grade: Grade) -> None:
        self._changes[GRADES + grade.id] = pack(grade)
        self._changes |= dict.fromkeys(list_keys(grade), grade.id)
        self._sum(grade, 1)

    def remove(self, grade: Grade) -> None:
        self._changes |= dict.fromkeys((GRADES + grade.id, *list_keys(grade)))
        self._sum(grade, -1)

    def _sum(self, grade: Grade, sign: int) -> None:
        for tables in (ALL, grade.mode):
            if tables not in self._summaries:
                self._summaries[tables] = Summary(self._texts[tables])
            self._summaries[tables].add(grade, sign)

    def changes(self) -> dict[str, str | None]:
        blank = {tables: Summary() for tables, text in self._texts.items() if text is None}
        summaries = blank | self._summaries
        return self._changes | {f"summary/{of}": one.packed() for of, one in summaries.items()}


def each_page(store: str, prefix: str, use: Callable[[list[list[str]]], Work[None]]) -> Job[None]:
    """Hands over all that is under a prefix, some keys and texts at a time."""
    after = ""
    while page := (yield Scan(store, _PAGE, prefix, after)):
        yield from use(page)
        after = page[-1][0]


def remembered(key: str, shape: type[T], work: Work[T]) -> Job[T]:
    """The result of seconds of work that is the same each time. It needs no database."""
    with suppress(StorageError, *UNREADABLE):
        (text,) = yield Get(REVIEW, [key])
        return unpack(shape, text)
    result = yield from work
    with suppress(StorageError):
        yield Write([(REVIEW, key, pack(result))])
    return result
