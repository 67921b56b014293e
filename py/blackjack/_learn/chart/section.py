"""The Chart screen's state, and the job that works out its columns and overlays."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis, analyse_cell
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.chart_rules import ChartRule, RuleBook
from blackjack._core.counting.plays import CountPlays, IndexPlay
from blackjack._core.odds.chart import UPCARDS, Cell, Column, cell_of, column
from blackjack._core.odds.position import Position
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import NO_CARDS, Counts, full_shoe
from blackjack._core.rules.rules_text import read_rules
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._learn.chart.card import picture_of
from blackjack._play.counter import counter_at
from blackjack._play.screen import Situation
from blackjack._services.cells import CELLS
from blackjack._services.games.games import Games, NamedGame
from blackjack._services.grading import queries
from blackjack._services.grading.grades import game_of
from blackjack._services.grading.scope import Scope
from blackjack._services.grading.summary import MoveTotals
from blackjack._services.mastery.from_tables import catch_up
from blackjack._services.mastery.mastery import Status
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.addresses import Destination
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.ports import StorageError
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.links import chart_address
from blackjack._study.section import PICK_GAME, Section


class Overlay(StrEnum):
    NONE = "none"
    SHOE = "shoe"
    LOSSES = "losses"
    MASTERY = "mastery"
    COUNT = "count"


class ChartScreen(NamedTuple):
    game: NamedGame = Games().named(HOUSE_GAME)
    games: Games = Games()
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
    book: RuleBook | None = None
    statuses: Mapping[ChartRule, Status] | None = None
    """How well each rule is known, for that overlay."""
    plays: CountPlays | None = None
    """The player's count plays. They are worked out only for that overlay."""
    news: str = ""
    """Where to find the picture that was just saved."""

    @property
    def rules(self) -> Rules:
        return self.game.setup.rules

    @property
    def shown_plays(self) -> CountPlays | None:
        return self.plays if self.overlay is Overlay.COUNT else None

    def plays_in(self, cell: Cell) -> list[IndexPlay]:
        return (
            [play for play in self.shown_plays.on_hands if play.cell == cell]
            if self.shown_plays
            else []
        )

    @property
    def uses_shoe(self) -> bool:
        return self.overlay is Overlay.SHOE and self.cards_seen > 0


OVERLAY = IntentWith("overlay", Overlay)
CHOOSE_CELL = IntentWith("cell", str)
SAVE_CARD = Intent("save-card")

MOST_LOSSES = 10
_SECONDS_BETWEEN_DRAWINGS = 0.3
"""Drawing the chart takes half as long as working out a column."""


