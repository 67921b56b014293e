"""The player's preferences."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack._core.coach.basis import Basis
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.setup import HOUSE_GAME, is_possible_bet
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue

SETTINGS_VERSION = 5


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
    """Up to version 3, this is one of the house game's bets."""
    ask_count: bool = False
    """Whether solo play quizzes the player on the count. Version 1 lacks this field."""
    pace: DealPace = DealPace.NORMAL
    sounds: bool = False
    """Versions 1 and 2 lack `pace` and `sounds`."""
    basis: Basis = Basis.CARDS
    show_figures: bool = False
    """Versions up to 4 lack `basis` and `show_figures`."""

    def __post_init__(self) -> None:
        if not is_possible_bet(self.bet):
            raise ValueError(f"no chip is worth {self.bet} tenths")


def stored_settings(storage: Storage, clock: Clock) -> StoredValue[Settings]:
    return StoredValue(storage, clock, "settings", SETTINGS_VERSION, Settings())
