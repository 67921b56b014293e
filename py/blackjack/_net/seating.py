"""Coming and going: the entries that change who is in the room, and where."""

from dataclasses import replace

from blackjack._net.room import MOST_REMEMBERED, SEATS, Lapse, Member, Role, Room
from blackjack._net.tokens import Key
from blackjack._rules.play import IllegalEventError
from blackjack._rules.table import Seat


def join(room: Room, key: Key, name: str) -> Room:
    member = room.member(key) or Member(key, name, Role.LEFT)
    if member.in_room:
        return with_member(room, replace(member, name=name))
    if member.role is Role.REMOVED or room.is_full:
        raise IllegalEventError("there is no place for this player")
    others = [other for other in room.members if other.key != key]
    if len(others) >= MOST_REMEMBERED:
        others.remove(next(one for one in others if not one.in_room and one.seat is None))
    # Last, since the order of the members is the queue for a seat.
    member = replace(member, name=name, role=Role.PLAYING, lapse=Lapse.NONE)
    return room._replace(members=(*others, member))


def take_seat(room: Room, key: Key, seat: int) -> Room:
    member = _in_room(room, key)
    if member.seat is not None or seat not in range(SEATS) or room.at(seat):
        raise IllegalEventError(f"seat {seat} can't be taken")
    room = _with_place(room, seat, Seat(member.chips, member.bought_in))
    return with_member(room, replace(member, seat=seat, chips=0, bought_in=0))


def change_role(room: Room, key: Key, role: Role) -> Room:
    member = _in_room(room, key)
    if role is member.role or (role is Role.REMOVED and key == room.dealer):
        raise IllegalEventError(f"this player can't become {role}")
    if member.seat is not None:
        place = room.place_of(member)
        room = _with_place(room, member.seat, place._replace(chips=place.chips + place.bet, bet=0))
    return with_member(room, replace(member, role=role, lapse=Lapse.NONE))


def free_seats(room: Room) -> Room:
    """The seat of a player who has gone is held only until their hands are settled."""
    for member in room.members:
        if member.in_room or member.seat is None or (place := room.place_of(member)).staked:
            continue
        room = _with_place(room, member.seat, Seat())
        gone = replace(member, seat=None, chips=place.chips, bought_in=place.bought_in)
        room = with_member(room, gone)
    return room


def with_member(room: Room, member: Member) -> Room:
    members = (member if other.key == member.key else other for other in room.members)
    return room._replace(members=tuple(members))


def _in_room(room: Room, key: Key) -> Member:
    member = room.member(key)
    if not member or not member.in_room:
        raise IllegalEventError("no such player is in the room")
    return member


def _with_place(room: Room, seat: int, place: Seat) -> Room:
    """The cards shown at a seat stay with it: they have left the shoe, whoever sits there."""
    seats = list(room.table.seats)
    seats[seat] = place._replace(shown=seats[seat].shown)
    return room._replace(table=room.table._replace(seats=tuple(seats)))