class Chart(Section[ChartScreen]):
    screen = ChartScreen()
    _unseen: Counts = NO_CARDS
    _has_chosen_overlay = False
    _next_drawing = 0.0

    def check(self, query: Query) -> None:
        _rules_in(query)

    def visit(self, query: Query) -> None:
        tables = self._ports.tables
        if query.get("rules") == "home":
            self._open(tables.look_up(Destination.REAL_TABLE))
        elif query:
            game = self._games.value.with_rules(_rules_in(query), tables.last_game().setup)
            self._open_game(game.setup)
        else:
            self._open(tables.look_up(tables.came_from()))

    def follow(self) -> None:
        self._change(games=self._games.value)
        if self.screen.statuses is not None:
            self._show_mastery()

    def _pick(self, setup: TableSetup) -> None:
        self._ports.rename_address(chart_address(setup.rules))
        self._open_game(setup)

    def _open_game(self, setup: TableSetup) -> None:
        """Opens a game's chart.

        If a table has the game's rules, its hand and its shoe are shown too.
        """
        tables, game = self._ports.tables, self._games.value.named(setup)
        for table in (tables.came_from(), Destination.REAL_TABLE, Destination.SOLO):
            there = tables.game(table).setup.rules == setup.rules and tables.look_up(table)
            if there and there.game.setup.rules == setup.rules:  # It may be finishing another game.
                return self._open(there._replace(game=game))
        return self._open(Situation(game, full_shoe(setup.rules.decks), None))

    def _open(self, situation: Situation) -> None:
        (game, unseen, position), old = situation, self.screen
        rules = game.setup.rules
        unseen = tuple(max(count, 0) for count in unseen)
        same_shoe, self._unseen = (rules, unseen) == (old.rules, self._unseen), unseen
        usual = Overlay.COUNT if self._settings.value.basis is Basis.COUNT else Overlay.NONE
        self._show_and_fill(
            ChartScreen(
                game=game,
                games=self._games.value,
                overlay=old.overlay if self._has_chosen_overlay else usual,
                columns=self._ports.figures.chart(rules),
                shoe_columns=old.shoe_columns if same_shoe else {},
                cards_seen=52 * rules.decks - sum(unseen),
                position=position,
                book=self._ports.figures.rule_book(rules),
            )
        )

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(PICK_GAME, self._pick)
        handlers.on(OVERLAY, lambda overlay: self._choose(overlay, None))
        handlers.on(CHOOSE_CELL, lambda key: self._choose(self.screen.overlay, CELLS.get(key)))
        handlers.on(SAVE_CARD, self._save_card)

    def _save_card(self) -> None:
        if book := self.screen.book:
            parts = list(picture_of(self.screen.game, book, self.screen.shown_plays))
            self._change(news=self._ports.save_file("blackjack-card.png", "image/png", parts))

    def _choose(self, overlay: Overlay, cell: Cell | None) -> None:
        self._has_chosen_overlay |= overlay is not self.screen.overlay
        chosen = None if cell == self.screen.chosen else cell
        statuses = self.screen.statuses if overlay is Overlay.MASTERY else None
        choices = self.screen._replace(overlay=overlay, chosen=chosen)
        self._show_and_fill(choices._replace(analysis=None, statuses=statuses, news=""))

    def _show_and_fill(self, screen: ChartScreen) -> None:
        self._show(screen)
        self._worker.start(self._fill())

    def _fill(self) -> Job[None]:
        """Works out whatever the screen still lacks."""
        screen, rules = self.screen, self.screen.rules
        if screen.chosen:
            yield from self._analyse(screen.chosen, self._unseen if screen.uses_shoe else None)
        # The hand in play comes first, and then the quickest columns.
        in_play = [cell_of(screen.position).up] if screen.position else []
        upcards = dict.fromkeys([*in_play, *reversed(UPCARDS)])
        figures = self._ports.figures
        yield from figures.find_chart(rules, self._show_columns, upcards)
        if not self.screen.book:
            book, analysis = figures.rule_book(rules), self.screen.analysis
            if isinstance(analysis, Analysis):
                analysis = analysis._replace(book=book)
            self._change(book=book, analysis=analysis, columns=figures.chart(rules))
        if screen.overlay is Overlay.COUNT and screen.plays is None:
            counter = counter_at(self._settings.value, screen.game.setup)
            self._change(plays=(yield from figures.counting.find_figures_for(counter)).plays)
        if screen.overlay is Overlay.MASTERY and screen.statuses is None:
            yield from catch_up(self._ports.store, figures)
            self._show_mastery()
        for up in (up for up in upcards if screen.uses_shoe and up not in screen.shoe_columns):
            moves = yield from column(up, self._unseen, rules)
            self._change(shoe_columns={**self.screen.shoe_columns, up: moves})
        if screen.overlay is Overlay.LOSSES and screen.losses is None:
            with suppress(StorageError):
                yield from queries.grade_pending(self._find_losses, figures)
            self._change(losses=self.screen.losses or {})

    def _show_columns(self) -> None:
        """Shows the columns that are known by now, unless the chart was drawn a moment ago."""
        columns, now = self._ports.figures.chart(self.screen.rules), self._ports.clock.monotonic()
        if columns != self.screen.columns and now >= self._next_drawing:
            self._next_drawing = now + _SECONDS_BETWEEN_DRAWINGS
            self._change(columns=columns)

    def _analyse(self, cell: Cell, unseen: Counts | None) -> Work[None]:
        rules = self.screen.rules
        try:
            analysis = yield from analyse_cell(cell, unseen or full_shoe(rules.decks), rules)
        except NoAnswerError:
            why = "The cards that are left can’t deal this hand, or could run out during it."
            self._change(analysis=why)
        else:
            self._change(analysis=analysis._replace(book=self.screen.book))

    def _show_mastery(self) -> None:
        mastery = self._ports.store.saved(LEARNING).value.mastery
        rules, now = self.screen.book.rules if self.screen.book else (), self._ports.clock.now()
        self._change(statuses={rule: mastery.of(rule.key).status(now) for rule in rules})

    def _find_losses(self, ungraded: int) -> Job[None]:
        if not ungraded:
            _, own = yield from queries.summaries_of(Scope(game=game_of(self.screen.rules)))
            worst = sorted(own.cells.items(), key=lambda item: -item[1].lost)[:MOST_LOSSES]
            self.screen = self.screen._replace(losses={c: n for c, n in worst if n.lost})


def _rules_in(query: Query) -> Rules:
    return read_rules({name: text for name, text in query.items() if name != "rules"})
