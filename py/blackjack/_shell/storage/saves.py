"""The saves as texts, kept in two places so that either can fail and nothing is lost.

`localStorage` is written within a tap and is shared by the tabs at once. But it can be full, and
Chromium writes it to disk so late that a killed browser loses the last minute. The database is safe
from both, but is slow to answer and sometimes fails to open. So a change goes to the *working copy*
first, which notes its key as unsent. Just after the tap, all that is unsent goes to the database in
one transaction, so the bankroll and the history always agree.

Each transaction raises the database's revision, and goes through only if the working copy has the
revision before it. If it hasn't, then the database holds something that this copy has never seen.
The two are merged, and the write is tried again. So nothing is ever written over unread.

A restore writes to the database alone, and raises a count of restores. A tab that finds a higher
count than it began with starts again.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from blackjack._shell.database import SAVES, Database, Item, Scan, Write
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.storage.keys import (
    BOOKKEEPING,
    RESTORES,
    REVISION,
    UNSENT,
    checksum,
    is_live,
    items_for,
)
from blackjack._shell.storage.merging import (
    Texts,
    Unsent,
    age_of,
    merged,
    number_in,
    read_unsent,
    write_unsent,
)
from blackjack._shell.storage.working_copy import WorkingCopy

_MOST_SAVES = 100_000
_OPENING_PAUSES = (0.05, 0.2)
"""The seconds before each further try at start-up. Safari's database may fail, and then work."""
_LONGEST_OPENING_SECONDS = 2

_Changes = Mapping[str, str | None]


class SavesEvents(NamedTuple):
    """What the saves tell the page that holds them."""

    changed: Callable[[], None]
    """The texts have changed with no tap, or saving has begun or ceased to fail."""
    stored: Callable[[str], None]
    """The database has confirmed this key."""
    tell_other_tabs: Callable[[], None]
    """The database has something that `localStorage` lacks, so they should `catch_up`."""
    restart: Callable[[], None]
    """Another tab has restored a backup, or erased everything."""


