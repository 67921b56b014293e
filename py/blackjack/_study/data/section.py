"""The player's data: exporting it, backing it up, restoring and erasing it."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from blackjack._core.coach.figures import plural
from blackjack._core.odds.work import Work
from blackjack._shell.database import REVIEW, ROUNDS, UNGRADED, Size
from blackjack._shell.downloads import day_for_a_file_name, download
from blackjack._shell.intents import Handlers, Intent
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.data import backup, spreadsheet
from blackjack._study.data.backup import Backup, BackupError, Inventory
from blackjack._study.game_names import name_of_rules
from blackjack._study.review import queries
from blackjack._study.review.grades import read_grade, rules_of
from blackjack._study.review.index import GRADES, each_page
from blackjack._study.review.scope import EVERYTHING
from blackjack._study.section import Query, Section

EXPORT = Intent("export")
BACK_UP = Intent("back-up")
ERASE = Intent("erase")
CANCEL = Intent("cancel")
CONFIRM = Intent("confirm")

_NEWS = {"restored": "Your backup is restored.", "erased": "Everything is erased."}
_EMPTY = Backup(0, {}, {}, {})
_BLOCKED = "The browser’s storage is blocked or full. Nothing was changed."
_SEATED = "You have a seat at a friends’ table, in this tab or another. Leave it first."
_ANSWER_SECONDS = 0.5
"""How long the other tabs get to say whether they have a seat at a friends' table."""


class Confirmation(NamedTuple):
    """Asks whether to restore a backup or, if there is no `incoming`, to erase everything."""

    incoming: Inventory | None = None
    made: int = 0


class DataScreen(NamedTuple):
    here: Inventory | None = None
    confirmation: Confirmation | None = None
    working: str | None = None
    news: str | None = None
    complaint: str | None = None


