"""What the other pages can ask of the tables."""

from collections.abc import Callable
from typing import Any

from blackjack._app.open_pages import OpenPages
from blackjack._app.pages import page_at
from blackjack._core.rules.setup import TableSetup
from blackjack._play.controller import TableController
from blackjack._play.screen import Situation
from blackjack._services.games.games import NamedGame
from blackjack._shell.addresses import (
    REAL_TABLE_ADDRESS,
    SOLO_ADDRESS,
    Destination,
    LastTables,
    destination_of,
)


class OpenTables:
    """Answers for `blackjack._study.section.Tables`, which describes each method."""

    def __init__(self, pages: OpenPages, last: LastTables) -> None:
        self._pages, self._last = pages, last

    def came_from(self) -> Destination:
        return destination_of(self._last.table)

    def way_back(self) -> str:
        return self._last.table

    def game(self, destination: Destination) -> NamedGame:
        return self._table_at(destination).game

    def last_game(self) -> NamedGame:
        return self.game(self.came_from())

    def look_up(self, destination: Destination) -> Situation:
        return self._table_at(destination).look_up()

    def change_room_game(self) -> Callable[[TableSetup], None] | None:
        return self._table_at(self.came_from()).game_changer

    @property
    def has_seat(self) -> bool:
        return bool(self._last.seat)

    def go_to(self, fragment: str) -> None:
        """Notes the table that the player is now at, and tells the one that they have left."""
        left = page_at(self._last.table)
        self._last.note_table(fragment)
        if left and left is not page_at(fragment) and self._pages.is_open(left):
            table = self._pages.open(left)
            assert isinstance(table, TableController)
            table.step_away()

    def _table_at(self, destination: Destination) -> TableController[Any]:
        addresses = {Destination.REAL_TABLE: REAL_TABLE_ADDRESS, Destination.ROOM: self._last.table}
        page = page_at(addresses.get(destination, SOLO_ADDRESS))
        may_open = page and (destination is not Destination.ROOM or self._pages.is_open(page))
        table = self._pages.open(page) if page and may_open else None
        if not (isinstance(table, TableController) and table.has_game):
            return self._table_at(Destination.SOLO)
        table.sync()
        return table
