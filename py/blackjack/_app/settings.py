"""The player's preferences."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack._rules.chips import BETS, Tenths

SETTINGS_VERSION = 1


class CoachMode(StrEnum):
    ADVISE = "advise"
    GRADE = "grade"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Settings:
    coach: CoachMode = CoachMode.ADVISE
    show_count: bool = True
    shortcuts: bool = True
    bet: Tenths = BETS[0]

    def __post_init__(self) -> None:
        if self.bet not in BETS:
            raise ValueError(f"no chip is worth {self.bet} tenths")
