"""Brings a copy of the saves up to date with the database, and loses neither side's changes."""

import json
from collections.abc import Mapping
from contextlib import suppress

from blackjack._shell.codec import UNREADABLE, decode
from blackjack._shell.database import ARCHIVE, ASIDE
from blackjack._shell.storage.keys import (
    BOOKKEEPING,
    DELETED,
    HISTORY,
    LAST_TABLE,
    RESTORES,
    REVISION,
    UNSENT,
    aside_key,
    checksum,
    is_live,
    store_for,
)

Texts = Mapping[str, str]
"""A whole copy of the saves, by key."""

Unsent = dict[str, list[str]]
"""The keys whose changes the database hasn't confirmed.

With each are the checksums of the texts that the change builds on: the last that was confirmed, and
any that were sent since with no answer yet.
"""

_NEVER_CLASH = (LAST_TABLE, HISTORY)
"""These hold nothing that the player made, so either side's will do."""


def read_unsent(text: str | None) -> Unsent:
    with suppress(*UNREADABLE):
        return decode(Unsent, json.loads(text)) if text else {}
    return {}


def write_unsent(unsent: Unsent) -> str | None:
    return json.dumps(unsent, separators=(",", ":")) if unsent else None


def number_in(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 16 else 0


def age_of(texts: Texts) -> tuple[int, int]:
    """How far a copy has got. A restore outranks any number of revisions."""
    return number_in(texts.get(RESTORES)), number_in(texts.get(REVISION))


def merged(stored: Texts, own: Texts, now: float) -> dict[str, str]:
    """The database's saves, with the changes that an older copy has yet to send.

    If both sides have changed one key, the database's side stands and all of the unsent changes are
    set aside. Keeping only some could leave a round in the history that the bankroll lacks.
    """
    unsent = {} if age_of(own)[0] < age_of(stored)[0] else _unsent_in(own)
    unsent = {key: bases for key, bases in unsent.items() if own.get(key) != stored.get(key)}
    changes = {key: own.get(key) for key in unsent}
    if any(_clashes(key, bases, stored) for key, bases in unsent.items()):
        changes = _set_aside(changes, now)
    texts = {key: text for key, text in {**stored, **changes}.items() if text is not None}
    note = write_unsent({key: [checksum(stored.get(key))] for key in changes})
    return texts | ({UNSENT: note} if note else {})


def _unsent_in(own: Texts) -> Unsent:
    if REVISION in own:
        return read_unsent(own.get(UNSENT))
    # No database has ever confirmed any of this copy.
    return {key: [checksum(None)] for key in own if key not in BOOKKEEPING}


def _clashes(key: str, bases: list[str], stored: Texts) -> bool:
    return is_live(key) and key not in _NEVER_CLASH and checksum(stored.get(key)) not in bases


def _set_aside(changes: Mapping[str, str | None], now: float) -> dict[str, str | None]:
    """The same changes, moved to where they overwrite nothing. Deletions are dropped."""
    return {
        key if store_for(key) in (ARCHIVE, ASIDE) else aside_key(key, text, now): text
        for key, text in changes.items()
        if text is not None and text != DELETED and key not in _NEVER_CLASH
    }
