"""Asking a solo player for the count, between hands."""

from blackjack._app.screen import SEAT, CountCheck
from blackjack._coach.count import count_of
from blackjack._coach.knowledge import unseen_by
from blackjack._rules.table import Table


class CountQuiz:
    """Each guess starts from the last count that was checked, as the player's own does."""

    def __init__(self) -> None:
        self.check = CountCheck()
        self._table = Table()

    def follow(self, table: Table) -> None:
        guess, running, is_checked = self.check
        if table.dealt < self._table.dealt:
            guess, is_checked = 0, False
        elif table.dealt > self._table.dealt and is_checked:
            guess, is_checked = running, False
        running = count_of(unseen_by(table, SEAT), table.rules.decks).running
        self.check, self._table = CountCheck(guess, running, is_checked), table

    def tap(self, step: str) -> None:
        if not self._table.in_round and not self.check.is_checked:
            guess = self.check.guess + (0 if step == "check" else int(step))
            self.check = self.check._replace(guess=guess, is_checked=step == "check")
