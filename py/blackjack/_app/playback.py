"""Showing what has already happened, at the pace of a dealer's hands.

The game itself is always ahead and already saved, so a tap never has to wait for this.
"""

from collections import deque
from collections.abc import Callable, Iterable

from blackjack._app.ports import Clock
from blackjack._rules.events import CardShown, Event, Signal, ToppedUp
from blackjack._rules.table import Table

CARD_SECONDS = 0.24
"""As long as a card takes to slide in, in the style sheet."""
DEALER_SECONDS = 0.42
SHUFFLE_PAUSE_SECONDS = 0.9


class Playback:
    def __init__(self, table: Table, clock: Clock, changed: Callable[[], None]) -> None:
        self._clock, self._changed = clock, changed
        self._queue: deque[tuple[Event, Table]] = deque()
        self._run = 0
        self.moving = table
        """The table with every card that is on the felt or on its way there."""
        self.landed = table
        """The table without the card in the air: totals, counts and results come from this."""
        self.busy = False

    def jump_to(self, table: Table) -> None:
        self._queue.clear()
        self._run += 1
        self.moving = self.landed = table
        self.busy = False

    def show(self, start: Table, steps: Iterable[tuple[Event, Table]]) -> None:
        self.jump_to(start)
        self._queue.extend(steps)
        self._advance()

    def _advance(self) -> None:
        self.landed = self.moving
        pause = 0.0
        while self._queue and not pause:
            event, self.moving = self._queue.popleft()
            pause = _seconds_for(event, self.moving)
            if not pause:
                self.landed = self.moving
        self.busy = bool(pause)
        if pause:
            run = self._run
            self._clock.call_later(pause, lambda: self._tick(run))

    def _tick(self, run: int) -> None:
        if run == self._run:
            self._advance()
            self._changed()


def _seconds_for(event: Event, table: Table) -> float:
    if isinstance(event, CardShown):
        return DEALER_SECONDS if len(table.dealer) > 1 else CARD_SECONDS
    if event is Signal.HOLE_DEALT or isinstance(event, ToppedUp):
        return CARD_SECONDS
    return SHUFFLE_PAUSE_SECONDS if event is Signal.SHUFFLED else 0.0
