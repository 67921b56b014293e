"""What each player is called, and what they are doing."""

from blackjack._core.rules.table import Need
from blackjack._friends.protocol.room import Member, Role, Room
from blackjack._friends.screen import VisibleRoom


def label(room: Room, member: Member) -> str:
    """Numbered, where two have chosen the same name."""
    namesakes = [one.key for one in room.members if one.name == member.name and one.in_room]
    number = namesakes.index(member.key) + 1 if member.key in namesakes else 1
    if number == 1:
        return member.name
    # Shortened here, or a narrow seat would cut the number off.
    return f"{member.name[:8]}… {number}" if len(member.name) > 9 else f"{member.name} {number}"


def dealer_label(room: Room) -> str:
    dealer = room.member(room.dealer)
    return label(room, dealer) if dealer else "The host"


def absence(visible: VisibleRoom, member: Member) -> str | None:
    if not member.in_room:
        return "left"
    if member.key not in visible.present:
        return "reconnecting"
    return "sitting out" if member.role is Role.SITTING_OUT else None


def on_turn(room: Room) -> Member | None:
    """From a player's first move until their last card has landed."""
    table = room.table
    playing = table.wait.need in (Need.MOVE, Need.PLAYER_CARD) and table.hole_position is not None
    return room.at(table.wait.seat) if playing else None


def yet_to_bet(visible: VisibleRoom) -> list[str]:
    room = visible.landed
    return [
        label(room, member)
        for member in room.members
        if member.seat is not None
        and not room.place_of(member).bet
        and not absence(visible, member)
    ]
