"""The player's data: exporting it, backing it up, restoring and erasing it."""

import time
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.odds.work import Work
from blackjack._shell.database import REVIEW, ROUNDS, UNGRADED, Item, Size
from blackjack._shell.intents import Handlers, Intent
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.data import backup, spreadsheet
from blackjack._study.data.backup import Backup, BackupError, Holdings
from blackjack._study.review import queries
from blackjack._study.review.grades import read_grade
from blackjack._study.review.index import ALL, GRADES, each_page
from blackjack._study.review.words import many
from blackjack._study.section import Query, Section

EXPORT = Intent("export")
BACK_UP = Intent("back-up")
ERASE = Intent("erase")
CANCEL = Intent("cancel")
CONFIRM = Intent("confirm")

_NEWS = {"restored": "Your backup is restored.", "erased": "Everything is erased."}
_NOTHING = Backup(0, {}, {}, {})
_BLOCKED = "The browser’s storage is blocked or full. Nothing was changed."
_SEATED = "You have a seat at a friends’ table, in this tab or another. Leave it first."
_ANSWER_SECONDS = 0.5
"""For the other tabs to say whether they have one."""


class Asking(Enum):
    RESTORE = auto()
    ERASE = auto()


class DataScreen(NamedTuple):
    here: Holdings | None = None
    asking: Asking | None = None
    incoming: tuple[Holdings, int] | None = None
    """What the chosen backup has, and when it was made."""
    working: str | None = None
    news: str | None = None
    complaint: str | None = None


class Data(Section[DataScreen]):
    screen = DataScreen()
    _chosen = _NOTHING
    _is_replacing = False

    def visit(self, query: Query) -> None:
        news = next((text for word, text in _NEWS.items() if word in query), None)
        if news:
            self._ports.rename_address("#data")
        self._do(self._take_stock(), DataScreen(self.screen.here, news=news))

    def leave(self) -> None:
        if not self._is_replacing:
            self._worker.stop()
            self._chosen = _NOTHING

    def _handle_taps(self, taps: Handlers) -> None:
        taps.on(EXPORT, lambda: self._begin(self._export(), working="Writing the spreadsheet…"))
        taps.on(BACK_UP, self._begin_backup)
        taps.on(ERASE, lambda: self._begin(self._ask(Asking.ERASE, _NOTHING)))
        taps.on(CANCEL, self._cancel)
        taps.on(CONFIRM, self._confirm)

    def _begin(self, job: Job[None], **shown: Any) -> None:
        if not self.screen.working:
            self._do(job, DataScreen(self.screen.here, **shown))

    def _begin_backup(self) -> None:
        question = {"asking": self.screen.asking, "incoming": self.screen.incoming}  # It stays.
        self._begin(self._back_up(), **question, working="Writing the backup…")

    def _cancel(self) -> None:
        self._chosen = _NOTHING
        self._do(self._take_stock(), DataScreen(self.screen.here, news="Nothing was changed."))

    def _confirm(self) -> None:
        if self.screen.asking is Asking.RESTORE:
            self._begin(self._replace_all("restored"), working="Restoring… Keep this page open.")
        elif self.screen.asking:
            self._begin(self._replace_all("erased"), working="Erasing…")

    def open_file(self, size: int, read: Callable[[Callable[[str | None], None]], None]) -> None:
        """`read` is called only for a file within the limit. It gives None if it fails."""
        screen = DataScreen(self.screen.here, working="Checking the file…")
        try:
            backup.check_size(size)
        except BackupError as error:
            self._do(self._take_stock(), screen._replace(working=None, complaint=str(error)))
        else:
            self._do(self._take_stock(), screen)
            read(lambda text: self._do(self._check(text), screen))

    def _do(self, job: Job[None], screen: DataScreen) -> None:
        if not self._is_replacing:
            self._show(screen)
            self._worker.start(self._reporting(job))

    def _reporting(self, job: Job[None]) -> Job[None]:
        try:
            yield from job
        except (BackupError, StorageError) as error:
            self._is_replacing = False
            self._show(DataScreen(self.screen.here, complaint=str(error) or _BLOCKED))

    def _saves(self) -> dict[str, str]:
        storage = self._ports.storage
        found = {key: storage.get(key) for key in sorted(storage.keys_starting(""))}
        return {key: text for key, text in found.items() if text is not None}

    def _take_stock(self) -> Job[None]:
        rounds = yield Size(ROUNDS)
        self._change(here=backup.holdings_of(self._saves(), rounds, self._ports.solo_chips))

    def _export(self) -> Job[None]:
        lines: list[tuple[int, str]] = []

        def take(page: list[list[str]]) -> Work[None]:
            for _, text in page:
                grade = queries.parse_or_raise(read_grade, text)
                lines.append((grade.time, spreadsheet.line(grade)))
                yield

        def look(ungraded: int) -> Job[None]:
            lines.clear()
            yield from queries.summary_of(ALL)  # Without one, there may be rounds with no mark.
            if ungraded:
                self._change(working=f"Grading {many(ungraded, 'more hand')}…")
            else:
                yield from each_page(REVIEW, GRADES, take)

        yield from queries.grade_pending(look)
        text = "".join(line for _, line in sorted(lines))
        self._save("hands", "csv", "text/csv", [spreadsheet.HEADING, text])

    def _back_up(self) -> Job[None]:
        writer, outdated = backup.Writer(self._ports.clock.now()), set[str]()

        def note(page: list[list[str]]) -> Work[None]:
            outdated.update(round_id for round_id, _ in page)
            yield

        def add_grades(page: list[list[str]]) -> Work[None]:
            return writer.add(backup.GRADE, (one for one in page if one[0] not in outdated))

        yield from writer.add(backup.SAVE, self._saves().items())
        yield from each_page(ROUNDS, "", partial(writer.add, backup.ROUND))
        yield from each_page(UNGRADED, "", note)
        yield from each_page(REVIEW, GRADES, add_grades)
        self._save("backup", "jsonl", "application/jsonl", writer.finish())

    def _save(self, what: str, ending: str, media_type: str, parts: list[str]) -> None:
        day = time.strftime("%Y-%m-%d", time.localtime(self._ports.clock.now()))
        name = f"blackjack-coach-{what}-{day}.{ending}"
        self._ports.save_file(name, media_type, parts)
        self._change(working=None, news=f"Look for {name} in your downloads.")

    def _check(self, text: str | None) -> Job[None]:
        if text is None:
            raise BackupError("The browser couldn’t read that file.")
        yield from self._ask(Asking.RESTORE, (yield from backup.read_backup(text)))

    def _ask(self, asking: Asking, chosen: Backup) -> Job[None]:
        yield from self._refuse_if_seated()
        yield from self._take_stock()
        self._chosen = chosen
        incoming = backup.holdings_of(chosen.saves, len(chosen.rounds), self._ports.solo_chips)
        self._show(DataScreen(self.screen.here, asking, (incoming, chosen.made)))

    def _refuse_if_seated(self) -> Job[None]:
        """The restart that follows would take the player off the table, in whichever tab it is."""
        self._ports.ask_other_tabs()
        yield Sleep(_ANSWER_SECONDS)
        if self._ports.is_with_friends():
            raise BackupError(_SEATED)

    def _replace_all(self, done: str) -> Job[None]:
        self._is_replacing = True
        entries: list[Item] = yield from backup.database_entries(self._chosen)
        yield from self._refuse_if_seated()
        yield self._ports.storage.replacement(self._chosen.saves, entries)
        self._ports.restart(f"#data?{done}")
