"""A drill whose answers also count towards the counting course."""

from blackjack._counting.course.course import update_standing
from blackjack._study.drills.drill import DrillSection
from blackjack._study.drills.results import Asked
from blackjack._study.section import ScreenT


class CountingSection(DrillSection[ScreenT]):
    def _record(
        self, asked: Asked | None, seconds: float, *, is_right: bool, is_in_time: bool = True
    ) -> None:
        counts = is_right and is_in_time
        update_standing(
            self._ports.store, self._system, lambda old: old.after(self.drill, is_right=counts)
        )
        super()._record(asked, seconds, is_right=is_right)
