"""Long calculations as generators, so that a page can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""A calculation that yields wherever it may be paused or dropped, and returns its result."""


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
