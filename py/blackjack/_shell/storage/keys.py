"""The keys of the saves, and which of the database's stores each belongs in.

Most saves are *live*: they are kept both in `localStorage` and in the database. Whatever grows
without limit is kept in the database alone, and waits in `localStorage` only until it has arrived
there. Empty text waits in the same way for an item that is to be deleted.
"""

from zlib import crc32

from blackjack._shell.database import ARCHIVE, ASIDE, ROUNDS, SAVES, UNGRADED, Item

REVISION, RESTORES, UNSENT, PROBE = BOOKKEEPING = ("revision", "restores", "unsent", "probe")

ROUND = "round:"
PAST = "past-"
"""The keys of the archive begin with this."""
SET_ASIDE = ":aside:"
DELETED = ""

LAST_TABLE, HISTORY = "last-table", "history"


def store_for(key: str) -> str:
    if SET_ASIDE in key:
        return ASIDE
    return ROUNDS if key.startswith(ROUND) else ARCHIVE if key.startswith(PAST) else SAVES


def is_live(key: str) -> bool:
    return store_for(key) == SAVES


def items_for(key: str, text: str | None) -> list[Item]:
    """What to write to the database for one key. A round is marked as ungraded too."""
    if (store := store_for(key)) == SAVES:
        return [(SAVES, key, text)]
    left_by_an_earlier_release: list[Item] = [(SAVES, key, None)]
    if text is None:
        return left_by_an_earlier_release
    if store == ROUNDS:
        round_id = key.removeprefix(ROUND)
        marked = [(ROUNDS, round_id, text or None), (UNGRADED, round_id, "")]
        return [*left_by_an_earlier_release, *marked]
    return [*left_by_an_earlier_release, (store, key, text or None)]


def checksum(text: str | None) -> str:
    return "none" if text is None else f"{crc32(text.encode(errors='replace')):08x}"


def aside_key(key: str, text: str, now: float) -> str:
    return f"{key}{SET_ASIDE}{int(now)}:{checksum(text)}"


def key_before_aside(key: str) -> str:
    return key.partition(SET_ASIDE)[0]
