"""What each tap does on the ledger, and on the summary of a night that has ended."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from blackjack._real.night import intents, report
from blackjack._real.night.book import NightBook
from blackjack._real.night.ledger import Entry, Night
from blackjack._real.night.past import PastNights
from blackjack._real.night.report import Report, report_on
from blackjack._real.notes.lineup import Amount
from blackjack._real.players.amounts import read_amount
from blackjack._real.players.intents import Typed, field_key
from blackjack._shell.downloads import SaveFile, day_for_a_file_name, download
from blackjack._shell.fields import Drafts, Field
from blackjack._shell.intents import Handlers
from blackjack._shell.settings import CoachMode

HANDS_AT_A_TIME = 10

_NOT_SAVED = "The browser’s storage is blocked or full, so this night is still open. Copy it now."
_UNREADABLE = (
    "That night can’t be opened: it is damaged, or from a newer version. It is still kept."
)


class Question(Enum):
    END = auto()
    DELETE = auto()


class LedgerPage(NamedTuple):
    report: Report
    hands_listed: int
    opened: str | None
    """The id of the hand that is open to be adjusted."""
    fields: Mapping[str, Field]
    past_nights: tuple[int, ...]
    shows_ranking: bool
    question: Question | None
    complaint: str


class NightSummary(NamedTuple):
    report: Report
    may_reopen: bool
    question: Question | None
    complaint: str
    news: str


class LedgerSheet:
    def __init__(
        self,
        book: NightBook,
        past: PastNights,
        clear_table: Callable[[], None],
        save_file: SaveFile,
        to: Handlers,
    ) -> None:
        self._book, self._past, self._clear_table = book, past, clear_table
        self._save_file = save_file
        self.reset()
        to.on(intents.OPEN_HAND, self._open_hand)
        to.on(intents.TYPE_RESULT, self._type_result)
        to.on(intents.VOID, self._switch_void)
        to.on(intents.MORE_HANDS, self._list_more)
        to.on(intents.END_NIGHT, partial(self._ask, Question.END))
        to.on(intents.DELETE_NIGHT, partial(self._ask, Question.DELETE))
        to.on(intents.CANCEL, partial(self._ask, None))
        to.on(intents.CONFIRM, self._confirm)
        to.on(intents.OPEN_NIGHT, self._open_night)
        to.on(intents.REOPEN, self._reopen)
        to.on(intents.EXPORT_RESULTS, lambda: self._export("results", report.results_csv))
        to.on(intents.EXPORT_HANDS, lambda: self._export("hands", report.hands_csv))

    def reset(self) -> None:
        self._drafts, self._hands_listed, self._news = Drafts(), HANDS_AT_A_TIME, ""
        self._complaint = ""
        self._opened: str | None = None
        self._question: Question | None = None
        self._ended: Report | None = None

    def page(self, coach: CoachMode) -> LedgerPage | NightSummary:
        """A coach that is to stay silent keeps the ranking back until the night has ended."""
        if self._ended:
            return NightSummary(
                self._ended, self._may_reopen, self._question, self._complaint, self._news
            )
        return LedgerPage(
            *(report_on(self._book.night), self._hands_listed, self._opened),
            *(dict(self._drafts.fields), self._past.times, coach is not CoachMode.OFF),
            *(self._question, self._complaint),
        )

    @property
    def _entry(self) -> Entry | None:
        return self._book.night.entry(self._opened) if self._opened else None

    @property
    def _may_reopen(self) -> bool:
        is_latest = self._ended and self._past.times[:1] == (self._ended.night.began,)
        return bool(is_latest) and not self._book.night.entries

    def _open_hand(self, hand_id: str) -> None:
        self._opened, self._drafts = None if hand_id == self._opened else hand_id, Drafts()

    def _type_result(self, typed: Typed) -> None:
        entry = self._entry
        if not entry or not (line := entry.line_of(typed.player)):
            return
        as_dealt = None if line.result is None else line.as_dealt(self._book.night.stakes)

        def adjustment(text: str) -> Amount | None:
            amount = read_amount(text) if text.strip() else None
            return None if amount == as_dealt else amount

        key = field_key(intents.TYPE_RESULT, line.player)
        adjusted = self._drafts.read(key, typed.text, adjustment, line.adjusted)
        self._book.replace(entry.with_line(line._replace(adjusted=adjusted)))

    def _switch_void(self) -> None:
        if entry := self._entry:
            self._book.replace(entry._replace(is_void=not entry.is_void))

    def _list_more(self) -> None:
        self._hands_listed *= 3

    def _ask(self, question: Question | None) -> None:
        self._question = question

    def _confirm(self) -> None:
        question, ended = self._question, self._ended
        if question is Question.END and self._book.night.entries:
            self._end_the_night()
        elif question is Question.DELETE and ended:
            self._past.delete(ended.night.began)
            self.reset()
        self._question = None

    def _end_the_night(self) -> None:
        self._clear_table()
        self._book.finish_grading()
        self.reset()
        if saved := self._past.add(self._book.night):
            self._ended = report_on(saved)
            self._book.save.save(Night())
        else:
            self._ended, self._complaint = report_on(self._book.night), _NOT_SAVED

    def _open_night(self, began: int) -> None:
        self.reset()
        if night := self._past.open(began):
            self._ended = report_on(night)
        else:
            self._complaint = _UNREADABLE

    def _reopen(self) -> None:
        if self._ended and self._may_reopen:
            self._book.save.save(night := self._ended.night)
            if not self._book.save.notice:
                self._past.delete(night.began)
            self.reset()

    def _export(self, what: str, lines: Callable[[Report], Iterable[str]]) -> None:
        if self._ended:
            name = f"blackjack-night-{day_for_a_file_name(self._ended.night.began)}-{what}.csv"
            self._news = download(self._save_file, name, "text/csv", ["".join(lines(self._ended))])
