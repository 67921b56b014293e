"""The chart, its overlays, and the chosen cell."""

from contextlib import suppress

from blackjack._app.ports import StorageError
from blackjack._app.study import graded
from blackjack._app.study.jobs import Job, remembered
from blackjack._app.study.screens import ChartScreen, Overlay
from blackjack._app.study.section import Query, Section
from blackjack._app.study.shelves import ALL
from blackjack._coach.analysis import analyse_cell
from blackjack._odds.chart import UPCARDS, Cell, Column, Play, Row, cell_of, column
from blackjack._odds.shortage import NoAnswerError
from blackjack._odds.work import Work
from blackjack._practice.progress import CELLS
from blackjack._rules.cards import NO_CARDS, Counts, full_shoe
from blackjack._rules.rules_text import playing_rules_text
from blackjack._rules.ruleset import Rules

MOST_LOSSES = 10

_Plays = tuple[tuple[Row, Play], ...]


class Chart(Section[ChartScreen]):
    _unseen: Counts = NO_CARDS

    def choose_rules(self, *, is_home: bool) -> None:
        self.screen = self.screen._replace(is_home=is_home)

    def visit(self, query: Query) -> None:
        old = self.screen
        is_home = query["rules"] == "home" if "rules" in query else old.is_home
        self._device.rename_address("#chart?rules=home" if is_home else "#chart")
        rules, unseen, position = self._device.look_up(is_home)
        unseen = tuple(max(count, 0) for count in unseen)
        same_shoe, self._unseen = (rules, unseen) == (old.rules, self._unseen), unseen
        self._work_on(
            ChartScreen(
                *(is_home, rules, old.overlay),
                columns=old.columns if rules == old.rules else {},
                shoe_columns=old.shoe_columns if same_shoe else {},
                cards_seen=52 * rules.decks - sum(unseen),
                position=position,
            )
        )

    def tap(self, words: list[str]) -> None:
        match words:
            case ["chart-rules", name]:
                self.choose_rules(is_home=name == "home")
                self.visit({})
            case ["overlay", name]:
                self._work_on(
                    self.screen._replace(overlay=Overlay(name), chosen=None, analysis=None)
                )
            case ["cell", *key]:
                cell = CELLS.get(":".join(key))
                chosen = None if cell == self.screen.chosen else cell
                self._work_on(self.screen._replace(chosen=chosen, analysis=None))

    def _work_on(self, screen: ChartScreen) -> None:
        self._show(screen)
        self._worker.start(self._fill())

    def _fill(self) -> Job[None]:
        """Goes on from whatever is known already."""
        screen, rules = self.screen, self.screen.rules
        in_shoe = screen.overlay is Overlay.SHOE and screen.cards_seen > 0
        if screen.chosen:
            yield from self._explain(screen.chosen, self._unseen if in_shoe else None)
        # The hand in play comes first, and then the quickest columns.
        in_play = [cell_of(screen.position).up] if screen.position else []
        upcards = dict.fromkeys([*in_play, *reversed(UPCARDS)])
        for up in (up for up in upcards if up not in screen.columns):
            plays = yield from _full_shoe_column(up, rules)
            self._show(self.screen._replace(columns={**self.screen.columns, up: plays}))
        for up in (up for up in upcards if in_shoe and up not in screen.shoe_columns):
            plays = yield from column(up, self._unseen, rules)
            self._show(self.screen._replace(shoe_columns={**self.screen.shoe_columns, up: plays}))
        if screen.overlay is Overlay.LOSSES and screen.losses is None:
            with suppress(StorageError):
                yield from graded.kept_up(self._find_losses)
            self._show(self.screen._replace(losses=self.screen.losses or {}))

    def _explain(self, cell: Cell, unseen: Counts | None) -> Work[None]:
        rules = self.screen.rules
        try:
            analysis = yield from analyse_cell(cell, unseen or full_shoe(rules.decks), rules)
        except NoAnswerError:
            why = "The cards that are left can’t deal this hand, or could run out during it."
            self._show(self.screen._replace(analysis=why))
        else:
            self._show(self.screen._replace(analysis=analysis))

    def _find_losses(self, ungraded: int) -> Job[None]:
        if not ungraded:
            cells = (yield from graded.summary_of(ALL)).cells
            worst = sorted(cells.items(), key=lambda item: -item[1].lost)[:MOST_LOSSES]
            self.screen = self.screen._replace(losses={c: n for c, n in worst if n.lost})


def _full_shoe_column(up: int, rules: Rules) -> Job[Column]:
    def plays() -> Work[_Plays]:
        return tuple((yield from column(up, full_shoe(rules.decks), rules)).items())

    key = f"chart/{playing_rules_text(rules)}/{up}"
    return dict((yield from remembered(key, _Plays, plays())))
