"""A game as text that gives only what differs from the house game.

Links, saves and rooms all spell a game this way: "decks=2&shuffle=65&bets=5-10-25-50".
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._core.rules.rules_text import HOUSE_VALUES, fields_in, read_rules, written_rules
from blackjack._core.rules.setup import (
    DEEPEST_CUT,
    EVERY_ROUND,
    HOUSE_GAME,
    LARGEST_BET,
    TableSetup,
    is_possible_bet,
)
from blackjack._core.rules.unknown import UnknownValueError

GameText = str
"""A game as `game_text` writes it. It is empty for the house game."""

PARTS = (*HOUSE_VALUES, "shuffle", "bets")

_EVERY_ROUND = "every-round"
_PERCENTAGES = range(25, round(100 * DEEPEST_CUT) + 1)


def written_game(setup: TableSetup) -> dict[str, str]:
    fields = written_rules(setup.rules)
    if setup.penetration != HOUSE_GAME.penetration:
        percentage = str(round(100 * setup.penetration))
        fields["shuffle"] = _EVERY_ROUND if setup.shuffles_every_round else percentage
    if setup.bets != HOUSE_GAME.bets:
        fields["bets"] = "-".join(str(bet // CHIP) for bet in setup.bets)
    return fields


def read_game(fields: Mapping[str, str]) -> TableSetup:
    """Reads what `written_game` gives. Raises ValueError, naming the cause."""
    rules = dict(fields)
    shuffle, bets = rules.pop("shuffle", None), rules.pop("bets", None)
    return TableSetup(
        read_rules(rules),
        bets=HOUSE_GAME.bets if bets is None else _read_bets(bets),
        penetration=HOUSE_GAME.penetration if shuffle is None else _read_penetration(shuffle),
    )


def game_text(setup: TableSetup) -> GameText:
    return "&".join(f"{name}={value}" for name, value in written_game(setup).items())


@lru_cache(64)
def game_in(text: GameText) -> TableSetup:
    """Reads the text back. Raises ValueError unless `game_text` could have written it."""
    setup = read_game(fields_in(text))
    if game_text(setup) != text:
        raise ValueError("the game is not written in the usual way")
    return setup


def _read_penetration(text: str) -> float:
    if (word := text.strip().lower()) == _EVERY_ROUND:
        return EVERY_ROUND
    if not re.fullmatch("[0-9]{2}", word) or int(word) not in _PERCENTAGES:
        raise UnknownValueError(
            f"shuffle must be {_EVERY_ROUND}, or a percentage from {_PERCENTAGES[0]} to "
            f"{_PERCENTAGES[-1]}, not “{text[:30]}”"
        )
    return int(word) / 100


def _read_bets(text: str) -> tuple[Tenths, ...]:
    if re.fullmatch("([0-9]{1,4}-){3}[0-9]{1,4}", text.strip()):
        bets = tuple(int(bet) * CHIP for bet in text.split("-"))
        if all(map(is_possible_bet, bets)) and all(low < high for low, high in pairwise(bets)):
            return bets
    raise UnknownValueError(
        f"bets must be four rising whole numbers from 1 to {LARGEST_BET // CHIP}, "
        f"like 5-10-25-50, not “{text[:30]}”"
    )
