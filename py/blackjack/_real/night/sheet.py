"""What each tap does on the ledger, and on the summary of a night that has ended."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from blackjack._real.buy_ins.sheet import BuyInsSheet
from blackjack._real.night import intents, report
from blackjack._real.night.book import NightBook
from blackjack._real.night.ledger import Entry, Night
from blackjack._real.night.past import PastNight, PastNights, UnopenedNightError, past_night_at
from blackjack._real.night.reopening import renumbered
from blackjack._real.night.report import Report, report_on
from blackjack._real.night.totals import accounts_of
from blackjack._real.notes.lineup import Amount
from blackjack._real.players.amounts import read_amount
from blackjack._real.players.roster import PLAYERS, KeepScore
from blackjack._shell.dates import date_at
from blackjack._shell.fields import Drafts, Field, Typed
from blackjack._shell.files import SaveFile
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Job, Worker
from blackjack._shell.settings import CoachMode
from blackjack._shell.storage.store import Store

_LISTED_AT_FIRST = 10

_NOT_SAVED = "The browser’s storage is blocked or full, so this night isn’t saved. Copy it now."


class Question(Enum):
    END = auto()
    DELETE = auto()


class LedgerPage(NamedTuple):
    report: Report
    hands_listed: int
    opened: str | None
    """The id of the hand that is open to be adjusted."""
    fields: Mapping[str, Field]
    past_nights: tuple[PastNight, ...]
    nights_listed: int
    shows_ranking: bool
    question: Question | None
    complaint: str
    is_refused: bool
    """Whether the host has asked to end a night whose buy-ins still don't add up."""


class NightSummary(NamedTuple):
    report: Report
    may_reopen: bool
    question: Question | None
    complaint: str
    news: str


class LedgerPorts(NamedTuple):
    store: Store
    clock: Clock
    save_file: SaveFile
    clear_table: Callable[[], None]
    changed: Callable[[], None]
    """Is called when the archive has answered."""


class _Ended(NamedTuple):
    name: PastNight
    report: Report


