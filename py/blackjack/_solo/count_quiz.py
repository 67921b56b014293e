"""The quiz on the count, for a player who has set it to "Ask me"."""

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.counting.systems import HI_LO, System, count_of
from blackjack._core.rules.table import Table
from blackjack._solo.screen import CountCheck


class CountQuiz:
    """Asks for the count between hands. Each guess starts from the last count that was checked."""

    def __init__(self) -> None:
        self.check = CountCheck()
        self._table, self._system = Table(), HI_LO

    def follow(self, view: Viewpoint, system: System) -> None:
        table, (guess, running, is_checked) = view.table, self.check
        is_new_shoe = table.dealt < self._table.dealt or table.discards < self._table.discards
        if is_new_shoe or (system, table.setup) != (self._system, self._table.setup):
            guess, is_checked, self._system = system.start(table.rules.decks), False, system
        elif table.dealt > self._table.dealt and is_checked:
            guess, is_checked = running, False
        running = count_of(view.unseen, table.rules.decks, system).running
        self.check, self._table = CountCheck(guess, running, is_checked), table

    def answer(self, step: float = 0, *, is_final: bool = False) -> None:
        if not self._table.in_round and not self.check.is_checked:
            self.check = self.check._replace(guess=self.check.guess + step, is_checked=is_final)
