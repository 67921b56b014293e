"""A count of the rounds in the history, which also keeps them in the order of play."""

from typing import Annotated, NamedTuple

from blackjack._shell.codec import Whole
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.keys import HISTORY

_LAST_PLACE = 9 * 10**12


class HistoryCount(NamedTuple):
    written: Whole = 0
    """How many times a round has been recorded or corrected."""
    order: Annotated[int, range(_LAST_PLACE)] = 0
    """The latest round's place in the order of play."""

    def after(self, time: int) -> "HistoryCount":
        """Adds a round. Its place is its time in milliseconds, unless the clock has gone back."""
        return HistoryCount(self.written + 1, max(self.order + 1, time))

    def reaching(self, order: int) -> "HistoryCount":
        """Makes sure that the next round comes after this place."""
        return self._replace(order=order) if self.order < order < _LAST_PLACE else self


HISTORY_COUNT = Format(HISTORY, "The order of the hands", 1, HistoryCount, HistoryCount)
