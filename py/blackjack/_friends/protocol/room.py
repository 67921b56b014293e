"""A room's state: its table, its members and its shuffle. Like the table, it holds no secret."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.rules.cards import Card
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._core.rules.table import Seat, Table, new_table
from blackjack._friends.protocol.tallies import PlayedRound, Tallies, short_key
from blackjack._friends.protocol.tokens import Key

ROOM_SETUP = HOUSE_GAME._replace(seats=4)
"""The protocol can't describe any other set-up."""
MOST_IN_ROOM = 8
"""This counts both seated and waiting players, each of whom has a link to every other."""
MOST_REMEMBERED = 24
"""This also counts players who have gone, whose chips are kept for them."""


class Role(StrEnum):
    PLAYING = "playing"
    SITTING_OUT = "sitting-out"
    LEFT = "left"
    REMOVED = "removed"


class Timeout(StrEnum):
    """The clock that last ran out on a player, unless they have made up for it since."""

    NONE = "none"
    BET = "bet"
    TURN = "turn"


@dataclass(frozen=True, slots=True)
class Member:
    key: Key
    name: str
    role: Role = Role.PLAYING
    seat: int | None = None
    chips: Tenths = STARTING_CHIPS
    """This and `bought_in` are 0 while the table holds them, so read them with `Room.seat_of`."""
    bought_in: Tenths = STARTING_CHIPS
    lapse: Timeout = Timeout.NONE
    """The player's outstanding timeout. A second one in a row makes them sit out."""

    @property
    def in_room(self) -> bool:
        return self.role in (Role.PLAYING, Role.SITTING_OUT)


class Dealt(NamedTuple):
    position: int
    card: Card
    to: Key | None
    """The player who got the card, or None for the dealer's hand."""


class Shuffle(NamedTuple):
    """All that is needed to check a shoe, once its seed is revealed."""

    commitment: str
    seeds: tuple[tuple[Key, str], ...] = ()
    dealt: tuple[Dealt, ...] = ()
    revealed: str | None = None


class Room(NamedTuple):
    host: Key
    members: tuple[Member, ...]
    table: Table = new_table(ROOM_SETUP, {})
    clocks: bool = True
    rounds: int = 0
    shoes: int = 0
    moment: int = 0
    """A counter of deals and moves, so that a request can say which one it is meant for."""
    predecessor: Key = ""
    """The previous host, if this one took over."""
    shuffle: Shuffle | None = None
    """This is None between the reveal of one shoe and the commitment to the next."""
    last_shuffle: Shuffle | None = None
    term: str = ""
    tallies: Tallies | None = ()
    """This is None in a room of protocol 1, until its host upgrades it."""
    round_starts: tuple[tuple[Key, PlayedRound], ...] = ()
    """How the latest round began for each of its players. They all share `round_log`."""
    round_log: tuple[str, ...] = ()

    def member(self, key: Key) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def member_by_short_key(self, key: str) -> Member | None:
        return next((member for member in self.members if short_key(member.key) == key), None)

    def has(self, key: Key) -> bool:
        return any(member.key == key and member.in_room for member in self.members)

    def at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def seat_of(self, member: Member) -> Seat:
        """The member's chips and hands, as a `Seat` even if they have no seat at the table."""
        if member.seat is None:
            return Seat(member.chips, member.bought_in)
        return self.table.seats[member.seat]

    def decided_for(self, member: Member) -> Tenths:
        return 0 if member.seat is None else self.table.decided_for(member.seat)

    def round_of(self, key: Key) -> PlayedRound | None:
        """The latest round as far as it has got, if this player had a hand in it."""
        start = dict(self.round_starts).get(key)
        return start._replace(log=self.round_log) if start else None

    @property
    def waiting(self) -> list[Member]:
        """The members who are waiting for a seat, in the order of the queue."""
        return [one for one in self.members if one.role is Role.PLAYING and one.seat is None]

    @property
    def yet_to_bet(self) -> list[Member]:
        seated = (one for one in self.members if one.role is Role.PLAYING and one.seat is not None)
        return [one for one in seated if not self.seat_of(one).bet]

    @property
    def is_full(self) -> bool:
        return sum(member.in_room for member in self.members) >= MOST_IN_ROOM

    def takes_seed_from(self, key: Key) -> bool:
        """Each guest may add one seed, until the shoe's first deal."""
        if not self.shuffle or self.table.dealt or self.table.in_round:
            return False
        return key != self.host and self.has(key) and key not in dict(self.shuffle.seeds)
