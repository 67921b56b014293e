"""Reads the "home-rules" save, which held the Real table's rules before there were games."""

from dataclasses import dataclass
from typing import Any

from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._core.rules.setup import EVERY_ROUND, HOUSE_GAME, TableSetup
from blackjack._play.games.games import Games
from blackjack._shell.notices import Notice
from blackjack._shell.parsing import parse_strict
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue

_LAST_VERSION = 2


@dataclass(frozen=True, slots=True)
class _HomeRules:
    rules: Rules = HOUSE_RULES
    shuffle_every_hand: bool = False

    @property
    def setup(self) -> TableSetup:
        penetration = EVERY_ROUND if self.shuffle_every_hand else HOUSE_GAME.penetration
        return TableSetup(self.rules, penetration=penetration)


@dataclass(frozen=True, slots=True)
class _Save(_HomeRules):
    replaced: _HomeRules | None = None
    """The player's own rules, if they had switched to the house rules."""


def games_from_home_rules(storage: Storage, clock: Clock) -> tuple[Games, Notice | None]:
    stored = StoredValue(storage, clock, "home-rules", _LAST_VERSION, _Save())
    return _games_in(stored.load()), stored.notice


def decode_home_rules(fields: dict[str, Any]) -> Games:
    return _games_in(parse_strict(_Save, fields))


def _games_in(save: _Save) -> Games:
    games = Games(real=save.setup)
    for home in filter(None, (save, save.replaced)):
        if home.setup not in games.names:
            games = games.keeping(home.setup, games.unused_name("Home game"), edited=None)
    return games
