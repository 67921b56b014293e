"""How tonight and the past nights are stored. See docs/reference/formats.md."""

import json

from blackjack._core.rules.setup_text import game_in
from blackjack._real.night.ledger import Entry, Night, unchanged
from blackjack._real.players.roster import player_name
from blackjack._services.history.reading import LATEST_TIME
from blackjack._services.ranking.scores import Score
from blackjack._shell.codec import items_to_write
from blackjack._shell.storage.format import Fields, Format, Held


def _checked(night: Night) -> Night:
    for buy_ins in (night.buy_ins, *night.earlier_buy_ins):
        buy_ins.check()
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


def _entry_text(entry: Entry) -> str:
    return json.dumps(items_to_write(entry), separators=(",", ":"))


class _NightWriter:
    """Writes a night as JSON. Hundreds of hands would hold up a tap, so it keeps their texts."""

    def __init__(self) -> None:
        self._written: tuple[Entry, ...] = ()
        self._texts: list[str] = []

    def __call__(self, fields: Fields) -> str:
        entries = fields["entries"]
        kept, self._written = unchanged(self._written, entries), entries
        self._texts[kept:] = map(_entry_text, entries[kept:])
        # The entries must come last, where their texts are added.
        others = {key: value for key, value in fields.items() if key != "entries"}
        up_to_entries = json.dumps(others | {"entries": ()}).removesuffix("]}")
        return f"{up_to_entries}{','.join(self._texts)}]}}"


TONIGHT = Format(
    key="night",
    title="Tonight’s ledger",
    version=1,
    shape=Night,
    default=Night,
    load=_checked,
    counts=(Held.NIGHTS, lambda night: int(not night.is_empty)),
    as_json=_NightWriter(),
)
PAST_NIGHT = TONIGHT._replace(key="past-night:", title="A past night")
