"""Makes the pages that a plan leads to follow the plan's game, and not the last table's.

A page asks its ports for the game. `for_the_plan` gives it ports that answer with a `PlanGame`, and
the addresses here keep a page that has one among the plan's pages. Without a plan, nothing changes.
"""

from collections.abc import Callable
from typing import Any, cast

from blackjack._core.counting.plan import BettingPlan
from blackjack._services.games.games import Games, NamedGame
from blackjack._services.games.save import GAMES
from blackjack._shell.settings import SETTINGS
from blackjack._study.links import COUNTING_ADDRESS, INDEX_DRILL_ADDRESS, RANKED_PLAYS_ADDRESS
from blackjack._study.section import Section, StudyPorts, Tables

_PLAN_PLAYS_ADDRESS = f"{COUNTING_ADDRESS}?plays"
SYSTEMS_ADDRESS = "#systems"
_PLAN_SYSTEMS_ADDRESS = f"{SYSTEMS_ADDRESS}?plan"

OpenSection = Callable[[StudyPorts, Callable[[], None]], Section[Any]]


class PlanGame(NamedGame):
    """The game of the player's plan."""


def game_of_plan(plan: BettingPlan, games: Games) -> PlanGame:
    """It is named as on the plan's page, whatever its cut."""
    return PlanGame(games.nearest_to(plan.game).name, plan.game)


def for_the_plan(section: OpenSection) -> OpenSection:
    """The same page's state, for which the game is the plan's."""
    return lambda ports, changed: section(
        ports._replace(tables=cast(Tables, _PlanFirst(ports))), changed
    )


class _PlanFirst:
    """The tables, but with the plan's game in place of the last one played."""

    def __init__(self, ports: StudyPorts) -> None:
        self._tables, self._store = ports.tables, ports.store

    def __getattr__(self, name: str) -> object:
        return getattr(self._tables, name)

    def last_game(self) -> NamedGame:
        if plan := self._store.saved(SETTINGS).value.betting_plan:
            return game_of_plan(plan, self._store.saved(GAMES).value)
        return self._tables.last_game()


def plays_address(game: NamedGame) -> str:
    return _PLAN_PLAYS_ADDRESS if isinstance(game, PlanGame) else RANKED_PLAYS_ADDRESS


def plays_drill_address(game: NamedGame) -> str:
    return f"{COUNTING_ADDRESS}?step=indices" if isinstance(game, PlanGame) else INDEX_DRILL_ADDRESS


def systems_address(game: NamedGame) -> str:
    return _PLAN_SYSTEMS_ADDRESS if isinstance(game, PlanGame) else SYSTEMS_ADDRESS
