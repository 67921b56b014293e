"""Moves the saves of rooms to the archive and back, so that a seat and its chips are never lost."""

from collections.abc import Iterable
from contextlib import suppress

from blackjack._friends.protocol.tokens import room_id
from blackjack._friends.save import PAST_ROOM, ROOM_SAVE
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.store import Store


def archive_other_rooms(store: Store, kept_secrets: Iterable[str]) -> None:
    kept = {ROOM_SAVE.key + room_id(secret) for secret in kept_secrets}
    for key in filter(ROOM_SAVE.has_key, store.saves.live_keys()):
        if key not in kept and (text := store.saves.get(key)):
            store.archive(PAST_ROOM.key + key.removeprefix(ROOM_SAVE.key), text)
            store.put(key, None)


def bring_back_room(store: Store, secret: str) -> Job[None]:
    """Makes a room's archived save its live one, unless it has one by then."""
    live_key, texts = ROOM_SAVE.key + room_id(secret), {}
    with suppress(StorageError):
        for key in (yield from store.keys(f"{PAST_ROOM.key}{room_id(secret)}:")):
            if text := (yield from store.fetch(key)):
                texts[key] = text
    store.refresh()
    if texts and store.saves.get(live_key) is None:
        # There are several only if the player once sat down while the database was failing.
        key = max(texts, key=lambda key: _weight(texts[key]))
        store.put(live_key, texts[key])
        store.delete(key)


def _weight(text: str) -> int:
    with suppress(*UNREADABLE):
        return PAST_ROOM.read(text).weight
    return 0
