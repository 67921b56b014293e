"""How the Real table's game is stored. See docs/reference/formats.md."""

import re
from secrets import token_hex
from typing import Annotated, NamedTuple

from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.ruleset import MOST_DECKS
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Notes
from blackjack._shell.codec import OPTIONAL
from blackjack._shell.storage.format import Format, Held


class RealGame(NamedTuple):
    id: str
    """The ids of this game's rounds in the history begin with this."""
    journal: Journal = Journal()


class _Save(NamedTuple):
    id: str
    hand: int
    seen: list[int]
    taps: str
    follows_unentered: Annotated[bool, OPTIONAL] = False


def _dump(game: RealGame) -> _Save:
    start, taps = game.journal.snapshots[0], game.journal.text
    return _Save(game.id, start.number, list(start.earlier), taps, start.follows_unentered)


def _load(save: _Save) -> RealGame:
    if not re.fullmatch("[0-9a-f]{16}", save.id):
        raise ValueError(f"{save.id!r} is no id")
    most = (10**9, *full_shoe(MOST_DECKS))
    for number, limit in zip((save.hand, *save.seen), most, strict=True):
        if not 0 <= number <= limit:
            raise ValueError(f"{number} is no count")
    start = Notes(save.hand, tuple(save.seen), follows_unentered=save.follows_unentered)
    journal = Journal(snapshots=(start,))
    for tap in save.taps.split():
        journal = journal.after(tuple(tap.split(",")))
    return RealGame(save.id, journal)


REAL_TABLE = Format(
    key="real-table",
    title="The Real table’s cards",
    version=3,
    shape=_Save,
    default=lambda: RealGame(token_hex(8)),
    load=_load,
    dump=_dump,
    counts=(Held.REAL_GAME, lambda _game: 1),
)
"""Each version only adds edits, so none needs a migration."""
