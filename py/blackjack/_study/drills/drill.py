"""What all the drills do alike: time each answer, keep the results, and bring misses back."""

from collections.abc import Callable
from typing import TypeVar

from blackjack._core.counting.systems import HI_LO, System
from blackjack._study.drills.results import (
    RESULTS,
    Asked,
    Drill,
    DrillResults,
    Results,
)
from blackjack._study.drills.save import PRACTICE
from blackjack._study.section import ScreenT, Section, StudyPorts

T = TypeVar("T")


class DrillSection(Section[ScreenT]):
    """Its screen has the field `results`, which is filled in here."""

    drill: Drill

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._saved, self._results = ports.store.saved(PRACTICE), ports.store.saved(RESULTS)
        self._asked_at = 0.0
        super().__init__(ports, changed)
        self.handlers.after = self._change

    def follow(self) -> None:
        self._change()

    @property
    def _own_results(self) -> DrillResults:
        return self._results.value.get(self.drill, DrillResults())

    @property
    def _system(self) -> System:
        return self._settings.value.counting_system

    def _with_system(self, game: str) -> str:
        """For a question that is worth asking again only in the same system."""
        return game if self._system == HI_LO else f"{game} {self._system.text}"

    def _start_timing(self) -> None:
        self._asked_at = self._ports.clock.monotonic()

    @property
    def _seconds_taken(self) -> float:
        return self._ports.clock.monotonic() - self._asked_at

    def _due_miss(self, game: str, read: Callable[[tuple[int, ...]], T | None]) -> T | None:
        """`read` gives None for numbers that are no question, as in a damaged save."""
        due = self._own_results.due(game, self._ports.clock.now())
        return next(filter(None, map(read, due)), None)

    def _record(
        self, asked: Asked | None, seconds: float, *, is_right: bool, is_in_time: bool = True
    ) -> None:
        now = self._ports.clock.now()

        def with_answer(results: Results) -> Results:
            own = results.get(self.drill, DrillResults())
            own = own.after(asked, is_right=is_right, seconds=seconds, now=now)
            return {**results, self.drill: own}

        self._results.update(with_answer)

    def _show(self, screen: ScreenT) -> None:
        super()._show(screen._replace(results=self._own_results))
