"""The rules sheet's contents."""

from dataclasses import dataclass

from blackjack._core.rules.ruleset import HOUSE_RULES, Rules

HOME_VERSION = 2


@dataclass(frozen=True, slots=True)
class Home:
    rules: Rules = HOUSE_RULES
    shuffle_every_hand: bool = False


@dataclass(frozen=True, slots=True)
class SavedHome:
    rules: Rules = HOUSE_RULES
    shuffle_every_hand: bool = False
    replaced: Home | None = None
    """What "House rules" took the place of, until another choice is made."""

    @property
    def home(self) -> Home:
        return Home(self.rules, self.shuffle_every_hand)
