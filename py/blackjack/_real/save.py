"""How the Real table's game is stored. See docs/formats.md."""

import re
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.ruleset import MOST_DECKS
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Notes
from blackjack._shell.parsing import parse_strict

GAME_VERSION = 3
"""Each version only adds edits, so all are read the same way."""


class RealGame(NamedTuple):
    id: str
    """The ids of this game's rounds in the history begin with this."""
    journal: Journal = Journal()


@dataclass(frozen=True, slots=True)
class _Save:
    id: str
    hand: int
    seen: list[int]
    taps: str


def encode_game(game: RealGame) -> dict[str, Any]:
    start, taps = game.journal.snapshots[0], " ".join(map(",".join, game.journal.taps))
    return asdict(_Save(game.id, start.number, list(start.earlier), taps))


def decode_game(fields: dict[str, Any]) -> RealGame:
    save = parse_strict(_Save, fields)
    if not re.fullmatch("[0-9a-f]{16}", save.id):
        raise ValueError(f"{save.id!r} is no id")
    most = (10**9, *full_shoe(MOST_DECKS))
    for number, limit in zip((save.hand, *save.seen), most, strict=True):
        if isinstance(number, bool) or not 0 <= number <= limit:
            raise ValueError(f"{number} is no count")
    journal = Journal(snapshots=(Notes(save.hand, tuple(save.seen)),))
    for tap in save.taps.split():
        journal = journal.after(tuple(tap.split(",")))
    return RealGame(save.id, journal)
