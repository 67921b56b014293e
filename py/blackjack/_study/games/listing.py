"""The list of games, from which the player picks one for the table that they came from."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.setup_text import game_in
from blackjack._play.games.games import Games, NamedGame
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.notices import Notice
from blackjack._shell.scheduler import Job
from blackjack._study.games.using import GameSection, Use
from blackjack._study.section import Query

USE_GAME = IntentWith("use-game", game_in)


class ListScreen(NamedTuple):
    games: Games = Games()
    notice: Notice | None = None
    use: Use = Use.SOLO
    in_use: NamedGame = Games().named(HOUSE_GAME)
    edges: Mapping[TableSetup, float | None] = {}


class GameList(GameSection[ListScreen]):
    screen = ListScreen()

    def visit(self, _query: Query) -> None:
        games, use, tables = self._games.load(), self._own_use, self._ports.tables
        in_use = games.named(games.current) if use is Use.SOLO else tables.last_game()
        self.screen = ListScreen(games, self._games.notice, use, in_use)
        self._show_edges()
        self._worker.start(self._find_edges())

    def _add_handlers(self, handlers: Handlers) -> None:
        super()._add_handlers(handlers)
        handlers.on(USE_GAME, lambda setup: self._use(self._games.value, setup, self.screen.use))

    def _show_edges(self) -> None:
        edge = self._ports.figures.edge
        self._change(edges={setup: edge(setup.rules) for setup in self.screen.games.names})

    def _find_edges(self) -> Job[None]:
        for setup in self.screen.games.own:
            yield from self._ports.figures.find_edges([setup.rules], lambda _share: None)
            self._show_edges()
