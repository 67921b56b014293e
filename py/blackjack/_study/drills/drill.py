"""What all the drills do alike: time each answer, keep the results, and bring misses back."""

from collections.abc import Callable
from typing import Any, TypeVar

from blackjack._core.counting.systems import HI_LO, System
from blackjack._shell.notices import DISMISS, SET_ASIDE
from blackjack._shell.stored_value import StoredValue, dismiss_notices, notices_of, set_newer_aside
from blackjack._study.counting_course.course import StoredStandings
from blackjack._study.drills.progress import Progress
from blackjack._study.drills.results import Asked, Drill, DrillResults, stored_results
from blackjack._study.section import ScreenT, Section, StudyPorts

T = TypeVar("T")


class DrillSection(Section[ScreenT]):
    """Its screen has the fields `results` and `notices`, which are filled in here."""

    drill: Drill

    def __init__(
        self, ports: StudyPorts, changed: Callable[[], None], saved: StoredValue[Progress]
    ) -> None:
        self._saved, self._results = saved, stored_results(ports.storage, ports.clock)
        self._standings = StoredStandings(ports.storage, ports.clock)
        self._saves: list[StoredValue[Any]] = [saved, self._results, self._standings]
        self._asked_at = 0.0
        super().__init__(ports, changed)
        self.handlers.on(DISMISS, lambda: dismiss_notices(self._saves))
        self.handlers.on(SET_ASIDE, lambda: set_newer_aside(self._saves))
        self.handlers.before, self.handlers.after = saved.load, self._change

    @property
    def _own_results(self) -> DrillResults:
        return self._results.load().get(self.drill, DrillResults())

    @property
    def _system(self) -> System:
        return self._settings.load().counting_system

    def _with_system(self, game: str) -> str:
        """For a question that is worth asking again only in the same system."""
        return game if self._system == HI_LO else f"{game} {self._system.text}"

    def _start_timing(self) -> None:
        self._asked_at = self._ports.clock.now()

    @property
    def _seconds_taken(self) -> float:
        return self._ports.clock.now() - self._asked_at

    def _due_miss(self, game: str, read: Callable[[tuple[int, ...]], T | None]) -> T | None:
        """`read` gives None for numbers that are no question, as in a damaged save."""
        due = self._own_results.due(game, self._ports.clock.now())
        return next(filter(None, map(read, due)), None)

    def _record(
        self, asked: Asked | None, seconds: float, *, is_right: bool, is_in_time: bool = True
    ) -> None:
        system, standings = self._system, self._standings
        standings.put(
            system, standings.of(system).after(self.drill, is_right=is_right and is_in_time)
        )
        now = self._ports.clock.now()
        results = self._own_results.after(asked, is_right=is_right, seconds=seconds, now=now)
        self._results.save({**self._results.value, self.drill: results})

    def _show(self, screen: ScreenT) -> None:
        results = self._own_results
        super()._show(screen._replace(results=results, notices=notices_of(self._saves)))
