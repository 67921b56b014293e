"""What makes a drill a step of the counting course."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack._core.counting.systems import System
from blackjack._counting.course.course import update_standing
from blackjack._shell.settings import Settings
from blackjack._shell.storage.store import Store


class CountingStep(NamedTuple):
    """A drill's place in the counting course."""

    title: str
    about: str
    goal: int
    """The right answers in a row that pass it."""
    goal_words: str = ""
    """What the goal is called, if it is more than answers in a row."""
    is_needed: Callable[[Settings], bool] = lambda _settings: True
    """Whether it is part of this player's course."""
    needs_plan: bool = False

    def count_answer(self, store: Store, system: System, drill: str, *, is_right: bool) -> None:
        """Lengthens or ends the player's run of right answers."""
        update_standing(store, system, lambda old: old.after(drill, self.goal, is_right=is_right))
