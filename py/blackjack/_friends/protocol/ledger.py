"""The numbered entries of one dealer's reign, as far back as the shoe before this one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from blackjack._core.rules.table import Seat, new_table
from blackjack._friends.protocol.advance import advance
from blackjack._friends.protocol.entries import Committed, Entry, entry_for, word_for
from blackjack._friends.protocol.names import checked_name
from blackjack._friends.protocol.room import MOST_IN_ROOM, MOST_REMEMBERED, ROOM_SETUP, Member, Room
from blackjack._friends.protocol.tallies import read_tallies, write_tally
from blackjack._friends.protocol.tokens import Key, check_numbers, hexadecimal


@dataclass(frozen=True, slots=True)
class Snapshot:
    dealer: Key
    members: list[Member]
    """Each with their chips, seated or not."""
    clocks: bool = True
    rounds: int = 0
    shoes: int = 0
    moment: int = 0
    predecessor: Key = ""
    tallies: list[str] | None = None
    """Protocol 1 has none."""


def snapshot_of(room: Room) -> Snapshot:
    """A hand that is already decided is paid. Every other stake goes back to its owner."""
    members = [_paid_off(room, member) for member in room.members]
    counters = (room.rounds, room.shoes, room.moment)
    tallies = None if room.tallies is None else list(map(write_tally, room.tallies))
    return Snapshot(room.dealer, members, room.clocks, *counters, room.predecessor, tallies)


def _paid_off(room: Room, member: Member) -> Member:
    place, seat = room.place_of(member), member.seat if member.in_room else None
    chips = place.chips + place.staked + room.decided_for(member)
    return replace(member, seat=seat, chips=chips, bought_in=place.bought_in)


def room_at(opening: Snapshot, reign: str) -> Room:
    _check(opening)
    places = {m.seat: Seat(m.chips, m.bought_in) for m in opening.members if m.seat is not None}
    return Room(
        opening.dealer,
        tuple(
            member if member.seat is None else replace(member, chips=0, bought_in=0)
            for member in opening.members
        ),
        new_table(ROOM_SETUP, places),
        opening.clocks,
        opening.rounds,
        opening.shoes,
        opening.moment,
        opening.predecessor,
        reign=reign,
        tallies=None if opening.tallies is None else read_tallies(opening.tallies),
    )


def _check(opening: Snapshot) -> None:
    members = opening.members
    check_numbers(opening.rounds, opening.shoes, opening.moment)
    hexadecimal(opening.predecessor or opening.dealer)
    for member in members:
        checked_name(member.name)
        check_numbers(member.chips, member.bought_in, member.seat or 0)
    keys = {hexadecimal(member.key) for member in members}
    inside = [member for member in members if member.in_room]
    if not len(keys) == len(members) <= MOST_REMEMBERED or len(inside) > MOST_IN_ROOM:
        raise ValueError("too many members, or one twice")
    seated = sum(member.seat is not None for member in members)
    if seated != len({member.seat for member in inside} & set(range(ROOM_SETUP.seats))):
        raise ValueError("the seats can't be taken like that")
    if opening.dealer not in {member.key for member in inside}:
        raise ValueError("the dealer is not in the room")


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
