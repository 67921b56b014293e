"""Long calculations as generators, so that a page can run them a slice at a time."""

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""A calculation that yields wherever it may be paused or dropped, and returns its result."""

ShowProgress = Callable[[float], None]
"""A function that long work tells the share of it that is done."""

_BATCH = 400


def unwatched(_share: float) -> None:
    """The `ShowProgress` for work whose progress no one sees."""


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """Cuts a long loop into runs that are short enough to do between two pauses."""
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield batch
