"""Running long work between taps, in slices so short that the page never stalls.

No Python here is async, so a job is a generator. It yields None wherever it may be paused, a
`Sleep` to wait, a `Call` to the browser, or a request for the database. The `Worker`
resumes it with the answer.
"""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from blackjack._shell.database import Database, DatabaseRequest
from blackjack._shell.ports import Clock, StorageError

T = TypeVar("T")

SLICE_SECONDS = 0.004


class Sleep(NamedTuple):
    seconds: float


class Call(NamedTuple):
    """Calls a function that later gives its answer to a callback, or None for a failure."""

    start: Callable[[Callable[[Any], None]], None]


_Wanted = DatabaseRequest | Sleep | Call | None

Job = Generator[_Wanted, Any, T]
"""A failed request or call raises StorageError in the job, at the `yield` that made it."""


class Worker:
    """Runs one job at a time, in slices."""

    def __init__(self, clock: Clock, database: Database | None = None, rest: float = 0) -> None:
        """Makes an idle worker.

        `rest` is the seconds between slices. Only jobs that make requests need a database.
        """
        self._database, self._clock, self._rest_seconds = database, clock, rest
        self._job: Job[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, job: Job[None]) -> None:
        """Starts a job, and drops any that is running."""
        self._job = job
        self._clock.call_later(0, partial(self._run, job, job.__next__))

    def stop(self) -> None:
        self._job = None

    def _run(self, job: Job[None], resume: Callable[[], _Wanted]) -> None:
        if job is not self._job:
            return
        deadline = self._clock.monotonic() + SLICE_SECONDS
        try:
            wanted = resume()
            while wanted is None and self._clock.monotonic() < deadline:
                wanted = next(job)
        except BaseException as end:
            self._job = None if job is self._job else self._job
            if isinstance(end, StopIteration):
                return
            raise
        if wanted is None or isinstance(wanted, Sleep):
            pause = wanted.seconds if wanted else self._rest_seconds
            self._clock.call_later(pause, partial(self._run, job, job.__next__))
        elif isinstance(wanted, Call):
            wanted.start(partial(self._answer, job))
        elif self._database:
            self._database.ask(wanted, partial(self._answer, job))

    def _answer(self, job: Job[None], answer: Any) -> None:
        self._run(job, lambda: job.throw(StorageError()) if answer is None else job.send(answer))
