"""The rules sheet's contents."""

from dataclasses import asdict, dataclass
from typing import Any

from blackjack._rules.ruleset import HOUSE_RULES, Rules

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


def saved(home: Home) -> SavedHome:
    return SavedHome(home.rules, home.shuffle_every_hand)


def choices_of(home: Home) -> dict[str, Any]:
    """By the name of each row of the sheet."""
    return {**asdict(home.rules), "shuffle_every_hand": home.shuffle_every_hand}


def with_choice(home: Home, name: str, text: str) -> Home:
    """`text` is the chosen value as `str` writes it."""
    choices = choices_of(home)
    kind = type(choices[name])
    choices[name] = text == "True" if kind is bool else kind(text)
    shuffle_every_hand = choices.pop("shuffle_every_hand")
    return Home(Rules(**choices), shuffle_every_hand)
