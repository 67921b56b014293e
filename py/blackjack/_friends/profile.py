"""What a player keeps from one room to the next: their name, and which rooms they were in."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from secrets import token_hex

from blackjack._friends.protocol.names import checked_name
from blackjack._friends.protocol.tokens import check_numbers, hexadecimal
from blackjack._shell.storage.format import Format

RECENT_ROOMS = 20
"""The saves of earlier rooms move to the archive."""
RETURN_SECONDS = 12 * 3600
"""For this long after sitting down, "Play with friends" leads back to a room that wasn't left."""

_FIRST_NAMES = (
    "Badger",
    "Falcon",
    "Fox",
    "Gecko",
    "Heron",
    "Ibis",
    "Jaguar",
    "Koala",
    "Lynx",
    "Magpie",
    "Otter",
    "Panda",
    "Puffin",
    "Raven",
    "Tiger",
    "Walrus",
)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    count_friends: bool = False
    rooms: list[str] = field(default_factory=list)
    """The recent rooms' secrets, the latest first."""
    sat_down_at: int = 0
    """When the player sat down in the latest room. It is 0 until they are let in, and once left."""

    def __post_init__(self) -> None:
        checked_name(self.name)
        check_numbers(self.sat_down_at)
        for secret in self.rooms:
            hexadecimal(secret, 32)

    def room_to_return_to(self, now: float) -> str | None:
        is_recent = self.sat_down_at and abs(now - self.sat_down_at) < RETURN_SECONDS
        return self.rooms[0] if self.rooms and is_recent else None

    def in_room(self, secret: str) -> "Profile":
        """The profile once the player has asked for a seat in this room."""
        rooms = list(dict.fromkeys([secret, *self.rooms]))
        return replace(self, rooms=rooms[:RECENT_ROOMS], sat_down_at=0)


def new_profile(random_hex: Callable[[int], str] = token_hex) -> Profile:
    return Profile(_FIRST_NAMES[int(random_hex(1), 16) % len(_FIRST_NAMES)])


PROFILE = Format("friends", "Your name and recent tables", 1, Profile, new_profile)
