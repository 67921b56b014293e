"""Each game's house edge, chart, effects of removal and rules to remember.

Each is worked out once. The build does that for the offered games, and others go in the database.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar, cast

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.coach.deriving import Chart, derive_rules
from blackjack._core.counting.estimating import Estimator, estimator_for
from blackjack._core.counting.removal import RemovalEffects
from blackjack._core.odds.chart import (
    ROWS,
    UPCARDS,
    Cell,
    CellMoves,
    Column,
    cell_moves,
    column_values,
    full_shoe_column,
)
from blackjack._core.odds.round_value import round_values
from blackjack._core.odds.solver import Values
from blackjack._core.odds.work import ShowProgress, unwatched
from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_text
from blackjack._services.compact import pack, unpack
from blackjack._services.figures.counted_games import CountedGames
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import REVIEW, Get, Write
from blackjack._shell.intents import do_nothing
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job

T = TypeVar("T")

FIGURES = "figures/"
CHARTS = f"{FIGURES}chart/"
EFFECTS = f"{FIGURES}effects/"

Losses = Mapping[Cell, Mapping[Move, float]]
"""What each legal move gives up against the best one, in bets, in every cell of a chart."""

_LETTERS = dict(zip("SHDPR", Move, strict=False))
_LETTER_OF = {move: letter for letter, move in _LETTERS.items()}
_ColumnLosses = tuple[tuple[int | None, ...], ...]
"""For each row, and each move in the order of `_LETTERS`, in thousandths of a bet."""


class Figures:
    def __init__(self, prebuilt: Mapping[str, str]) -> None:
        self.texts = dict(prebuilt)
        """All that is known, as the database stores it."""
        self._values: dict[str, object] = {}
        self._books: dict[Rules, RuleBook] = {}
        self._estimators: dict[Rules, Estimator] = {}
        self.counting = CountedGames(self.chart, self.find_chart)

    def edge(self, rules: Rules) -> float | None:
        """The house's share of each bet, off a full shoe with best play, if that is known."""
        value = self._known(_edge_key(rules), float)
        return None if value is None else -value

    def chart(self, rules: Rules) -> Chart:
        """The columns that are known so far."""
        return {up: moves for up in UPCARDS if (moves := self._column(up, rules))}

    def rule_book(self, rules: Rules) -> RuleBook | None:
        if rules not in self._books and len(chart := self.chart(rules)) == len(UPCARDS):
            self._books[rules] = derive_rules(chart, rules)
        return self._books.get(rules)

    def estimator(self, rules: Rules) -> Estimator | None:
        """What estimates the next round's value, once `find_estimator` has made it."""
        return self._estimators.get(rules)

    def find_edges(self, games: Iterable[Rules], progress: ShowProgress = unwatched) -> Job[None]:
        """Works out each game's edge, unless it is known or stored.

        Games with the same decks share most of the work. `progress` is told of each such lot.
        """
        by_key = {_edge_key(rules): rules for rules in games}
        yield from self._recall(by_key)
        missing = {key: rules for key, rules in by_key.items() if self.edge(rules) is None}
        for decks in dict.fromkeys(rules.decks for rules in missing.values()):
            lot = {key: rules for key, rules in missing.items() if rules.decks == decks}
            values = yield from round_values(full_shoe(decks), list(lot.values()), progress)
            yield from self._remember(dict(zip(lot, values, strict=True)))
            progress(1.0)

    def find_chart(
        self, rules: Rules, found: Callable[[], None] = do_nothing, upcards: Iterable[int] = UPCARDS
    ) -> Job[None]:
        """Works out a game's chart, and calls `found` whenever more columns are known."""
        # The losses come free with the moves, unless they need resplits that the moves can skip.
        work_out = self._work_out_moves if rules.max_hands > 2 else self._work_out_column
        keys = {up: _column_key(up, rules) for up in upcards}
        yield from self._recall(keys.values())
        found()
        for up in keys:
            if not self._column(up, rules):
                yield from work_out(up, rules)
                found()

    def find_rule_book(self, rules: Rules) -> Job[RuleBook]:
        while not (book := self.rule_book(rules)):
            yield from self.find_chart(rules)
        return book

    def find_removal_effects(self, rules: Rules) -> Job[RemovalEffects]:
        yield from self._recall([key := _effects_key(rules)])
        known = self._known(key, RemovalEffects)
        if not (known and known.could_be_for(rules)):
            while (edge := self.edge(rules)) is None:
                yield from self.find_edges([rules])
            game = yield from self.counting.find_chart_game(rules)
            known = RemovalEffects(rules.decks, -edge, tuple(game.effects))
            yield from self._remember({key: known})
        return known

    def find_estimator(self, rules: Rules) -> Job[Estimator]:
        if rules not in self._estimators:
            value = (yield from self.find_removal_effects(rules)).full_shoe_value
            yield from self.find_chart(rules)
            self._estimators[rules] = yield from estimator_for(rules, self.chart(rules), value)
        return self._estimators[rules]

    def find_losses(self, rules: Rules) -> Job[Losses]:
        yield from self._recall(_losses_key(up, rules) for up in UPCARDS)
        losses: dict[Cell, dict[Move, float]] = {}
        for up in UPCARDS:
            while not (rows := self._column_losses(up, rules)):
                yield from self._work_out_column(up, rules)
            for row, numbers in zip(ROWS, rows, strict=True):
                by_move = zip(_LETTER_OF, numbers, strict=False)
                losses[Cell(row, up)] = {move: n / 1000 for move, n in by_move if n is not None}
            yield None
        return losses

    def _column(self, up: int, rules: Rules) -> Column | None:
        return _read_column(self._known(_column_key(up, rules), str) or "")

    def _column_losses(self, up: int, rules: Rules) -> _ColumnLosses | None:
        rows = self._known(_losses_key(up, rules), _ColumnLosses)
        return rows if rows and len(rows) == len(ROWS) else None

    def _work_out_column(self, up: int, rules: Rules) -> Job[None]:
        values = yield from column_values(up, full_shoe(rules.decks), rules)
        letters = _write_column({row: cell_moves(values[row]) for row in ROWS})
        losses = [_thousandths_lost(values[row]) for row in ROWS]
        yield from self._remember({_column_key(up, rules): letters, _losses_key(up, rules): losses})

    def _work_out_moves(self, up: int, rules: Rules) -> Job[None]:
        moves = yield from full_shoe_column(up, rules)
        yield from self._remember({_column_key(up, rules): _write_column(moves)})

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
        for key in texts:
            self._values.pop(key, None)
        with suppress(StorageError):
            yield Write([(REVIEW, *one) for one in texts.items()])


