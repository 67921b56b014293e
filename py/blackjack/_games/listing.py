"""The list of games, from which the player picks one for the table that they came from."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.setup_text import game_in
from blackjack._games.using import GameSection, Use
from blackjack._services.games.games import Games, NamedGame
from blackjack._shell.addresses import Destination
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job

USE_GAME = IntentWith("use-game", game_in)


class ListScreen(NamedTuple):
    games: Games = Games()
    use: Use = Use.SOLO
    in_use: NamedGame = Games().named(HOUSE_GAME)
    hosts_choice: NamedGame | None = None
    """The game of the room that the player came from, if they are a guest there."""
    edges: Mapping[TableSetup, float | None] = {}


class GameList(GameSection[ListScreen]):
    screen = ListScreen()

    def visit(self, _query: Query) -> None:
        games, use, tables = self._games.value, self._own_use, self._ports.tables
        in_use = games.named(games.current) if use is Use.SOLO else tables.last_game()
        is_guest = use is Use.SOLO and tables.came_from() is Destination.ROOM
        hosts_choice = tables.last_game() if is_guest else None
        self.screen = ListScreen(games, use, in_use, hosts_choice)
        self._show_edges()
        self._worker.start(self._find_edges())

    def follow(self) -> None:
        if self._games.value != self.screen.games:
            self.visit({})

    def _add_handlers(self, handlers: Handlers) -> None:
        super()._add_handlers(handlers)
        handlers.on(USE_GAME, lambda setup: self._use(setup, self.screen.use))

    def _show_edges(self) -> None:
        edge = self._ports.figures.edge
        self._change(edges={setup: edge(setup.rules) for setup in self.screen.games.names})

    def _find_edges(self) -> Job[None]:
        for setup in self.screen.games.own:
            yield from self._ports.figures.find_edges([setup.rules])
            self._show_edges()
