"""Showing what has already happened, at the pace of a dealer's hands.

The game itself is always ahead and already saved, so a tap never has to wait for this.
"""

from collections import deque
from collections.abc import Callable, Iterable

from blackjack._app.ports import Clock
from blackjack._rules.events import CardShown, Event, Signal, ToppedUp
from blackjack._rules.table import Need, Table

CARD_SECONDS = 0.24
"""As long as a card takes to slide in, in the style sheet."""
DEALER_SECONDS = 0.42
DOUBLE_TAP_SECONDS = 0.5
"""Long enough for the second tap of a slow double tap to be known for one."""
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
            pause = _seconds_for(event, self.landed)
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


def _seconds_for(event: Event, before: Table) -> float:
    match event, before.wait.need:
        case ToppedUp(), _:
            return DOUBLE_TAP_SECONDS
        case Signal.SHUFFLED, _:
            return SHUFFLE_PAUSE_SECONDS
        case _, Need.PLAYER_CARD if before.wait.hand and len(before.active_hand.cards) == 1:
            return DOUBLE_TAP_SECONDS  # The turn passes to the second hand of a split.
        case _, Need.REVEAL | Need.DEALER_CARD if before.dealer:
            return DEALER_SECONDS
        case CardShown() | Signal.HOLE_DEALT, _:
            return CARD_SECONDS
        case _:
            return 0.0
