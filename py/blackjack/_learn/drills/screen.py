"""What the Strategy drill shows."""

from typing import NamedTuple

from blackjack._services.games.games import NamedGame
from blackjack._shell.intents import IntentWith
from blackjack._study.drills.progress import Focus
from blackjack._study.drills.results import DrillResults
from blackjack._study.drills.screen import FIRST_GAME
from blackjack._study.quiz import Quiz

FOCUS = IntentWith("focus", Focus)


class StrategyScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    focus: Focus = Focus.ALL
    quiz: Quiz | None = None
    comes_back_in: int | None = None
    """The seconds until the hand just answered is asked again."""
    results: DrillResults = DrillResults()
