"""The solo table's screen, and its own intents."""

from typing import NamedTuple

from blackjack._core.counting.plan import BettingPlan
from blackjack._play.screen import DealtScreen
from blackjack._shell.intents import Intent, IntentWith

CHANGE_GUESS = IntentWith("guess", float)
CHECK_GUESS = Intent("guess:check")
COMPANIONS = IntentWith("companions", int)
CASINO = Intent("casino")
SEATS_AFTER = IntentWith("seats-after", int)
SHOW_TRAY = Intent("tray")
USE_PLAN = Intent("use-plan")


class CountCheck(NamedTuple):
    """The player's answer to "What's the count?", so far."""

    guess: float = 0
    running: float = 0
    """The right answer."""
    is_checked: bool = False


class SoloScreen(NamedTuple):
    own: DealtScreen
    count_check: CountCheck | None = None
    """For a player who has asked to be quizzed on the count."""
    next_game: str | None = None
    """The next hand's game, if the game or the table was changed in the middle of this one."""
    next_plan: BettingPlan | None = None
    """The player's plan, if the next hand is bet by it."""
    only_table_changes: bool = False
    """Whether `next_game` is this game again, with other seats or other bets."""
