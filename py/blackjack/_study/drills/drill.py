"""What a drill is: a value that says how to ask a question, judge its answer and draw it.

`runner.py` does the rest for every drill. It times the answers, keeps the results and brings misses
back. A question holds all that is needed to judge and draw it. `ask`, `judge` and `Recall.read` may
each give a job in place of their result, if they have slow work to do.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from htpy import Element, Node

from blackjack._core.counting.systems import HI_LO, System
from blackjack._services.games.games import NamedGame
from blackjack._shell.intents import Intent, IntentWith
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import SETTINGS, Settings
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.store import Store
from blackjack._study.drills.results import DrillResults
from blackjack._study.quiz import NUMBER
from blackjack._study.section import StudyPorts

Q = TypeVar("Q")
"""A drill's question."""
A = TypeVar("A")
"""An answer to it."""


class DrillContext(NamedTuple, Generic[Q]):
    """What a question is asked and judged with."""

    ports: StudyPorts
    system: System
    """The player's counting system when the question was asked."""
    last: Q | None
    """The question before, which may be from an earlier visit."""
    is_first: bool
    """Whether the page has just been opened."""

    @property
    def game(self) -> NamedGame:
        """The game of the table that the player came from."""
        return self.ports.tables.last_game()

    @property
    def settings(self) -> Settings:
        return self.ports.store.saved(SETTINGS).value

    def with_system(self, game: str) -> str:
        """Adds the system to a `Recall.game`, so that a miss comes back only in that system."""
        return game if self.system == HI_LO else f"{game} {self.system.text}"


class NoQuestion(NamedTuple):
    """What is shown in place of a question, such as the reason why none can be asked."""

    headline: str
    about: str = ""
    way_on: Element | None = None
    """A link to where the player can put it right."""
    is_spoken: bool = True


class Marking(NamedTuple, Generic[Q]):
    """Whether an answer was right."""

    is_right: bool
    explained: Q | None = None
    """The question with what was worked out in judging it, to be shown from now on."""
    seconds: float | None = None
    """The speed to record, if that isn't the time taken to answer."""
    is_too_slow: bool = False
    """Whether it fails the course's step even if it is right."""


class DrillScreen(NamedTuple, Generic[Q, A]):
    """What a drill's `draw` and `speech` are given."""

    question: Q
    answer: A | None = None
    is_judged: bool = False
    is_repeat: bool = False
    """Whether the player has missed this question before."""
    follows_right_answer: bool = False
    """Whether a right answer brought this question at once, in a drill that `is_rapid`."""
    results: DrillResults = DrillResults()
    option: Any = None
    """The value of the drill's option, if it has one."""


class Recall(NamedTuple, Generic[Q]):
    """How a missed question is stored, so that it can be asked again."""

    game: Callable[[DrillContext[Q]], str]
    """What another game must have in common with this one, for a miss to come back there."""
    write: Callable[[Q], tuple[int, ...] | None]
    """Gives a question as numbers, or None if it isn't to come back."""
    read: Callable[[DrillContext[Q], tuple[int, ...]], Q | Job[Q | None] | None]
    """The opposite of `write`. It gives None for a damaged question, or one that no longer fits."""


def _unchanged(question: Q, _seconds: float) -> Q:
    return question


class Reveal(NamedTuple, Generic[Q]):
    """How a question is shown a little at a time, once the player has tapped Start.

    Each float that these are given is the seconds since then.
    """

    blank: Callable[[DrillContext[Q]], Q]
    """Gives what is shown before Start."""
    wait: Callable[[Q, float], float | None]
    """Gives the seconds until the next `tick`, or None if there are no more."""
    tick: Callable[[Q, float], Q]
    tap: Callable[[Q, float], Q] = _unchanged
    """Gives the question after the player has tapped to see more of it."""


class DrillOption(NamedTuple):
    """A choice on a drill's page, which is kept in a field of a save. It restarts the drill."""

    intent: IntentWith[Any]
    save: Format[Any]
    field: str


class CourseStep(Protocol):
    """A drill's place in a course, which hears of every answer, on whichever page it was given."""

    def count_answer(self, store: Store, system: System, drill: str, *, is_right: bool) -> None: ...


class Drill(NamedTuple, Generic[Q, A]):
    """A drill. It needs a `label` or a `step`, or no page leads to it."""

    name: str
    """Its name in addresses and saves, which must never change."""
    ask: Callable[[DrillContext[Q]], Q | NoQuestion | Job[Q | NoQuestion]]
    judge: Callable[[DrillContext[Q], Q, A], Marking[Q] | Job[Marking[Q]] | None]
    """Gives None to ignore an answer that the question doesn't allow, or doesn't allow yet."""
    draw: Callable[[DrillScreen[Q, A]], Node]
    speech: Callable[[DrillScreen[Q, A]], str]
    """Gives what a screen reader says."""
    label: str = ""
    """Its name under Drills, if it has a place there."""
    step: CourseStep | None = None
    answers: Sequence[IntentWith[Any] | Intent] = (NUMBER,)
    """The intents that answer it. The answer is the intent's value, or a plain intent itself."""
    recall: Recall[Q] | None = None
    reveal: Reveal[Q] | None = None
    option: DrillOption | None = None
    is_rapid: bool = False
    """Whether a right answer brings the next question at once."""
    waiting: str = "Choosing a question…"
    """What the page says while a job finds a question."""


AnyDrill = Drill[Any, Any]
