"""Reads the "home-rules" save, which held the Real table's rules before there were games."""

from typing import NamedTuple

from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import EVERY_ROUND, HOUSE_GAME, TableSetup
from blackjack._services.games.games import Games
from blackjack._shell.storage.format import Format, Held


class _HomeRules(NamedTuple):
    rules: Rules
    shuffle_every_hand: bool


class _Save(NamedTuple):
    rules: Rules
    shuffle_every_hand: bool
    replaced: _HomeRules | None
    """The player's own rules, if they had switched to the house rules."""


def _setup_of(home: _HomeRules | _Save) -> TableSetup:
    penetration = EVERY_ROUND if home.shuffle_every_hand else HOUSE_GAME.penetration
    return TableSetup(home.rules, penetration=penetration)


def _load(save: _Save) -> Games:
    games = Games(real=_setup_of(save))
    for setup in (games.real, _setup_of(save.replaced or save)):
        if setup not in games.names:
            games = games.keeping(setup, games.unused_name("Home game"), edited=None)
    return games


HOME_RULES = Format(
    key="home-rules",
    title="The home game’s rules",
    version=2,
    shape=_Save,
    default=Games,
    load=_load,
    migrations={1: lambda fields: {"replaced": None, **fields}},
    counts=(Held.OWN_GAMES, lambda games: len(games.own)),
)
"""The save that `GAMES` took over from. It is read, but never written."""
