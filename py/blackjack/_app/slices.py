"""Running long calculations between taps."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from blackjack._app.ports import Clock
from blackjack._odds.work import Work

SLICE_SECONDS = 0.004


class Calculations:
    """Results by question. An answer can only be looked up by the question it answers."""

    def __init__(self, clock: Clock, finished: Callable[[], None]) -> None:
        self._clock, self._finished = clock, finished
        self._running: dict[Hashable, Work[Any]] = {}
        self._results: dict[Hashable, Any] = {}
        self._scheduled = False

    def want(self, questions: Mapping[Hashable, Callable[[], Work[Any]]]) -> None:
        """Works on these, in order, and drops all other work and results."""
        self._results = {key: self._results[key] for key in questions if key in self._results}
        self._running = {
            key: self._running.get(key) or start()
            for key, start in questions.items()
            if key not in self._results
        }
        self._schedule()

    def result(self, question: Hashable) -> Any:
        """None until it is ready."""
        return self._results.get(question)

    def _schedule(self) -> None:
        if self._running and not self._scheduled:
            self._scheduled = True
            self._clock.call_later(0, self._run_slice)

    def _run_slice(self) -> None:
        self._scheduled = False
        if not self._running:
            return
        question, work = next(iter(self._running.items()))
        deadline = self._clock.now() + SLICE_SECONDS
        try:
            while self._clock.now() < deadline:
                next(work)
        except StopIteration as done:
            del self._running[question]
            self._results[question] = done.value
            self._finished()
        self._schedule()
