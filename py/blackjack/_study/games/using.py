"""What the list and the sheet share: giving a game to one of the tables."""

from enum import StrEnum

from blackjack._core.rules.setup import TableSetup
from blackjack._shell.addresses import SOLO_ADDRESS, Destination
from blackjack._shell.intents import Handlers
from blackjack._shell.notices import DISMISS, SET_ASIDE
from blackjack._study.section import ScreenT, Section


class Use(StrEnum):
    SOLO = "solo"
    REAL_TABLE = "real"
    ROOM = "room"


class GameSection(Section[ScreenT]):
    """Its screen has the fields `games` and `notice`."""

    def _add_handlers(self, handlers: Handlers) -> None:
        games = self._games
        handlers.before = games.load
        handlers.after = self._show_games
        handlers.on(DISMISS, games.dismiss_notice)
        handlers.on(SET_ASIDE, games.set_aside_if_newer)

    def _show_games(self) -> None:
        self._change(games=self._games.value, notice=self._games.notice)

    @property
    def _own_use(self) -> Use:
        """The table that the player came from, if they may choose its game, or else solo."""
        tables = self._ports.tables
        if tables.came_from() is Destination.REAL_TABLE:
            return Use.REAL_TABLE
        return Use.ROOM if tables.change_room_game() else Use.SOLO

    def _use(self, setup: TableSetup, use: Use) -> None:
        """Gives the game to a table, and goes there."""
        tables, games = self._ports.tables, self._games.value
        if use is Use.ROOM:
            if change := tables.change_room_game():
                change(setup)
        elif use is Use.REAL_TABLE:
            self._games.save(games._replace(real=setup))
        else:
            self._games.save(games._replace(current=setup))
        self._ports.go_to(SOLO_ADDRESS if use is Use.SOLO else tables.way_back())
