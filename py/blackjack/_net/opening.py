"""A room as it stands between two shoes, which is where a ledger starts."""

from dataclasses import dataclass, replace

from blackjack._net.names import checked_name
from blackjack._net.room import MOST_IN_ROOM, MOST_REMEMBERED, SEATS, Member, Room
from blackjack._net.tokens import Key, check_numbers, hexadecimal
from blackjack._rules.table import Seat, Table


@dataclass(frozen=True, slots=True)
class Opening:
    dealer: Key
    members: list[Member]
    """Each with their chips, seated or not."""
    clocks: bool = True
    rounds: int = 0
    shoes: int = 0
    moment: int = 0
    predecessor: Key = ""


def opening_of(room: Room) -> Opening:
    """Whatever is staked goes back to its owner."""
    members = [_refunded(member, room.place_of(member)) for member in room.members]
    return Opening(
        room.dealer, members, room.clocks, room.rounds, room.shoes, room.moment, room.predecessor
    )


def _refunded(member: Member, place: Seat) -> Member:
    seat = member.seat if member.in_room else None
    return replace(member, seat=seat, chips=place.chips + place.staked, bought_in=place.bought_in)


def room_at(opening: Opening) -> Room:
    _check(opening)
    places = {member.seat: Seat(member.chips, member.bought_in) for member in opening.members}
    return Room(
        opening.dealer,
        tuple(
            member if member.seat is None else replace(member, chips=0, bought_in=0)
            for member in opening.members
        ),
        Table(seats=tuple(places.get(seat, Seat()) for seat in range(SEATS))),
        opening.clocks,
        opening.rounds,
        opening.shoes,
        opening.moment,
        opening.predecessor,
    )


def _check(opening: Opening) -> None:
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
    if seated != len({member.seat for member in inside} & set(range(SEATS))):
        raise ValueError("the seats can't be taken like that")
    if opening.dealer not in {member.key for member in inside}:
        raise ValueError("the dealer is not in the room")
