"""How long the dealer waits under casino conditions, and what silence is taken for."""

from collections.abc import Callable, Sequence
from functools import partial

from blackjack._core.rules.events import Choice, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Table
from blackjack._play.playback import SLOWNESS
from blackjack._shell.ports import Clock
from blackjack._shell.settings import DealPace

SECONDS_TO_ANSWER = 12
SECONDS_OF_WARNING = 4
SECONDS_TO_LOOK = 3
"""Before the cards are swept away. Every two companions add a second."""
_LONGEST_TICK = 3
"""A tick that takes longer shows that the device was asleep."""


def seconds_allowed(table: Table, pace: DealPace) -> int:
    """How long the dealer waits for an answer or, after a round, before sweeping up."""
    to_look = SECONDS_TO_LOOK + (table.setup.seats - 1) / 2
    return round(SLOWNESS[pace] * (SECONDS_TO_ANSWER if table.in_round else to_look))


def silent_answer(seat: int, moves: Sequence[Move]) -> Choice:
    """What the dealer takes silence for: no insurance, no surrender and no card."""
    if not moves:
        return InsuranceAnswered(seat, taken=False)
    return Moved(seat, Move.PLAY_ON if Move.PLAY_ON in moves else Move.STAND)


class DealerClock:
    """Counts down the seconds of one wait. They start again whenever the player looks away."""

    def __init__(
        self, clock: Clock, is_watched: Callable[[], bool], ticked: Callable[[], None]
    ) -> None:
        self._clock, self._is_watched, self._ticked = clock, is_watched, ticked
        self._waits_at: object = None
        self._run = 0
        self.seconds_left: int | None = None
        """None while nothing is waited for."""

    def wait_at(self, state: object, seconds: int) -> None:
        """Starts the wait, unless it is already for this very state. None stops the clock."""
        if state is not self._waits_at:
            self._waits_at, self._run = state, self._run + 1
            self.seconds_left = None if state is None else seconds
            self._tick_later(seconds)

    def _tick_later(self, seconds: int) -> None:
        if self.seconds_left:
            tick = partial(self._tick, self._run, seconds, self._clock.monotonic())
            self._clock.call_later(1, tick)

    def _tick(self, run: int, seconds: int, since: float) -> None:
        if run != self._run or not (before := self.seconds_left):
            return
        counts = self._is_watched() and self._clock.monotonic() - since < _LONGEST_TICK
        self.seconds_left = before - 1 if counts else seconds
        self._tick_later(seconds)
        if self.seconds_left != before:
            self._ticked()
