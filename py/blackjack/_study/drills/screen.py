"""The screens of the two drills that ask for a move, and their addresses."""

from typing import NamedTuple

from blackjack._core.counting.counted_game import RankedPlay
from blackjack._core.counting.plays import Play
from blackjack._core.counting.systems import HI_LO, Count, System, count_of
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._play.games.games import Games, NamedGame
from blackjack._shell.fields import Field
from blackjack._shell.intents import IntentWith
from blackjack._study.drills.progress import Focus
from blackjack._study.drills.results import DrillResults
from blackjack._study.quiz import Quiz

FIRST_GAME = Games().named(HOUSE_GAME)
"""What a drill's screen holds until it is first opened."""

FOCUS = IntentWith("focus", Focus)
TYPE_PLAYS = IntentWith("plays", str)

INDEX_DRILL_ADDRESS = "#practice?drill=indices"
RANKED_PLAYS_ADDRESS = f"{INDEX_DRILL_ADDRESS}&rules"


class StrategyScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    focus: Focus = Focus.ALL
    quiz: Quiz | None = None
    comes_back_in: int | None = None
    """The seconds until the hand just answered is asked again."""
    results: DrillResults = DrillResults()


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
