"""What the friends' table stores. docs/formats.md describes the formats."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from blackjack._net.ledger import Ledger, Transcript
from blackjack._net.names import checked_name
from blackjack._net.tallies import Tallies, read_tallies, write_tally
from blackjack._net.tokens import check_numbers, hexadecimal, room_id
from blackjack._shapes import strictly

PROFILE_VERSION = 1
ROOM_VERSION = 2

ROOMS_KEPT = 20
RETURN_SECONDS = 12 * 3600
"""For so long after sitting down, "Play with friends" leads back to a room that wasn't left."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    count_friends: bool = False
    rooms: list[str] = field(default_factory=list)
    """Their secrets, the latest first."""
    sat_down_at: int = 0
    """In the first of them; 0 until the player is let in, and once they have left."""

    def __post_init__(self) -> None:
        checked_name(self.name)
        check_numbers(self.sat_down_at)
        for secret in self.rooms:
            hexadecimal(secret, 32)

    def room_to_return_to(self, now: float) -> str | None:
        return self.rooms[0] if self.rooms and now - self.sat_down_at < RETURN_SECONDS else None

    def after_asking_for_a_seat(self, room: str) -> "Profile":
        rooms = list(dict.fromkeys([room, *self.rooms]))[:ROOMS_KEPT]
        return replace(self, rooms=rooms, sat_down_at=0)


@dataclass(frozen=True, slots=True)
class Aid:
    """What the player had been shown for the move at this moment."""

    moment: int
    advice: bool
    count: bool
    friends_cards: bool


@dataclass(frozen=True, slots=True)
class _RoomSave:
    secret: str
    tab: str
    seated: bool
    weight: int
    ledger: Transcript | None
    aids: list[Aid]
    carried: list[str] = field(default_factory=list)
    """Version 1 lacks it."""


class RoomSave(NamedTuple):
    secret: str
    """The player's own, from which their key and their seeds are derived."""
    tab: str = ""
    """Makes each tab's save differ from any other's, so an older tab sees that it must stop."""
    seated: bool = False
    weight: int = 0
    ledger: Ledger | None = None
    aids: tuple[Aid, ...] = ()
    carried: Tallies = ()


def room_key(room_secret: str) -> str:
    return f"room:{room_id(room_secret)}"


def encode_room(save: RoomSave) -> dict[str, Any]:
    ledger = save.ledger.transcript() if save.ledger else None
    aids, carried = list(save.aids), list(map(write_tally, save.carried))
    return asdict(_RoomSave(save.secret, save.tab, save.seated, save.weight, ledger, aids, carried))


def decode_room(fields: dict[str, Any]) -> RoomSave:
    save = strictly(_RoomSave, fields)
    check_numbers(save.weight)
    ledger = Ledger(save.ledger) if save.ledger else None
    secret, aids, carried = hexadecimal(save.secret), tuple(save.aids), read_tallies(save.carried)
    return RoomSave(secret, save.tab, save.seated, save.weight, ledger, aids, carried)
