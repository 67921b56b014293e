"""All that the solo table's views are given, and the taps that only this table has."""

from typing import NamedTuple

from blackjack._play.screen import DealtScreen
from blackjack._shell.intents import Intent, IntentWith

ASK_COUNT = Intent("ask-count")
CHANGE_GUESS = IntentWith("guess", int)
CHECK_GUESS = Intent("guess:check")


class CountCheck(NamedTuple):
    """The answer to "What's the count?", so far."""

    guess: int = 0
    running: int = 0
    """The right answer."""
    is_checked: bool = False


class SoloScreen(NamedTuple):
    own: DealtScreen
    count_check: CountCheck | None = None
    """For a player who has asked to be quizzed on the count."""
