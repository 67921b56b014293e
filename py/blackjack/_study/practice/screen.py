"""All that the drills' views are given, and the taps that they offer."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.rules.cards import Card
from blackjack._shell.intents import IntentWith
from blackjack._shell.notices import Notice
from blackjack._study.practice.counting import Tray
from blackjack._study.practice.indices import IndexPlay
from blackjack._study.practice.progress import Focus, Pace
from blackjack._study.quiz import Quiz, Score

FOCUS = IntentWith("focus", Focus)
PACE = IntentWith("pace", Pace)
NUMBER = IntentWith("number", int)


class Drill(StrEnum):
    STRATEGY = "strategy"
    COUNTING = "counting"
    TRUE_COUNT = "true-count"
    INDICES = "indices"


class StrategyScreen(NamedTuple):
    focus: Focus = Focus.ALL
    quiz: Quiz | None = None
    score: Score = Score()
    comes_back_in: int | None = None
    """Seconds, for the hand just answered."""
    notices: tuple[Notice, ...] = ()


class CountingScreen(NamedTuple):
    pace: Pace = Pace.STEADY
    cards: tuple[Card, ...] = ()
    """Those dealt so far."""
    is_dealing: bool = False
    answer: int | None = None
    score: Score = Score()

    @property
    def is_dealt(self) -> bool:
        return bool(self.cards) and not self.is_dealing

    @property
    def can_deal(self) -> bool:
        return not self.is_dealing and (self.answer is not None or not self.cards)


class TrayScreen(NamedTuple):
    tray: Tray
    answer: int | None = None
    score: Score = Score()


class IndexScreen(NamedTuple):
    quiz: Quiz | None = None
    play: IndexPlay | None = None
    indices: Mapping[IndexPlay, int] = {}
    shows_all: bool = False
    score: Score = Score()


DrillScreen = StrategyScreen | CountingScreen | TrayScreen | IndexScreen
