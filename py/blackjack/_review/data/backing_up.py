"""Gathers all that is stored into a backup."""

from functools import partial

from blackjack._core.odds.work import Work
from blackjack._review.data import backup
from blackjack._services.grading.index import GRADES, each_page
from blackjack._shell.database import ARCHIVE, ASIDE, REVIEW, ROUNDS, UNGRADED
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.store import Store


def write_backup(store: Store, now: float) -> Job[list[str]]:
    """The text of the file, in parts."""
    writer, outdated = backup.Writer(now), set[str]()

    def note_outdated(page: list[list[str]]) -> Work[None]:
        outdated.update(round_id for round_id, _ in page)
        yield

    def add_grades(page: list[list[str]]) -> Work[None]:
        return writer.add(backup.GRADE, (one for one in page if one[0] not in outdated))

    for save in sorted((yield from _all_saves(store)).items()):
        yield from writer.add(backup.SAVE, [save])
    yield from each_page(ROUNDS, "", partial(writer.add, backup.ROUND))
    yield from each_page(UNGRADED, "", note_outdated)
    yield from each_page(REVIEW, GRADES, add_grades)
    return writer.finish()


def _all_saves(store: Store) -> Job[dict[str, str]]:
    """Every save by its key: live, archived or set aside.

    It reads again if another tab writes meanwhile, since a night may be between two stores.
    """
    stored: dict[str, str] = {}

    def keep(page: list[list[str]]) -> Work[None]:
        stored.update((key, text) for key, text in page)
        yield

    while True:
        live = store.saves.everything()
        for name in (ARCHIVE, ASIDE):
            yield from each_page(name, "", keep)
        if store.saves.everything() == live:
            return stored | live
        stored.clear()
