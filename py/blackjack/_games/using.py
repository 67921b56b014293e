"""What the list and the sheet share: giving a game to one of the tables."""

from enum import StrEnum

from blackjack._core.rules.setup import TableSetup
from blackjack._shell.addresses import SOLO_ADDRESS, Destination
from blackjack._shell.intents import Handlers
from blackjack._study.section import ScreenT, Section


class Use(StrEnum):
    SOLO = "solo"
    REAL_TABLE = "real"
    ROOM = "room"


class GameSection(Section[ScreenT]):
    """A page that can give a game to a table. Its screen must have the field `games`."""

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.after = self.follow

    def follow(self) -> None:
        self._change(games=self._games.value)

    @property
    def _own_use(self) -> Use:
        """The table that the player came from, if they may choose its game, or else solo."""
        tables = self._ports.tables
        if tables.came_from() is Destination.REAL_TABLE:
            return Use.REAL_TABLE
        return Use.ROOM if tables.change_room_game() else Use.SOLO

    def _use(self, setup: TableSetup, use: Use) -> None:
        """Gives the game to a table, and goes there."""
        tables = self._ports.tables
        if use is Use.ROOM:
            if change := tables.change_room_game():
                change(setup)
        elif use is Use.REAL_TABLE:
            self._games.change(real=setup)
        else:
            self._games.change(current=setup)
        self._ports.go_to(SOLO_ADDRESS if use is Use.SOLO else tables.way_back())
