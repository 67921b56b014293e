"""The solo table's screen state: a dealt table's, and the quiz on the count."""

from typing import NamedTuple

from blackjack._core.coach.count import count_of
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.table import Table
from blackjack._play.screen import DealtScreen
from blackjack._shell.intents import Intent, IntentWith

ASK_COUNT = Intent("ask-count")
CHANGE_GUESS = IntentWith("guess", int)
CHECK_GUESS = Intent("guess:check")


class CountCheck(NamedTuple):
    """The player's answer to "What's the count?", so far."""

    guess: int = 0
    running: int = 0
    """The right answer."""
    is_checked: bool = False


class SoloScreen(NamedTuple):
    own: DealtScreen
    count_check: CountCheck | None = None
    """For a player who has asked to be quizzed on the count."""
    next_game: str | None = None
    """The name of a game that was chosen in the middle of this hand."""


class CountQuiz:
    """Asks for the count between hands. Each guess starts from the last count that was checked."""

    def __init__(self) -> None:
        self.check = CountCheck()
        self._table = Table()

    def follow(self, view: Viewpoint) -> None:
        table, (guess, running, is_checked) = view.table, self.check
        if table.dealt < self._table.dealt or table.discards < self._table.discards:
            guess, is_checked = 0, False
        elif table.dealt > self._table.dealt and is_checked:
            guess, is_checked = running, False
        running = count_of(view.unseen, table.rules.decks).running
        self.check, self._table = CountCheck(guess, running, is_checked), table

    def answer(self, step: int = 0, *, is_final: bool = False) -> None:
        if not self._table.in_round and not self.check.is_checked:
            self.check = self.check._replace(guess=self.check.guess + step, is_checked=is_final)
