"""The player's data: exporting it, backing it up, restoring and erasing it."""

import time
from collections.abc import Callable
from functools import partial

from blackjack._app.database import REVIEW, ROUNDS, UNGRADED, Entry, Size
from blackjack._app.ports import StorageError
from blackjack._app.study import backup, graded
from blackjack._app.study.backup import Backup, BackupError
from blackjack._app.study.jobs import Job, Wait, each_page
from blackjack._app.study.screens import Asking, DataScreen
from blackjack._app.study.section import Query, Section
from blackjack._app.study.shelves import ALL, GRADES
from blackjack._odds.work import Work
from blackjack._review import spreadsheet
from blackjack._review.grades import read_grade
from blackjack._review.words import many

_NEWS = {"restored": "Your backup is restored.", "erased": "Everything is erased."}
_NOTHING = Backup(0, {}, {}, {})
_BLOCKED = "The browser’s storage is blocked or full. Nothing was changed."
_SEATED = "You have a seat at a friends’ table, in this tab or another. Leave it first."
_ANSWER_SECONDS = 0.5
"""For the other tabs to say whether they have one."""


class Data(Section[DataScreen]):
    _chosen = _NOTHING
    _is_replacing = False

    def visit(self, query: Query) -> None:
        news = next((text for word, text in _NEWS.items() if word in query), None)
        if news:
            self._device.rename_address("#data")
        self._do(self._take_stock(), DataScreen(self.screen.here, news=news))

    def leave(self) -> None:
        if not self._is_replacing:
            self._worker.stop()
            self._chosen = _NOTHING

    def tap(self, words: list[str]) -> None:
        screen = DataScreen(self.screen.here)
        match words:
            case ["export" | "back-up" | "erase"] if self.screen.working:
                pass
            case ["back-up"] if self.screen.asking:  # The question stays, for afterwards.
                self._do(self._back_up(), self.screen._replace(working="Writing the backup…"))
            case ["export"]:
                self._do(self._export(), screen._replace(working="Writing the spreadsheet…"))
            case ["back-up"]:
                self._do(self._back_up(), screen._replace(working="Writing the backup…"))
            case ["erase"]:
                self._do(self._ask(Asking.ERASE, _NOTHING), screen)
            case ["cancel"]:
                self._chosen = _NOTHING
                self._do(self._take_stock(), screen._replace(news="Nothing was changed."))
            case ["confirm"] if (asking := self.screen.asking) and not self.screen.working:
                doing, done = ("Erasing…", "erased")
                if asking is Asking.RESTORE:
                    doing, done = ("Restoring… Keep this page open.", "restored")
                self._do(self._replace_all(done), screen._replace(working=doing))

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
        storage = self._device.storage
        found = {key: storage.get(key) for key in sorted(storage.keys_starting(""))}
        return {key: text for key, text in found.items() if text is not None}

    def _take_stock(self) -> Job[None]:
        rounds = yield Size(ROUNDS)
        self._show(self.screen._replace(here=backup.holdings_of(self._saves(), rounds)))

    def _export(self) -> Job[None]:
        lines: list[tuple[int, str]] = []

        def take(page: list[list[str]]) -> Work[None]:
            for _, text in page:
                grade = graded.sound(read_grade, text)
                lines.append((grade.time, spreadsheet.line(grade)))
                yield

        def look(ungraded: int) -> Job[None]:
            lines.clear()
            yield from graded.summary_of(ALL)  # Without one, there may be rounds with no mark.
            if ungraded:
                self._show(self.screen._replace(working=f"Grading {many(ungraded, 'more hand')}…"))
            else:
                yield from each_page(REVIEW, GRADES, take)

        yield from graded.kept_up(look)
        text = "".join(line for _, line in sorted(lines))
        self._save("hands", "csv", "text/csv", [spreadsheet.HEADING, text])

    def _back_up(self) -> Job[None]:
        writer, outdated = backup.Writer(self._device.clock.now()), set[str]()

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
        day = time.strftime("%Y-%m-%d", time.localtime(self._device.clock.now()))
        name = f"blackjack-coach-{what}-{day}.{ending}"
        self._device.save_file(name, media_type, parts)
        self._show(self.screen._replace(working=None, news=f"Look for {name} in your downloads."))

    def _check(self, text: str | None) -> Job[None]:
        if text is None:
            raise BackupError("The browser couldn’t read that file.")
        yield from self._ask(Asking.RESTORE, (yield from backup.read_backup(text)))

    def _ask(self, asking: Asking, chosen: Backup) -> Job[None]:
        yield from self._refuse_if_seated()
        yield from self._take_stock()
        self._chosen = chosen
        incoming = backup.holdings_of(chosen.saves, len(chosen.rounds)), chosen.made
        self._show(DataScreen(self.screen.here, asking, incoming))

    def _refuse_if_seated(self) -> Job[None]:
        """The restart that follows would take the player off the table, in whichever tab it is."""
        self._device.ask_other_tabs()
        yield Wait(_ANSWER_SECONDS)
        if self._device.is_with_friends():
            raise BackupError(_SEATED)

    def _replace_all(self, done: str) -> Job[None]:
        self._is_replacing = True
        entries: list[Entry] = yield from backup.database_entries(self._chosen)
        yield from self._refuse_if_seated()
        yield self._device.storage.replacement(self._chosen.saves, entries)
        self._device.restart(f"#data?{done}")
