"""How tonight and the past nights are stored. See docs/formats.md."""

import json
from typing import Any

from blackjack._core.rules.setup_text import game_in
from blackjack._play.history.reading import LATEST_TIME
from blackjack._play.ranking.scores import Score
from blackjack._real.night.ledger import Entry, Night, unchanged
from blackjack._real.players.roster import player_name
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue
from blackjack._shell.tuples import read_fields

NIGHT_VERSION = 1
TONIGHT, PAST_NIGHT = "night", "past-night:"

_LONGEST_NIGHT = 2_000_000
"""In characters. The most hands that a night holds take about a fifth of this."""


def decode_night(fields: dict[str, Any]) -> Night:
    night = read_fields(Night, fields)
    for score in {line.score for entry in night.entries for line in entry.lines}:
        Score().plus(score).check()
    for game in {entry.game for entry in night.entries}:
        game_in(game)
    if not (
        0 <= night.began <= LATEST_TIME // 1000
        and all(player_name(name) == name for _, name in night.names)
        and all(entry.lines for entry in night.entries)
    ):
        raise ValueError("no night could be like this")
    return night


class StoredNight(StoredValue[Night]):
    def __init__(self, storage: Storage, clock: Clock, key: str = TONIGHT) -> None:
        codec = (Night._asdict, decode_night)
        super().__init__(storage, clock, key, NIGHT_VERSION, Night(), *codec, _LONGEST_NIGHT)
        self._written: tuple[Entry, ...] = ()
        self._texts: list[str] = []

    def _text_of(self, value: Night) -> str:
        """Encoding hundreds of hands would hold up a tap, so unchanged ones keep their text."""
        kept, self._written = unchanged(self._written, value.entries), value.entries
        self._texts[kept:] = (
            json.dumps(one, separators=(",", ":")) for one in value.entries[kept:]
        )
        up_to_entries = super()._text_of(value._replace(entries=())).removesuffix("]}")
        return f"{up_to_entries}{','.join(self._texts)}]}}"
