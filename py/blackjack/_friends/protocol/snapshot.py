"""A room as it stands between two shoes, which is where a ledger starts."""

from dataclasses import dataclass, replace

from blackjack._core.rules.table import Seat, new_table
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
