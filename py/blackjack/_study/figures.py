"""Each game's house edge and chart: worked out once, and then remembered.

The build works them out for the offered games. Any others are kept in the database.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar, cast

from blackjack._core.odds.chart import UPCARDS, CellMoves, Column, Row, column
from blackjack._core.odds.round_value import round_values
from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_text
from blackjack._shell.database import REVIEW, Get, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.review.compact import pack, unpack

T = TypeVar("T")

FIGURES = "figures/"

Chart = Mapping[int, Column]
"""The columns that are known so far, by upcard."""

_ColumnItems = tuple[tuple[Row, CellMoves], ...]


class Figures:
    def __init__(self, prebuilt: Mapping[str, str]) -> None:
        self.texts = dict(prebuilt)
        """All that is known, as the database stores it."""
        self._values: dict[str, object] = {}

    def edge(self, rules: Rules) -> float | None:
        """The house's share of each bet, off a full shoe with best play, if that is known."""
        value = self._known(_edge_key(rules), float)
        return None if value is None else -value

    def chart(self, rules: Rules) -> Chart:
        known = {up: self._known(_column_key(up, rules), _ColumnItems) for up in UPCARDS}
        return {up: dict(items) for up, items in known.items() if items}

    def find_edges(self, games: Iterable[Rules], progress: Callable[[float], None]) -> Job[None]:
        """Games with the same decks share most of the work. `progress` is told of each such lot."""
        by_key = {_edge_key(rules): rules for rules in games}
        yield from self._recall(by_key)
        missing = {key: rules for key, rules in by_key.items() if self.edge(rules) is None}
        for decks in dict.fromkeys(rules.decks for rules in missing.values()):
            lot = {key: rules for key, rules in missing.items() if rules.decks == decks}
            values = yield from round_values(full_shoe(decks), list(lot.values()), progress)
            yield from self._remember(dict(zip(lot, values, strict=True)))
            progress(1.0)

    def find_chart(
        self, rules: Rules, found: Callable[[], None], upcards: Iterable[int] = UPCARDS
    ) -> Job[None]:
        """Calls `found` whenever more columns are known."""
        keys = {up: _column_key(up, rules) for up in upcards}
        yield from self._recall(keys.values())
        found()
        for up, key in keys.items():
            if not self._known(key, _ColumnItems):
                moves = yield from column(up, full_shoe(rules.decks), rules)
                yield from self._remember({key: tuple(moves.items())})
                found()

    def _known(self, key: str, shape: type[T]) -> T | None:
        if key not in self._values and key in self.texts:
            with suppress(*UNREADABLE):  # It will be worked out again.
                self._values[key] = unpack(shape, self.texts[key])
        return cast(T | None, self._values.get(key))

    def _recall(self, keys: Iterable[str]) -> Job[None]:
        if wanted := [key for key in keys if key not in self.texts]:
            with suppress(StorageError):
                found = zip(wanted, (yield Get(REVIEW, wanted)), strict=True)
                self.texts |= {key: text for key, text in found if text}

    def _remember(self, values: Mapping[str, object]) -> Job[None]:
        texts = {key: pack(value) for key, value in values.items()}
        self.texts |= texts
        with suppress(StorageError):
            yield Write([(REVIEW, *one) for one in texts.items()])


@lru_cache(256)
def _edge_key(rules: Rules) -> str:
    """Insurance is never worth taking off a full shoe, so it doesn't change the edge."""
    return f"{FIGURES}edge/{game_text(TableSetup(replace(rules, insurance=False)))}"


def _column_key(up: int, rules: Rules) -> str:
    return f"{FIGURES}chart/{playing_rules_text(rules)}/{up}"
