"""The player's preferences."""

from dataclasses import dataclass, replace
from enum import StrEnum

from blackjack._rules.chips import BETS, Tenths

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
    bet: Tenths = BETS[0]
    ask_count: bool = False
    """Version 1 lacks it."""
    pace: DealPace = DealPace.NORMAL
    sounds: bool = False
    """Versions 1 and 2 lack these two."""

    def __post_init__(self) -> None:
        if self.bet not in BETS:
            raise ValueError(f"no chip is worth {self.bet} tenths")

    def bet_within(self, chips: Tenths) -> Tenths:
        """The selected chip, or the largest one that the player can still afford."""
        return max((bet for bet in BETS if bet <= min(self.bet, chips)), default=BETS[0])

    def after_tap(self, words: list[str]) -> "Settings":
        match words:
            case ["coach", mode]:
                return replace(self, coach=CoachMode(mode))
            case ["bet", amount]:
                return replace(self, bet=int(amount))
            case ["pace", pace]:
                return replace(self, pace=DealPace(pace))
            case ["sounds"]:
                return replace(self, sounds=not self.sounds)
            case ["count"]:
                return replace(self, show_count=not self.show_count)
            case ["ask-count"]:
                return replace(self, ask_count=not self.ask_count)
            case ["shortcuts"]:
                return replace(self, shortcuts=not self.shortcuts)
            case _:
                raise ValueError(f"no control is named {':'.join(words)!r}")
