"""What a player keeps from one room to the next: their name, and which rooms they were in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from blackjack._friends.protocol.names import checked_name
from blackjack._friends.protocol.tokens import check_numbers, hexadecimal
from blackjack._friends.save import room_key
from blackjack._shell.ports import Clock, Storage, StorageError
from blackjack._shell.stored_value import StoredValue

PROFILE_VERSION = 1
ROOMS_KEPT = 20
RETURN_SECONDS = 12 * 3600
"""For this long after sitting down, "Play with friends" leads back to a room that wasn't left."""

_FIRST_NAMES = (
    *("Badger", "Falcon", "Fox", "Gecko", "Heron", "Ibis", "Jaguar", "Koala"),
    *("Lynx", "Magpie", "Otter", "Panda", "Puffin", "Raven", "Tiger", "Walrus"),
)


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    count_friends: bool = False
    rooms: list[str] = field(default_factory=list)
    """The rooms' secrets, the latest first."""
    sat_down_at: int = 0
    """When the player sat down in the latest room. It is 0 until they are let in, and once left."""

    def __post_init__(self) -> None:
        checked_name(self.name)
        check_numbers(self.sat_down_at)
        for secret in self.rooms:
            hexadecimal(secret, 32)

    def room_to_return_to(self, now: float) -> str | None:
        return self.rooms[0] if self.rooms and now - self.sat_down_at < RETURN_SECONDS else None


class StoredProfile(StoredValue[Profile]):
    def __init__(self, storage: Storage, clock: Clock, random_hex: Callable[[int], str]) -> None:
        name = _FIRST_NAMES[int(random_hex(1), 16) % len(_FIRST_NAMES)]
        super().__init__(storage, clock, "friends", PROFILE_VERSION, Profile(name))

    def remember_room(self, secret: str) -> None:
        """The save of a room that drops off the end of the list is deleted."""
        rooms = list(dict.fromkeys([secret, *self.value.rooms]))
        self.change(rooms=rooms[:ROOMS_KEPT], sat_down_at=0)
        for forgotten in rooms[ROOMS_KEPT:]:
            with suppress(StorageError):
                self._storage.remove(room_key(forgotten))

    def set_can_return(self, secret: str, *, is_open: bool) -> None:
        """Sets whether "Play with friends" leads back to this room."""
        if self.value.rooms[:1] == [secret] and is_open != bool(self.value.sat_down_at):
            self.change(sat_down_at=int(self._clock.now()) if is_open else 0)