class LedgerSheet:
    def __init__(self, book: NightBook, ports: LedgerPorts, to: Handlers) -> None:
        self._book, self._ports, self._past = book, ports, PastNights(ports.store)
        self._roster = ports.store.saved(PLAYERS)
        self._has_changed = book.save.watch()
        self._lister = Worker(ports.clock, ports.store.database)
        self._opener = Worker(ports.clock, ports.store.database)
        self._nights: tuple[PastNight, ...] = ()
        self.buy_ins = BuyInsSheet(book.save, self._roster, ports.clock, to)
        self.reset()
        to.on(intents.OPEN_HAND, self._open_hand)
        to.on(intents.TYPE_RESULT, self._type_result)
        to.on(intents.VOID, self._switch_void)
        to.on(intents.MORE_HANDS, self._list_more_hands)
        to.on(intents.MORE_NIGHTS, self._list_more_nights)
        to.on(intents.END_NIGHT, self._ask_to_end)
        to.on(intents.DELETE_NIGHT, partial(self._ask, Question.DELETE))
        to.on(intents.CANCEL, partial(self._ask, None))
        to.on(intents.CONFIRM, self._confirm)
        to.on(intents.OPEN_NIGHT, self._open_night)
        to.on(intents.REOPEN, self._reopen)
        to.on(intents.EXPORT_RESULTS, lambda: self._export("results", report.results_csv))
        to.on(intents.EXPORT_HANDS, lambda: self._export("hands", report.hands_csv))

    def reset(self) -> None:
        self._opener.stop()
        self.buy_ins.reset()
        self._hands_listed = self._nights_listed = _LISTED_AT_FIRST
        self._drafts, self._news, self._complaint = Drafts(), "", ""
        self._opened: str | None = None
        self._question: Question | None = None
        self._ended: _Ended | None = None
        self._was_refused = False

    def catch_up(self) -> None:
        """Has the fields show what another tab has saved, in place of what was typed here."""
        self.buy_ins.is_stale = self._has_changed()
        if self.buy_ins.is_stale:
            self._drafts, self.buy_ins.drafts = Drafts(), Drafts()

    def list_past_nights(self) -> None:
        self._lister.start(self._list())

    def page(self, coach: CoachMode) -> LedgerPage | NightSummary:
        """What the ledger's page shows, or the summary of a night that has ended.

        A coach that is to stay silent keeps the ranking back until the night has ended.
        """
        if self._ended:
            complaint = "" if self._ports.store.saves.is_saving else _NOT_SAVED
            return NightSummary(
                self._ended.report, self._may_reopen, self._question, complaint, self._news
            )
        return LedgerPage(
            report=report_on(self._book.night),
            hands_listed=self._hands_listed,
            opened=self._opened,
            fields=self._drafts.fields | self.buy_ins.drafts.fields,
            past_nights=self._nights,
            nights_listed=self._nights_listed,
            shows_ranking=coach is not CoachMode.OFF,
            question=self._question,
            complaint=self._complaint,
            is_refused=self._was_refused and not self._adds_up,
        )

    def end_the_night(self) -> bool:
        """Ends the night, unless its buy-ins don't sum to zero. Returns whether it has."""
        if not self._adds_up:
            self._was_refused = True
            return False
        self._ports.clear_table()
        self._book.finish_grading()
        self.reset()
        if not (night := self._book.night).is_empty:
            self._ended = _Ended(self._past.add(night), report_on(night))
            self._book.save.replace(night.next_night())
            self.list_past_nights()
        return True

    @property
    def _adds_up(self) -> bool:
        return accounts_of(self._book.night).is_settled

    def _ask_to_end(self) -> None:
        self._was_refused = not self._adds_up
        self._ask(None if self._was_refused else Question.END)

    @property
    def _entry(self) -> Entry | None:
        return self._book.night.entry(self._opened) if self._opened else None

    @property
    def _may_reopen(self) -> bool:
        return self._book.night.is_empty and not self._book.save.is_newer

    def _open_hand(self, hand_id: str) -> None:
        self._opened, self._drafts = None if hand_id == self._opened else hand_id, Drafts()

    def _type_result(self, typed: Typed) -> None:
        entry = self._entry
        if not entry or not (line := entry.line_of(int(typed.name))):
            return
        as_dealt = None if line.result is None else line.as_dealt(self._book.night.stakes)

        def adjustment(text: str) -> Amount | None:
            amount = read_amount(text) if text.strip() else None
            return None if amount == as_dealt else amount

        adjusted = self._drafts.as_typed(typed, adjustment, line.adjusted)
        self._book.replace(entry.with_line(line._replace(adjusted=adjusted)))

    def _switch_void(self) -> None:
        if entry := self._entry:
            self._book.replace(entry._replace(is_void=not entry.is_void))

    def _list_more_hands(self) -> None:
        self._hands_listed *= 3

    def _list_more_nights(self) -> None:
        self._nights_listed *= 3

    def _ask(self, question: Question | None) -> None:
        self._question = question

    def _confirm(self) -> None:
        question, ended = self._question, self._ended
        if question is Question.END and not self._book.night.is_empty:
            self.end_the_night()
        elif question is Question.DELETE and ended:
            self._delete(ended.name)
        self._question = None

    def _delete(self, night: PastNight) -> None:
        self._past.delete(night)
        self._nights = tuple(other for other in self._nights if other != night)
        self.reset()

    def _list(self) -> Job[None]:
        self._nights = yield from self._past.listed()
        if self._ended and self._ended.name not in self._nights and not self._opener.is_busy:
            self._opener.start(self._open(self._ended.name))
        self._ports.changed()

    def _open_night(self, key: str) -> None:
        self.reset()
        self._opener.start(self._open(past_night_at(key)))

    def _reopen(self) -> None:
        if self._ended and self._may_reopen:
            self._opener.start(self._open(self._ended.name, as_tonight=True))

    def _open(self, wanted: PastNight, *, as_tonight: bool = False) -> Job[None]:
        try:
            name, night = yield from self._past.open(wanted)
        except UnopenedNightError as error:
            self.reset()
            self._complaint = str(error)
            self.list_past_nights()
        else:
            self._ports.store.refresh()
            self._ended, self._question = _Ended(name, report_on(night)), None
            if as_tonight and self._may_reopen:
                self._make_tonight(night)
                self._delete(name)
        self._ports.changed()

    def _make_tonight(self, night: Night) -> None:
        night = renumbered(night, self._roster.value)
        self._book.save.replace(night)
        last_id = self._roster.value.next_id(dict(night.names)) - 1
        self._roster.change(stakes=night.stakes, last_id=last_id)
        if night.buy_ins.movements:
            self._roster.change(keep_score=KeepScore.BUY_INS)

    def _export(self, what: str, lines: Callable[[Report], Iterable[str]]) -> None:
        if self._ended:
            report = self._ended.report
            name = f"blackjack-night-{date_at(report.night.began)}-{what}.csv"
            self._news = self._ports.save_file(name, "text/csv", ["".join(lines(report))])
