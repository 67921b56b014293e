"""The player's data: exporting it, backing it up, restoring and erasing it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack._core.coach.figures import plural
from blackjack._review.data import kept_aside, screen, spreadsheet
from blackjack._review.data.backing_up import write_backup
from blackjack._review.data.backup import BackupError
from blackjack._review.data.inventory import inventory_of
from blackjack._review.data.restoring import CheckedBackup, Replacement, check_backup, clear_staging
from blackjack._review.data.screen import Confirmation, DataScreen, Keeping, OpenedSave
from blackjack._shell.dates import date_at
from blackjack._shell.files import ChosenFile
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import StorageError
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.section import Section, StudyPorts

_NEWS = {"restored": "Your backup is restored.", "erased": "Everything is erased."}
_BLOCKED = "The browser’s storage is blocked or full. Nothing was changed."
_SEATED = "You have a seat at a friends’ table, in this tab or another. Leave it first."
_ANSWER_SECONDS = 0.5
"""How long the other tabs get to say whether they have a seat at a friends' table."""
_STAGING_SHARE = 0.6
"""Roughly how much of a restore's time goes on reading the file."""
_PROGRESS_STEP = 0.01
_LASTING_FIELDS = ("here", "kept", "kept_listed", "starts_at")


class Data(Section[DataScreen]):
    screen = DataScreen()
    _chosen: CheckedBackup | None = None
    _is_replacing = False

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        ports.on_file_chosen(self._open_file)

    def visit(self, query: Query) -> None:
        news = next((text for word, text in _NEWS.items() if word in query), None)
        if news:
            self._ports.rename_address("#data")
        self._run(self._open(), news=news, starts_at=query.get("show", ""))

    def follow(self) -> None:
        if not self._worker.is_busy:
            self._worker.start(self._showing_errors(self._take_stock()))

    def leave(self) -> None:
        if not self._is_replacing:
            self._worker.stop()
            self._chosen = None

    def _open_file(self, file: ChosenFile) -> None:
        self._run(self._check_file(file), working="Checking the file…")

    def _add_handlers(self, handlers: Handlers) -> None:
        on = handlers.on
        on(screen.EXPORT, lambda: self._start(self._export(), working="Writing the spreadsheet…"))
        on(screen.BACK_UP, self._start_backup)
        on(screen.ERASE, lambda: self._start(self._ask_to_confirm(None)))
        on(screen.CANCEL, self._cancel)
        on(screen.CONFIRM, self._confirm)
        on(screen.OPEN_KEPT, self._switch_kept)
        on(screen.MORE_KEPT, lambda: self._change(kept_listed=3 * self.screen.kept_listed))
        on(screen.TRY_KEPT, partial(self._with_opened, self._try_again))
        on(screen.DOWNLOAD_KEPT, partial(self._with_opened, self._download_kept))
        on(screen.ASK_TO_DELETE_KEPT, partial(self._with_opened, self._ask_to_delete))
        on(screen.DELETE_KEPT, partial(self._with_opened, self._delete))

    def _start(self, job: Job[None], **shown: Any) -> None:
        if not self.screen.working:
            self._run(job, **shown)

    def _run(self, job: Job[None], **shown: Any) -> None:
        if not self._is_replacing:
            self._show_only(**shown)
            self._worker.start(self._showing_errors(job))

    def _show_only(self, **shown: Any) -> None:
        """Clears any question, news or complaint, and shows these in their place."""
        lasting = {name: getattr(self.screen, name) for name in _LASTING_FIELDS}
        self._show(DataScreen(**lasting | shown))

    def _show(self, shown: DataScreen) -> None:
        lasting = self._ports.lasting
        device = lasting.ports
        keeping = Keeping(bool(lasting.is_granted), device.is_apple_device, device.is_installed)
        super()._show(shown._replace(keeping=keeping))

    def _show_progress(self, share: float, start: float = 0.0, end: float = 1.0) -> None:
        """Shows how far a part of the work has got, which fills the bar from `start` to `end`."""
        progress = start + share * (end - start)
        if self.screen.working and progress - (self.screen.progress or 0) >= _PROGRESS_STEP:
            self._change(progress=progress)

    def _showing_errors(self, job: Job[None]) -> Job[None]:
        try:
            yield from job
        except (BackupError, StorageError) as error:
            was_replacing, self._is_replacing = self._is_replacing, False
            self._show_only(complaint=str(error) or _BLOCKED, opened=self.screen.opened)
            if was_replacing:
                yield from clear_staging()

    def _open(self) -> Job[None]:
        yield from self._take_stock()
        yield from clear_staging()

    def _take_stock(self) -> Job[None]:
        store, formats = self._ports.store, self._ports.formats()
        here = yield from inventory_of(store, formats)
        self._change(here=here, kept=tuple((yield from kept_aside.kept_saves(store, formats))))

    def _export(self) -> Job[None]:
        def show_grading(left: int) -> None:
            self._change(working=f"Grading {plural(left, 'more hand')}…")

        parts = yield from spreadsheet.every_hand(
            self._games.value, self._ports.figures, show_grading
        )
        self._download("hands", "csv", "text/csv", parts)

    def _start_backup(self) -> None:
        confirmation = self.screen.confirmation  # "Back up first" leaves the question open.
        self._start(self._back_up(), confirmation=confirmation, working="Writing the backup…")

    def _back_up(self) -> Job[None]:
        parts = yield from write_backup(self._ports.store, self._ports.clock.now())
        self._download("backup", "jsonl", "application/jsonl", parts)

    def _download(self, what: str, ending: str, media_type: str, parts: list[str]) -> None:
        name = f"blackjack-coach-{what}-{date_at(self._ports.clock.now())}.{ending}"
        self._change(working=None, news=self._ports.save_file(name, media_type, parts))

    def _check_file(self, file: ChosenFile) -> Job[None]:
        checked = yield from check_backup(file, self._ports.formats(), self._show_progress)
        yield from self._ask_to_confirm(checked)

    def _ask_to_confirm(self, chosen: CheckedBackup | None) -> Job[None]:
        yield from self._refuse_if_seated()
        yield from self._take_stock()
        self._chosen = chosen
        question = Confirmation(chosen.inventory, chosen.made) if chosen else Confirmation()
        self._show_only(confirmation=question)

    def _refuse_if_seated(self) -> Job[None]:
        """Raises BackupError if any tab is at a friends' table.

        Replacing the data restarts every tab, which would cost the player their seat.
        """
        self._ports.ask_other_tabs()
        yield Sleep(_ANSWER_SECONDS)
        if self._ports.is_with_friends():
            raise BackupError(_SEATED)

    def _cancel(self) -> None:
        self._chosen = None
        self._run(self._take_stock(), news="Nothing was changed.")

    def _confirm(self) -> None:
        if self.screen.confirmation and self._chosen:
            job = self._replace_all(self._chosen)
            self._start(job, working="Restoring… Keep this page open.", progress=0.0)
        elif self.screen.confirmation and not self.screen.confirmation.incoming:
            self._start(self._replace_all(None), working="Erasing…")

    def _replace_all(self, chosen: CheckedBackup | None) -> Job[None]:
        self._is_replacing = True
        replacement = Replacement(self._ports.random.randbytes(8).hex())
        if chosen:
            yield from replacement.stage(chosen, partial(self._show_progress, end=_STAGING_SHARE))
        yield from replacement.finish_staging()
        yield from self._refuse_if_seated()
        counters = self._ports.store.saves.counters_after_restore()
        yield from replacement.commit(counters, partial(self._show_progress, start=_STAGING_SHARE))
        self._ports.restart("#data?restored" if chosen else "#data?erased")

    def _switch_kept(self, key: str) -> None:
        if self.screen.opened and self.screen.opened.key == key:
            self._change(opened=None)
        else:
            self._start(self._open_kept(key))

    def _open_kept(self, key: str) -> Job[None]:
        self._change(
            opened=OpenedSave(key, (yield from kept_aside.text_of(self._ports.store, key)))
        )

    def _with_opened(self, handler: Callable[[OpenedSave], None]) -> None:
        if self.screen.opened and not self.screen.working:
            handler(self.screen.opened)

    def _try_again(self, opened: OpenedSave) -> None:
        def job() -> Job[None]:
            news = yield from kept_aside.try_again(
                self._ports.store, self._ports.formats(), opened.key
            )
            self._show_only(news=news)
            yield from self._take_stock()

        self._run(job(), opened=opened)

    def _download_kept(self, opened: OpenedSave) -> None:
        self._download("save", "txt", "text/plain", [opened.text])

    def _ask_to_delete(self, opened: OpenedSave) -> None:
        self._change(opened=opened._replace(is_deleting=not opened.is_deleting))

    def _delete(self, opened: OpenedSave) -> None:
        if opened.is_deleting:
            self._ports.store.delete(opened.key)
            self._run(self._take_stock(), news="That save is deleted.")
