"""The screens of move_drills.py, kept apart from it so that no view imports the dealer."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack._core.coach.indices import IndexPlay
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._play.games.games import Games, NamedGame
from blackjack._shell.intents import IntentWith
from blackjack._shell.notices import Notice
from blackjack._study.practice.progress import Focus
from blackjack._study.practice.results import DrillResults
from blackjack._study.quiz import Quiz

FIRST_GAME = Games().named(HOUSE_GAME)
"""What a drill's screen holds until it is first opened."""

FOCUS = IntentWith("focus", Focus)


class StrategyScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    focus: Focus = Focus.ALL
    quiz: Quiz | None = None
    comes_back_in: int | None = None
    """The seconds until the hand just answered is asked again."""
    results: DrillResults = DrillResults()
    notices: tuple[Notice, ...] = ()


class IndexScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    quiz: Quiz | None = None
    play: IndexPlay | None = None
    play_index: int = 0
    indices: Mapping[IndexPlay, int | None] = {}
    """For the list of all. A play that has no index in this game has None."""
    shows_all: bool = False
    results: DrillResults = DrillResults()
    notices: tuple[Notice, ...] = ()