class Saves:
    """The text of every save, kept in the working copy and the database. Call `open` first."""

    def __init__(
        self, local: Storage, database: Database, clock: Clock, events: SavesEvents
    ) -> None:
        self._copy = WorkingCopy(local)
        self._database, self._clock, self._events = database, clock, events
        self.database_fails = False
        self.clashes = 0
        """How many times a merge has had to set changes aside."""
        self._is_scheduled = self._is_asking = False
        self._must_read = True
        self._restores: int | None = None
        """The count of restores that this page began with."""
        self._outdated: Texts | None = None
        """The database's saves, if they were found to lack more than what is noted as unsent."""

    @property
    def is_saving(self) -> bool:
        """Whether either place takes writes."""
        return not (self._copy.is_in_memory and self.database_fails)

    def open(self, done: Callable[[], None]) -> None:
        """Reads the database, and calls `done` when the saves are ready or it has given up."""
        pauses, began = list(_OPENING_PAUSES), self._clock.monotonic()

        def ask() -> None:
            self._database.ask(Scan(SAVES, _MOST_SAVES), answered)

        def answered(found: list[tuple[str, str]] | None) -> None:
            has_time = self._clock.monotonic() - began < _LONGEST_OPENING_SECONDS
            if found is None and pauses and has_time:
                self._clock.call_later(pauses.pop(0), ask)
                return
            self._take_in(found)
            self._restores = number_in(self._copy.get(RESTORES))
            if found and self._copy.is_in_memory:
                self._events.tell_other_tabs()
            done()

        self._is_asking = True
        ask()

    def get(self, key: str) -> str | None:
        return self._copy.get(key)

    def everything(self) -> dict[str, str]:
        """The live saves, and whatever is still on its way to the database."""
        texts = self._copy.everything()
        return {key: text for key, text in texts.items() if key not in BOOKKEEPING}

    def live_keys(self) -> list[str]:
        return [key for key in self._copy.all_keys() if is_live(key) and key not in BOOKKEEPING]

    def put(self, key: str, text: str | None) -> None:
        """Stores a text, or removes the key given None."""
        if (old := self._copy.get(key)) != text:
            if key not in (unsent := self._unsent):
                self._unsent = unsent | {key: [checksum(old)]}
            self._copy.put(key, text)
            self._schedule()

    def catch_up(self) -> None:
        """Reads the database again, since another tab has written to it alone."""
        self._must_read = True
        self._schedule()

    def follow_other_tabs(self) -> None:
        """Takes up what other tabs have put in `localStorage`, if the saves have left it."""
        self._copy.end_tap()
        if self._copy.is_in_memory:
            self._copy.return_to_local(self._clock.now())

    def retry(self) -> None:
        """Tries the database again, if it is failing or has yet to get a change."""
        if not self._is_asking and (self.database_fails or self._unsent):
            self._schedule()

    def counters_after_restore(self) -> list[Item]:
        """What a restore writes with its saves, so that they outrank every other copy."""
        restores = max(self._restores or 0, number_in(self._copy.get(RESTORES))) + 1
        return [(SAVES, REVISION, "0"), (SAVES, RESTORES, str(restores))]

    @property
    def _unsent(self) -> Unsent:
        return read_unsent(self._copy.get(UNSENT))

    @_unsent.setter
    def _unsent(self, unsent: Unsent) -> None:
        self._copy.put(UNSENT, write_unsent(unsent))

    def _schedule(self) -> None:
        if not self._is_scheduled:
            self._is_scheduled = True
            self._clock.call_later(0, self._after_tap)

    def _after_tap(self) -> None:
        """Makes the next request. Only one is under way at a time, as each builds on the last."""
        self._is_scheduled = False
        self._copy.end_tap()
        if self._is_asking:
            return
        if self._must_read or (self.database_fails and not self._unsent):
            self._is_asking, self._must_read = True, False
            self._database.ask(Scan(SAVES, _MOST_SAVES), self._read_again)
        elif self._unsent or self._outdated is not None:
            self._send()

    def _read_again(self, found: list[tuple[str, str]] | None) -> None:
        before, is_wanted_again = self._copy.everything(), self._must_read
        self._take_in(found)
        if self._copy.everything() != before:
            self._events.changed()
        if is_wanted_again:
            self.catch_up()

    def _take_in(self, found: list[tuple[str, str]] | None) -> None:
        """Brings the working copy up to date with the database's saves."""
        self._is_asking, self._must_read, self._outdated = False, found is None, None
        own = self._copy.everything()
        if found is None:
            return self._note_failure(True)
        stored = dict(found)
        if self._restores is not None and age_of(stored)[0] > self._restores:
            return self._events.restart()
        is_level = age_of(own) == age_of(stored) and not self._copy.is_in_memory
        if age_of(own) > age_of(stored) or is_level:
            self._outdated = None if own == stored else stored
        else:
            self._merge(stored, own)
        waiting = [key for key in self._copy.everything() if not is_live(key)]
        self._unsent |= {key: [checksum(None)] for key in waiting}
        self._copy.end_tap()
        if self._unsent or self._outdated is not None:
            return self._schedule()
        return self._note_failure(False)

    def _merge(self, stored: Texts, own: Texts) -> None:
        texts = merged(stored, own, self._clock.now())
        self.clashes += bool(texts.keys() - stored.keys() - own.keys() - {UNSENT})
        self._copy.replace(texts)
        self._copy.return_to_local(self._clock.now())

    def _send(self) -> None:
        if number_in(self._copy.get(RESTORES)) != self._restores:
            return self._events.restart()
        unsent, base = self._unsent, self._outdated
        changes = {key: self._copy.get(key) for key in unsent}
        counters = {key: self._copy.get(key) for key in (REVISION, RESTORES)}
        revision = number_in(counters[REVISION]) + 1
        items = [(SAVES, REVISION, str(revision)), (SAVES, RESTORES, counters[RESTORES])]
        if base is not None:
            own = self.everything()
            changes |= {key: own.get(key) for key in {*own, *base} - {*BOOKKEEPING}}
            counters = {key: base.get(key) for key in counters}
        items += [item for change in changes.items() for item in items_for(*change)]
        # The page may close before the answer comes, and these must then be known for its own.
        self._unsent = {key: [*bases, checksum(changes[key])] for key, bases in unsent.items()}
        self._copy.end_tap()
        self._is_asking = True
        request = Write(items, expected=[(SAVES, *counter) for counter in counters.items()])
        return self._database.ask(request, partial(self._answered, changes, revision))

    def _answered(self, sent: _Changes, revision: int, is_stored: bool | None) -> None:
        self._is_asking = False
        if is_stored:
            self._confirm(sent, revision)
        else:
            self._forget_sending(sent)
            self._must_read |= is_stored is False
        was_in_memory = self._copy.is_in_memory
        self.follow_other_tabs()
        if is_stored is not False:
            self._note_failure(not is_stored)
        if is_stored and was_in_memory:
            self._events.tell_other_tabs()
        for key in sent if is_stored else ():
            self._events.stored(key)
        if is_stored is not None:
            self._schedule()

    def _confirm(self, sent: _Changes, revision: int) -> None:
        self._outdated = None
        if number_in(self._copy.get(REVISION)) >= revision:
            return  # Another tab has read this write from the database, and gone on from it.
        unsent = self._unsent
        for key, text in sent.items():
            if self._copy.get(key) != text:
                unsent[key] = [checksum(text)]
                continue
            unsent.pop(key, None)
            if not is_live(key):
                self._copy.put(key, None)
        self._unsent = unsent
        self._copy.put(REVISION, str(revision))

    def _forget_sending(self, sent: _Changes) -> None:
        """Drops the checksums of a write that failed, or they would pile up while it fails."""
        unsent = self._unsent
        for key, text in sent.items():
            if unsent.get(key, [])[1:][-1:] == [checksum(text)]:
                unsent[key].pop()
        self._unsent = unsent

    def _note_failure(self, fails: bool) -> None:
        if fails != self.database_fails:
            self.database_fails = fails
            self._events.changed()
