"""The Real table's players and ledger, and the sheet that shows them."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup_text import game_in
from blackjack._real import intents
from blackjack._real.buy_ins.intents import OPEN_ACCOUNT
from blackjack._real.buy_ins.sheet import way_of
from blackjack._real.night.book import NightBook
from blackjack._real.night.report import note_on
from blackjack._real.night.sheet import LedgerPorts, LedgerSheet
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.lineup import PlayerId
from blackjack._real.notes.taps import Edits, Taps
from blackjack._real.players.intents import END_FOR_STAKES
from blackjack._real.players.roster import PLAYERS, KeepScore
from blackjack._real.players.sheet import PlayersSheet
from blackjack._real.save import REAL_TABLE
from blackjack._real.screen import Company, Sheet, SheetTab
from blackjack._shell.files import SaveFile
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import Clock
from blackjack._shell.storage.store import Store

_BREAK_SECONDS = 12 * 3600
"""After so long without a hand, the host has probably forgotten to end the night."""


class TableActions(NamedTuple):
    """What the sheet can ask of the table."""

    taps: Callable[[], Taps]
    enter: Callable[[Callable[[Taps], Edits]], None]
    clear: Callable[[], None]
    """Ends the hand on the table, and puts it out of the reach of Undo."""
    update: Callable[[], None]
    """Shows a change that no tap has made."""


class HomeGame:
    def __init__(
        self, store: Store, clock: Clock, save_file: SaveFile, table: TableActions, to: Handlers
    ) -> None:
        self._clock, self._table, self._cards = clock, table, store.saved(REAL_TABLE)
        self.roster = store.saved(PLAYERS)
        self.book = NightBook(store, clock, self._show_grades)
        self._players = PlayersSheet(self.roster, self.book, table.taps, to)
        ports = LedgerPorts(store, clock, save_file, self._clear, table.update)
        self._ledger = LedgerSheet(self.book, ports, to)
        self.page: SheetTab | None = None
        to.on(intents.SHOW_PAGE, self._show_page)
        to.on(intents.USE_BETS_NOW, self._use_bets_now)
        to.on(END_FOR_STAKES, self._end_for_stakes)
        to.on(OPEN_ACCOUNT, self._open_account)

    def catch_up(self) -> None:
        """Follows what has been saved, here or in another tab. It is called before each tap."""
        self._players.catch_up()
        self._ledger.catch_up()
        if way_of(self.roster.value, self.book.night) is KeepScore.BUY_INS:
            self._give_up_the_count()

    def _give_up_the_count(self) -> None:
        """Forgets the cards seen, since with buy-ins the shoe is dealt on, and shuffled, unseen.

        A full shoe still counts as one until somebody has bought in.
        """
        notes = self._cards.value.journal.notes
        if any(notes.seen) or (notes.has_true_count and self.book.night.buy_ins.movements):
            self._clear()
            start = self._cards.value.journal.notes._replace(follows_unentered=True)
            self._cards.change(journal=Journal(snapshots=(start,)))

    def list_past_nights(self) -> None:
        if self.page is SheetTab.LEDGER:
            self._ledger.list_past_nights()

    def rules_for(self, hand_id: str, rules_now: Rules) -> Rules:
        """The rules for a hand: those that it was paid under, or else the present ones.

        The decks are always those of the shoe in use.
        """
        entry = self.book.night.recent_entry(hand_id)
        return replace(game_in(entry.game).rules, decks=rules_now.decks) if entry else rules_now

    def company(self, hand_id: str, taps: Taps) -> Company:
        roster, night = self.roster.value, self.book.night
        entry, names = night.recent_entry(hand_id), dict(night.names) | roster.names
        last = night.entries[-1] if night.entries else None
        idle = abs(self._clock.now() - night.last_played)
        is_forgotten = not night.is_empty and idle > _BREAK_SECONDS
        return Company(
            names,
            taps.coming_lineup,
            *self.book.standing(roster.stakes),
            changed_by_hand=note_on(entry) if entry and entry.is_changed_by_hand else "",
            last_was_unfinished=bool(last and taps.notes.previous and last.is_unfinished),
            open_since=night.began if is_forgotten else None,
            keep_score=way_of(roster, night),
            currency=night.currency,
            buy_ins=self._ledger.buy_ins.page,
        )

    @property
    def sheet(self) -> Sheet | None:
        if self.page is SheetTab.LEDGER:
            return Sheet(self.page, self._ledger.page(self.roster.value.coach))
        return Sheet(self.page, self._players.page) if self.page else None

    def _show_page(self, page: SheetTab) -> None:
        self.page = page
        self._players.reset()
        self._ledger.reset()
        self.list_past_nights()

    def _open_account(self, player: PlayerId) -> None:
        self._show_page(SheetTab.LEDGER)
        self._ledger.buy_ins.opened = player

    def _end_for_stakes(self) -> None:
        """Ends the night, so that the next one can have the stakes that were asked for."""
        if stakes := self._players.asked_stakes:
            self._show_page(SheetTab.LEDGER)
            if self._ledger.end_the_night():
                self.roster.change(stakes=stakes)

    def _use_bets_now(self) -> None:
        self._table.enter(lambda taps: taps.set_lineup(self._players.with_present_bets))
        self.page = SheetTab.PLAYERS

    def _show_grades(self) -> None:
        if self.page is SheetTab.LEDGER:
            self._table.update()

    def _clear(self) -> None:
        """Clears the table. The next bank follows from the last hand's, so it is saved first."""
        self._players.choose_bank(self._table.taps().coming_lineup.bank)
        self._table.clear()
