"""The Chart screen's state, and the job that works out its columns and overlays."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis, analyse_cell
from blackjack._core.odds.chart import UPCARDS, Cell, CellMoves, Column, Row, cell_of, column
from blackjack._core.odds.position import Position
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import NO_CARDS, Counts, full_shoe
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.practice.progress import CELLS
from blackjack._study.review import queries
from blackjack._study.review.index import ALL, stored_result
from blackjack._study.review.summary import MoveTotals
from blackjack._study.section import Query, Section


class Overlay(StrEnum):
    NONE = "none"
    SHOE = "shoe"
    LOSSES = "losses"


class ChartScreen(NamedTuple):
    is_real: bool = False
    rules: Rules = HOUSE_RULES
    overlay: Overlay = Overlay.NONE
    columns: Mapping[int, Column] = {}
    shoe_columns: Mapping[int, Column] = {}
    cards_seen: int = 0
    losses: Mapping[Cell, MoveTotals] | None = None
    """The player's costliest cells, worst first, or None until they have been read."""
    position: Position | None = None
    """The hand in play at the table."""
    chosen: Cell | None = None
    analysis: Analysis | str | None = None
    """The chosen cell's analysis, or a sentence that says why it has none."""

    @property
    def uses_shoe(self) -> bool:
        return self.overlay is Overlay.SHOE and self.cards_seen > 0


CHART_RULES = IntentWith("chart-rules", str)
OVERLAY = IntentWith("overlay", Overlay)
CHOOSE_CELL = IntentWith("cell", str)

MOST_LOSSES = 10

_ColumnItems = tuple[tuple[Row, CellMoves], ...]


class Chart(Section[ChartScreen]):
    screen = ChartScreen()
    _unseen: Counts = NO_CARDS

    def choose_rules(self, *, is_real: bool) -> None:
        self.screen = self.screen._replace(is_real=is_real)

    def visit(self, query: Query) -> None:
        old = self.screen
        is_real = query["rules"] == "home" if "rules" in query else old.is_real
        self._ports.rename_address("#chart?rules=home" if is_real else "#chart")
        look_up = self._ports.look_up_real_table if is_real else self._ports.look_up_dealt_table
        rules, unseen, position = look_up()
        unseen = tuple(max(count, 0) for count in unseen)
        same_shoe, self._unseen = (rules, unseen) == (old.rules, self._unseen), unseen
        self._show_and_fill(
            ChartScreen(
                *(is_real, rules, old.overlay),
                columns=old.columns if rules == old.rules else {},
                shoe_columns=old.shoe_columns if same_shoe else {},
                cards_seen=52 * rules.decks - sum(unseen),
                position=position,
            )
        )

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(CHART_RULES, lambda name: self.visit({"rules": name}))
        handlers.on(OVERLAY, lambda overlay: self._choose(overlay, None))
        handlers.on(CHOOSE_CELL, lambda key: self._choose(self.screen.overlay, CELLS.get(key)))

    def _choose(self, overlay: Overlay, cell: Cell | None) -> None:
        chosen = None if cell == self.screen.chosen else cell
        self._show_and_fill(self.screen._replace(overlay=overlay, chosen=chosen, analysis=None))

    def _show_and_fill(self, screen: ChartScreen) -> None:
        self._show(screen)
        self._worker.start(self._fill())

    def _fill(self) -> Job[None]:
        """Works out whatever the screen still lacks."""
        screen, rules = self.screen, self.screen.rules
        if screen.chosen:
            yield from self._explain(screen.chosen, self._unseen if screen.uses_shoe else None)
        # The hand in play comes first, and then the quickest columns.
        in_play = [cell_of(screen.position).up] if screen.position else []
        upcards = dict.fromkeys([*in_play, *reversed(UPCARDS)])
        for up in (up for up in upcards if up not in screen.columns):
            moves = yield from _full_shoe_column(up, rules)
            self._change(columns={**self.screen.columns, up: moves})
        for up in (up for up in upcards if screen.uses_shoe and up not in screen.shoe_columns):
            moves = yield from column(up, self._unseen, rules)
            self._change(shoe_columns={**self.screen.shoe_columns, up: moves})
        if screen.overlay is Overlay.LOSSES and screen.losses is None:
            with suppress(StorageError):
                yield from queries.grade_pending(self._find_losses)
            self._change(losses=self.screen.losses or {})

    def _explain(self, cell: Cell, unseen: Counts | None) -> Work[None]:
        rules = self.screen.rules
        try:
            analysis = yield from analyse_cell(cell, unseen or full_shoe(rules.decks), rules)
        except NoAnswerError:
            why = "The cards that are left can’t deal this hand, or could run out during it."
            self._change(analysis=why)
        else:
            self._change(analysis=analysis)

    def _find_losses(self, ungraded: int) -> Job[None]:
        if not ungraded:
            cells = (yield from queries.summary_of(ALL)).cells
            worst = sorted(cells.items(), key=lambda item: -item[1].lost)[:MOST_LOSSES]
            self.screen = self.screen._replace(losses={c: n for c, n in worst if n.lost})


def _full_shoe_column(up: int, rules: Rules) -> Job[Column]:
    def items() -> Work[_ColumnItems]:
        return tuple((yield from column(up, full_shoe(rules.decks), rules)).items())

    key = f"chart/{playing_rules_text(rules)}/{up}"
    return dict((yield from stored_result(key, _ColumnItems, items())))