class Data(Section[DataScreen]):
    screen = DataScreen()
    _chosen = _EMPTY
    _is_replacing = False

    def visit(self, query: Query) -> None:
        news = next((text for word, text in _NEWS.items() if word in query), None)
        if news:
            self._ports.rename_address("#data")
        self._run(self._read_inventory(), DataScreen(self.screen.here, news=news))

    def leave(self) -> None:
        if not self._is_replacing:
            self._worker.stop()
            self._chosen = _EMPTY

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(EXPORT, lambda: self._start(self._export(), working="Writing the spreadsheet…"))
        handlers.on(BACK_UP, self._start_backup)
        handlers.on(ERASE, lambda: self._start(self._ask_to_confirm(None)))
        handlers.on(CANCEL, self._cancel)
        handlers.on(CONFIRM, self._confirm)

    def _start(self, job: Job[None], **shown: Any) -> None:
        if not self.screen.working:
            self._run(job, DataScreen(self.screen.here, **shown))

    def _start_backup(self) -> None:
        confirmation = self.screen.confirmation  # "Back up first" leaves the question open.
        self._start(self._back_up(), confirmation=confirmation, working="Writing the backup…")

    def _cancel(self) -> None:
        self._chosen = _EMPTY
        self._run(self._read_inventory(), DataScreen(self.screen.here, news="Nothing was changed."))

    def _confirm(self) -> None:
        if self.screen.confirmation and self.screen.confirmation.incoming:
            self._start(self._replace_all("restored"), working="Restoring… Keep this page open.")
        elif self.screen.confirmation:
            self._start(self._replace_all("erased"), working="Erasing…")

    def open_file(self, size: int, read: Callable[[Callable[[str | None], None]], None]) -> None:
        """Checks a chosen file. `read` fetches its text, or None, unless the file is too large."""
        try:
            backup.check_size(size)
        except BackupError as error:
            self._run(self._read_inventory(), DataScreen(self.screen.here, complaint=str(error)))
        else:
            screen = DataScreen(self.screen.here, working="Checking the file…")
            self._run(self._read_inventory(), screen)
            read(lambda text: self._run(self._check_file(text), screen))

    def _run(self, job: Job[None], screen: DataScreen) -> None:
        if not self._is_replacing:
            self._show(screen)
            self._worker.start(self._showing_errors(job))

    def _showing_errors(self, job: Job[None]) -> Job[None]:
        try:
            yield from job
        except (BackupError, StorageError) as error:
            self._is_replacing = False
            self._show(DataScreen(self.screen.here, complaint=str(error) or _BLOCKED))

    def _saves(self) -> dict[str, str]:
        storage = self._ports.storage
        found = {key: storage.get(key) for key in sorted(storage.keys_starting(""))}
        return {key: text for key, text in found.items() if text is not None}

    def _read_inventory(self) -> Job[None]:
        rounds = yield Size(ROUNDS)
        self._change(here=backup.inventory_of(self._saves(), rounds, self._ports.solo_chips))

    def _export(self) -> Job[None]:
        lines: list[tuple[int, str]] = []
        games = self._games.load()
        name_of = cache(lambda game: name_of_rules(rules_of(game), games))

        def add_rows(page: list[list[str]]) -> Work[None]:
            for _, text in page:
                grade = queries.parse_or_raise(read_grade, text)
                lines.append((grade.time, spreadsheet.line(grade, name_of(grade.game))))
                yield

        def report(ungraded: int) -> Job[None]:
            lines.clear()
            yield from queries.summaries_of(EVERYTHING)  # Raises if the index must be rebuilt.
            if ungraded:
                self._change(working=f"Grading {plural(ungraded, 'more hand')}…")
            else:
                yield from each_page(REVIEW, GRADES, add_rows)

        yield from queries.grade_pending(report, self._ports.figures)
        text = "".join(line for _, line in sorted(lines))
        self._download("hands", "csv", "text/csv", [spreadsheet.HEADING, text])

    def _back_up(self) -> Job[None]:
        writer, outdated = backup.Writer(self._ports.clock.now()), set[str]()

        def note_outdated(page: list[list[str]]) -> Work[None]:
            outdated.update(round_id for round_id, _ in page)
            yield

        def add_grades(page: list[list[str]]) -> Work[None]:
            return writer.add(backup.GRADE, (one for one in page if one[0] not in outdated))

        yield from writer.add(backup.SAVE, self._saves().items())
        yield from each_page(ROUNDS, "", partial(writer.add, backup.ROUND))
        yield from each_page(UNGRADED, "", note_outdated)
        yield from each_page(REVIEW, GRADES, add_grades)
        self._download("backup", "jsonl", "application/jsonl", writer.finish())

    def _download(self, what: str, ending: str, media_type: str, parts: list[str]) -> None:
        name = f"blackjack-coach-{what}-{day_for_a_file_name(self._ports.clock.now())}.{ending}"
        self._change(working=None, news=download(self._ports.save_file, name, media_type, parts))

    def _check_file(self, text: str | None) -> Job[None]:
        if text is None:
            raise BackupError("The browser couldn’t read that file.")
        yield from self._ask_to_confirm((yield from backup.read_backup(text)))

    def _ask_to_confirm(self, chosen: Backup | None) -> Job[None]:
        yield from self._refuse_if_seated()
        yield from self._read_inventory()
        self._chosen, confirmation = chosen or _EMPTY, Confirmation()
        if chosen:
            incoming = backup.inventory_of(chosen.saves, len(chosen.rounds), self._ports.solo_chips)
            confirmation = Confirmation(incoming, chosen.made)
        self._show(DataScreen(self.screen.here, confirmation))

    def _refuse_if_seated(self) -> Job[None]:
        """Replacing the data restarts every tab, which would cost the player their seat."""
        self._ports.ask_other_tabs()
        yield Sleep(_ANSWER_SECONDS)
        if self._ports.is_with_friends():
            raise BackupError(_SEATED)

    def _replace_all(self, done: str) -> Job[None]:
        self._is_replacing = True
        entries = yield from backup.database_entries(self._chosen)
        yield from self._refuse_if_seated()
        yield self._ports.storage.replacement(self._chosen.saves, entries)
        self._ports.restart(f"#data?{done}")
