"""A tab's wait at the door of a room, where it shows the game to a player who hasn't sat down."""

from collections.abc import Callable

from blackjack._friends.ports import TICK_SECONDS, FriendsPorts
from blackjack._friends.protocol.door import Visitor
from blackjack._friends.protocol.ports import NetworkEvent
from blackjack._friends.screen import Door, NoGame
from blackjack._services.games.games import NamedGame

_PATIENCE_SECONDS = 4.0
"""After this long with no answer, the player is told that the host can't be reached."""
_LONGEST_WAIT_SECONDS = 300.0
"""A forgotten tab then stops asking, since the relay has only so many places for each room."""


class Doorstep:
    def __init__(self, ports: FriendsPorts, room_secret: str, changed: Callable[[], None]) -> None:
        self._ports, self._clock, self._changed = ports, ports.table.clock, changed
        self._room_secret = room_secret
        self._visitor: Visitor | None = None
        self._waited = self._ticked_at = 0.0
        self.last_game: NamedGame | None = None
        """The latest game that the door has shown."""

    @property
    def door(self) -> Door:
        if not (visitor := self._visitor):
            return Door(NoGame.STOPPED_ASKING)
        why_not = NoGame.ASKING if self._waited < _PATIENCE_SECONDS else NoGame.NO_ANSWER
        return Door(visitor.game or why_not, tuple(visitor.troubles))

    def start(self) -> None:
        if self._visitor:
            return
        ports = self._ports
        network = ports.network(lambda event: self._handle(visitor, event))
        visitor = Visitor(network, ports.signer, self._room_secret, ports.random_hex(32))
        self._visitor, self._waited, self._ticked_at = visitor, 0.0, self._clock.monotonic()
        self._clock.call_later(0, lambda: self._tick(visitor))

    def stop(self) -> None:
        if self._visitor:
            self._visitor.close()
        self._visitor = None

    def _handle(self, visitor: Visitor, event: NetworkEvent) -> None:
        if visitor is self._visitor:
            visitor.handle(event)
            self.last_game = visitor.game or self.last_game
            self._changed()

    def _tick(self, visitor: Visitor) -> None:
        if visitor is not self._visitor:
            return
        now = self._clock.monotonic()
        elapsed, self._ticked_at = max(now - self._ticked_at, 0), now
        self._waited += min(elapsed, 2 * TICK_SECONDS)  # A sleep is not a wait.
        visitor.pass_time(elapsed)
        if self._waited > _LONGEST_WAIT_SECONDS:
            self.stop()
        self._clock.call_later(TICK_SECONDS, lambda: self._tick(visitor))
        self._changed()
