"""The Real table's players and ledger, and the sheet that shows them."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup_text import game_in
from blackjack._real import intents
from blackjack._real.night.book import NightBook
from blackjack._real.night.past import PastNights
from blackjack._real.night.report import note_on
from blackjack._real.night.sheet import LedgerSheet
from blackjack._real.notes.taps import Edits, Taps
from blackjack._real.players.roster import stored_roster
from blackjack._real.players.sheet import PlayersSheet
from blackjack._real.screen import Company, Page, Sheet
from blackjack._shell.downloads import SaveFile
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import Clock, Storage

_BREAK_SECONDS = 12 * 3600
"""After so long without a hand, the host has probably forgotten to end the night."""


class TableActions(NamedTuple):
    """What the sheet can ask of the table."""

    taps: Callable[[], Taps]
    enter: Callable[[Callable[[Taps], Edits]], None]
    clear: Callable[[], None]
    """Ends the hand on the table, and puts it out of the reach of Undo."""
    redraw: Callable[[], None]


class HomeGame:
    def __init__(
        self, storage: Storage, clock: Clock, save_file: SaveFile, table: TableActions, to: Handlers
    ) -> None:
        self._clock, self._table = clock, table
        self.roster = stored_roster(storage, clock)
        self.book = NightBook(storage, clock, self._show_grades)
        self._players = PlayersSheet(self.roster, self.book, table.taps, to)
        self._ledger = LedgerSheet(
            self.book, PastNights(storage, clock), self._clear, save_file, to
        )
        self.page: Page | None = None
        to.on(intents.SHOW_PAGE, self._show_page)
        to.on(intents.USE_BETS_NOW, self._use_bets_now)

    def load(self, *, has_played_elsewhere: bool) -> None:
        self.roster.load()
        if has_played_elsewhere or self.page:  # A long night is slow to read, so most taps don't.
            self.book.save.load()

    def rules_for(self, hand_id: str, rules_now: Rules) -> Rules:
        """A hand that has been paid keeps its rules. The decks are those of the shoe in use."""
        entry = self.book.night.recent_entry(hand_id)
        return replace(game_in(entry.game).rules, decks=rules_now.decks) if entry else rules_now

    def company(self, hand_id: str, taps: Taps) -> Company:
        roster, night = self.roster.value, self.book.night
        entry, names = night.recent_entry(hand_id), dict(night.names) | roster.names
        last = night.entries[-1] if night.entries else None
        is_forgotten = last and self._clock.now() - night.last_played > _BREAK_SECONDS
        return Company(
            *(names, taps.coming_lineup, *self.book.standing(roster.stakes)),
            changed_by_hand=note_on(entry) if entry and entry.is_changed_by_hand else "",
            last_was_unfinished=bool(last and taps.notes.previous and last.is_unfinished),
            open_since=night.began if is_forgotten else None,
        )

    @property
    def sheet(self) -> Sheet | None:
        if self.page is Page.LEDGER:
            return Sheet(self.page, self._ledger.page(self.roster.value.coach))
        return Sheet(self.page, self._players.page) if self.page else None

    def _show_page(self, page: Page) -> None:
        self.page = page
        self.book.save.load()
        self._players.reset()
        self._ledger.reset()

    def _use_bets_now(self) -> None:
        self._table.enter(lambda taps: taps.set_lineup(self._players.with_present_bets))
        self.page = Page.PLAYERS

    def _show_grades(self) -> None:
        if self.page is Page.LEDGER:
            self._table.redraw()

    def _clear(self) -> None:
        """The bank follows from the last hand's, so it is noted before that is forgotten."""
        self._players.choose_bank(self._table.taps().coming_lineup.bank)
        self._table.clear()