@lru_cache(256)
def _game_without_insurance(rules: Rules) -> str:
    """Insurance is never worth taking off a full shoe, so it changes no edge and no effect."""
    return game_text(TableSetup(replace(rules, insurance=False)))


def _edge_key(rules: Rules) -> str:
    return f"{FIGURES}edge/{_game_without_insurance(rules)}"


def _effects_key(rules: Rules) -> str:
    return EFFECTS + _game_without_insurance(rules)


def _column_key(up: int, rules: Rules) -> str:
    return f"{CHARTS}{playing_rules_text(rules)}/{up}"


def _losses_key(up: int, rules: Rules) -> str:
    return f"{FIGURES}losses/{playing_rules_text(rules)}/{up}"


def _write_column(moves: Column) -> str:
    return "".join(_LETTER_OF[move] for row in ROWS for move in moves[row])


@lru_cache(64)
def _read_column(letters: str) -> Column | None:
    """The column that a stored text stands for, or None if it is damaged.

    There are two letters to a row: the best move, and the move for when that isn't allowed.
    """
    if len(letters) != 2 * len(ROWS) or not re.fullmatch(
        "(SS|HH|[DR][SH])*(SS|HH|PP|[DR][SHP]){10}", letters
    ):
        return None
    moves = [_LETTERS[letter] for letter in letters]
    return dict(zip(ROWS, map(CellMoves, moves[::2], moves[1::2]), strict=True))


def _thousandths_lost(values: Values) -> list[int | None]:
    top = max(values.values())
    return [round(1000 * (top - values[move])) if move in values else None for move in _LETTER_OF]
