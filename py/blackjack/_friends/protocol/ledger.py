"""The numbered entries of one dealer's reign, as far back as the shoe before this one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from blackjack._friends.protocol.advance import advance
from blackjack._friends.protocol.entries import Committed, Entry, entry_for, word_for
from blackjack._friends.protocol.room import Room
from blackjack._friends.protocol.snapshot import Snapshot, room_at, snapshot_of
from blackjack._friends.protocol.tokens import check_numbers, hexadecimal


@dataclass(frozen=True, slots=True)
class Transcript:
    """A whole ledger, as it is sent and stored."""

    reign: str
    opening: Snapshot
    first: int = 0
    checksum: int = 0
    log: str = ""


class LedgerStep(NamedTuple):
    before: Room
    entry: Entry
    after: Room
    word: str
    checksum: int
    """Of the reign's words so far. It shows up a dealer that has gone back on some."""


class Ledger:
    def __init__(self, transcript: Transcript) -> None:
        """Plays it all again, and raises ValueError unless it keeps to the rules."""
        check_numbers(transcript.first, transcript.checksum)
        self.reign = hexadecimal(transcript.reign, 16)
        self.first = transcript.first
        self.room, self.checksum = room_at(transcript.opening, self.reign), transcript.checksum
        self._opening, self._opening_checksum = transcript.opening, transcript.checksum
        self._steps: list[LedgerStep] = []
        self.append(map(entry_for, transcript.log.split()))

    @property
    def end(self) -> int:
        """The number that the next entry will have."""
        return self.first + len(self._steps)

    def since(self, number: int) -> list[LedgerStep]:
        return self._steps[max(number - self.first, 0) :]

    def log_since(self, number: int) -> str:
        return " ".join(step.word for step in self.since(number))

    def transcript(self) -> Transcript:
        log = self.log_since(self.first)
        return Transcript(self.reign, self._opening, self.first, self._opening_checksum, log)

    def append(self, entries: Iterable[Entry], expected_checksum: int | None = None) -> None:
        """All of them or, with a ValueError, none."""
        room, checksum, steps = self.room, self.checksum, []
        for entry in entries:
            word = word_for(entry)
            before, room, checksum = room, advance(room, entry), crc32(word.encode(), checksum)
            steps.append(LedgerStep(before, entry, room, word, checksum))
        if expected_checksum not in (None, checksum):
            raise ValueError("these entries follow from another past")
        self._steps += steps
        self.room, self.checksum = room, checksum
        if any(isinstance(step.entry, Committed) for step in steps):
            self._forget_old_shoes()

    def _forget_old_shoes(self) -> None:
        starts = [at for at, step in enumerate(self._steps) if isinstance(step.entry, Committed)]
        if len(starts) > 2:
            last_forgotten = self._steps[starts[-2] - 1]
            self._opening = snapshot_of(last_forgotten.after)
            self._opening_checksum = last_forgotten.checksum
            self.first += starts[-2]
            del self._steps[: starts[-2]]
