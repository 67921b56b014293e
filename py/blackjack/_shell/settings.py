"""The player's preferences."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.setup import HOUSE_GAME

SETTINGS_VERSION = 3


class CoachMode(StrEnum):
    ADVISE = "advise"
    GRADE = "grade"
    OFF = "off"


class DealPace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"


@dataclass(frozen=True, slots=True)
class Settings:
    coach: CoachMode = CoachMode.ADVISE
    show_count: bool = True
    shortcuts: bool = True
    bet: Tenths = HOUSE_GAME.bets[0]
    ask_count: bool = False
    """Whether solo play quizzes the player on the count. Version 1 lacks this field."""
    pace: DealPace = DealPace.NORMAL
    sounds: bool = False
    """Versions 1 and 2 lack `pace` and `sounds`."""

    def __post_init__(self) -> None:
        if self.bet not in HOUSE_GAME.bets:
            raise ValueError(f"no chip is worth {self.bet} tenths")
