"""Which rounds Review is looking at: those of one table or all, and of one game or all."""

from typing import NamedTuple

from blackjack._core.rules.setup_text import GameText
from blackjack._services.history.record import Mode

ALL = "all"
"""No table is called this, and no game is written this way."""


class Source(NamedTuple):
    """Where a round comes from."""

    mode: Mode
    game: GameText


class Scope(NamedTuple):
    tables: str = ALL
    game: GameText = ALL

    def holds(self, source: Source) -> bool:
        return self.tables in (ALL, source.mode) and self.game in (ALL, source.game)


EVERYTHING = Scope()


def scopes_of(source: Source) -> list[Scope]:
    return [Scope(tables, game) for tables in (ALL, source.mode) for game in (ALL, source.game)]
