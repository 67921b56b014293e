"""All that the calculator's views are given, and the taps that they offer."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import ACE
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._library import Advice
from blackjack._play.intents import rule_intents
from blackjack._shell.intents import Intent, IntentWith

TYPE_CARDS = {name: IntentWith(name, str) for name in ("hand", "up", "seen")}
AFTER_SPLIT = Intent("after-split")
SHOW_RULES = Intent("show-rules")
OWN_RULES = rule_intents("own-rule")
COPY_HOUSE_RULES = Intent("use-rules:house")
COPY_HOME_RULES = Intent("use-rules:home")


class CalculatorInput(NamedTuple):
    """What the calculator has been told."""

    hand: str = "10 6"
    up: str = "10"
    seen: str = ""
    after_split: bool = False
    rules: Rules = HOUSE_RULES


class Origin(Enum):
    """Where the calculator's entry came from."""

    EXAMPLE = auto()
    ENTERED = auto()
    """Typed, or from a whole link."""
    EARLIER = auto()
    """Left from the last visit."""
    PART_OF_LINK = auto()


class CalculatorScreen(NamedTuple):
    entry: CalculatorInput = CalculatorInput()
    link: str = ""
    link_fault: str | None = None
    origin: Origin = Origin.EXAMPLE
    shows_rules: bool = False
    position: Position | None = None
    answer: Analysis | Advice | None = None
    """Advice is for 21, where there is nothing to choose."""
    complaint: tuple[str, str] | None = None
    """The field at fault, or "" for none alone, and the cause."""

    @property
    def holds_split_aces(self) -> bool:
        """They allow no move, whatever the engine would make of the cards."""
        position = self.position
        return position is not None and position.hands > 1 and position.hand[:2] == (ACE, ACE)
