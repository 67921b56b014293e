"""Two jobs that several of the study's sections need."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from blackjack._core.odds.work import Work
from blackjack._shell.database import REVIEW, Get, Scan, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.review.compact import pack, unpack

T = TypeVar("T")

_PAGE = 1000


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
