"""The taps that more than one table understands."""

from typing import Any

from blackjack._core.rules.rules_text import HOUSE_VALUES
from blackjack._core.rules.ruleset import Move
from blackjack._play.screen import Panel
from blackjack._shell.intents import Intent, IntentWith
from blackjack._shell.settings import CoachMode, DealPace

PANEL = IntentWith("panel", Panel)
EXACT_VALUE = Intent("exact")
NEW_GAME = Intent("new-game")
CARRY_ON = Intent("carry-on")
MOVES = {move: Intent(move) for move in Move}

# At a table where the app deals.
DEAL = Intent("deal")
TOP_UP = Intent("top-up")
CHOOSE_BET = IntentWith("bet", int)
COACH_MODE = IntentWith("coach", CoachMode)
DEAL_PACE = IntentWith("pace", DealPace)
SHOW_COUNT = Intent("count")
SOUNDS = Intent("sounds")
SHORTCUTS = Intent("shortcuts")


def choice_intent(name: str, example: object) -> IntentWith[Any]:
    """For a form's row whose choices have the same type as `example`."""
    kind: Any = type(example)
    return IntentWith(name, lambda text: text == "True" if kind is bool else kind(text))


def rule_intents(form: str) -> dict[str, IntentWith[Any]]:
    """One for each rule, by its name."""
    return {name: choice_intent(f"{form}:{name}", value) for name, value in HOUSE_VALUES.items()}
