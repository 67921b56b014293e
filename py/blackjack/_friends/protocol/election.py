"""Who deals: when a guest takes over, and which of two dealers gives way. See docs/protocol.md."""

from collections.abc import Mapping
from dataclasses import replace

from blackjack._friends.protocol.ledger import Snapshot, snapshot_of
from blackjack._friends.protocol.messages import Status
from blackjack._friends.protocol.room import Role, Room
from blackjack._friends.protocol.scoring import tallies_of
from blackjack._friends.protocol.seating import join
from blackjack._friends.protocol.tokens import LARGEST_NUMBER, Key

TAKE_OVER_SECONDS = 30.0
LOYAL_SECONDS = 20.0
"""So soon after a dealer and a guest were in touch, neither can honestly have been replaced."""
REGROUP_SECONDS = 8.0
"""For players who have just woken to find each other, before a lighter table can claim them."""
HAND_OVER_SECONDS = 2.0
"""After the dealer has left: time for the guests to hear how far each other got."""
DEFER_SECONDS = 10.0
HEARSAY_SECONDS = 90.0
LOOK_AROUND_SECONDS = 3.0
HEAD_START = 2
"""More weight than a dealer can have gained without any guest's hearing of it."""

Statuses = Mapping[Key, Status]
"""The latest from each peer that is still heard."""


def strongest_claim(
    statuses: Statuses, me: Key, mine: Status, *, dealing: bool, lonely_for: float
) -> Key | None:
    """The dealer to give way to, if any. Company counts first, and then weight."""
    vouched_for = {
        status.leader for key, status in statuses.items() if status.backed and status.leader != key
    }
    # Its own word that it has company is enough only for a dealer who has none.
    credulous = dealing and not mine.backed
    claims = [
        (key in vouched_for or (credulous and status.backed), status.weight, key)
        for key, status in statuses.items()
        if status.leader == key and (status.weight >= mine.weight or lonely_for > REGROUP_SECONDS)
    ]
    own = (mine.backed, mine.weight, me) if dealing else (False, mine.weight, "")
    return max(claims)[2] if claims and max(claims) > own else None


def patience(room: Room, statuses: Statuses, me: Key, mine: Status) -> float:
    """How many seconds without a dealer this guest lets pass before it takes over."""
    vanished = room.has(room.dealer)
    seconds = TAKE_OVER_SECONDS if vanished else HAND_OVER_SECONDS
    guests = {
        key: status for key, status in statuses.items() if status.leader != key and room.has(key)
    }
    # Either is only a delay, so that a guest who lies can't stall the room for good.
    if vanished and any(status.backed for status in guests.values()):
        return seconds + HEARSAY_SECONDS
    if not room.has(me):
        return seconds + (DEFER_SECONDS if guests else LOOK_AROUND_SECONDS)

    def merit(key: Key, status: Status) -> tuple[bool, int, int]:
        order = [member.key for member in room.members]
        return status.reign == mine.reign, status.end, -order.index(key)

    is_best = all(merit(key, status) < merit(me, mine) for key, status in guests.items())
    return seconds if is_best else seconds + DEFER_SECONDS


def taken_over(room: Room, me: Key, name: str) -> Snapshot:
    """The start of a new reign."""
    room = room._replace(tallies=tallies_of(room))
    if not room.has(me):
        # Whoever was still there is not now, and keeps their chips for their return.
        others = (replace(one, role=Role.LEFT) if one.in_room else one for one in room.members)
        room = join(room._replace(members=tuple(others)) if room.is_full else room, me, name)
    opening = snapshot_of(room._replace(dealer=me, predecessor=room.dealer, moment=room.moment + 1))
    return _within_range(opening)


def _within_range(opening: Snapshot) -> Snapshot:
    """A dealer could start the numbers so high that play takes them past what a ledger accepts."""
    most = LARGEST_NUMBER // 2
    return replace(
        opening,
        members=[
            replace(one, chips=min(one.chips, most), bought_in=min(one.bought_in, most))
            for one in opening.members
        ],
        rounds=opening.rounds % most,
        shoes=opening.shoes % most,
        moment=opening.moment % most,
    )


def heavier(weight: int, by: int) -> int:
    return min(max(weight + by, 0), LARGEST_NUMBER)
