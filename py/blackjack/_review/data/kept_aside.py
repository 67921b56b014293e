"""The saves that were set aside: listing them, and trying one again."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from blackjack._core.rules.unknown import UnknownValueError
from blackjack._review.data.backup import BackupError
from blackjack._services.history.reading import LATEST_TIME, read_record
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.database import ASIDE, ROUNDS, Get
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.format import Format, format_for
from blackjack._shell.storage.keys import ROUND, SET_ASIDE, key_before_aside
from blackjack._shell.storage.store import Store

_GONE = "That save is no longer here."


class KeptSave(NamedTuple):
    time: int
    """When it was set aside, in seconds since 1970."""
    key: str
    title: str


def kept_saves(store: Store, formats: Iterable[Format[Any]]) -> Job[list[KeptSave]]:
    """The saves that were set aside, latest first."""
    keys = yield from store.keys("", ASIDE)
    return sorted((KeptSave(_time_in(k), k, _title_of(k, formats)) for k in keys), reverse=True)


def text_of(store: Store, aside: str) -> Job[str]:
    if (text := (yield from store.fetch(aside))) is None:
        raise BackupError(_GONE)
    return text


def try_again(store: Store, formats: Iterable[Format[Any]], aside: str) -> Job[str]:
    """Puts a save back in use, and says so. Raises BackupError if it still can't be used."""
    text, key = (yield from text_of(store, aside)), key_before_aside(aside)
    form, is_round = format_for(key, formats), key.startswith(ROUND)
    if not (form or is_round):
        raise BackupError("This version has no such save. It is still kept.")
    try:
        form.read(text) if form else read_record(text)
    except UnknownValueError:
        raise BackupError("That save is from a newer version. Reload to update.") from None
    except UNREADABLE:
        raise BackupError("That save is damaged, and still can’t be used. It stays here.") from None
    if is_round and (yield Get(ROUNDS, [key.removeprefix(ROUND)])) not in ([None], [text]):
        raise BackupError("Your history has another hand in its place. It is still kept.")
    store.refresh()
    has_replaced = store.put_back(aside, text)
    return "That save is back in use." + " The one that it replaced is kept aside." * has_replaced


def _title_of(aside: str, formats: Iterable[Format[Any]]) -> str:
    form = format_for(key := key_before_aside(aside), formats)
    return form.title if form else "A hand" if key.startswith(ROUND) else "Another save"


def _time_in(aside: str) -> int:
    word = aside.partition(SET_ASIDE)[2].partition(":")[0]
    return min(int(word), LATEST_TIME // 1000) if word.isdecimal() and len(word) < 15 else 0
