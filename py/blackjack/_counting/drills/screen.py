"""What the Count plays drill shows."""

from typing import NamedTuple

from blackjack._core.counting.counted_game import RankedPlay
from blackjack._core.counting.plays import Play
from blackjack._core.counting.systems import HI_LO, Count, System, count_of
from blackjack._services.games.games import NamedGame
from blackjack._shell.fields import Field
from blackjack._shell.intents import IntentWith
from blackjack._study.drills.results import DrillResults
from blackjack._study.drills.screen import FIRST_GAME
from blackjack._study.quiz import Quiz

TYPE_PLAYS = IntentWith("plays", str)


class IndexScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    system: System = HI_LO
    number: int = 0
    """How many plays the player learns."""
    quiz: Quiz | None = None
    play: Play | None = None
    insured: bool | None = None
    """The answer, if the play is insurance."""
    has_no_plays: bool = False
    shows_all: bool = False
    # For the list of all.
    ranked: list[RankedPlay] | None = None
    is_by_plan: bool = False
    """Whether they are ranked for the player's own ramp."""
    typed: Field | None = None
    results: DrillResults = DrillResults()

    @property
    def is_judged(self) -> bool:
        return self.insured is not None or bool(self.quiz and self.quiz.analysis)

    def count_in(self, quiz: Quiz) -> Count:
        position = quiz.question.position
        return count_of(position.unseen, position.rules.decks, self.system)
