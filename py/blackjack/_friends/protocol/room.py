"""The room: the table, who is at it, and its shuffle. Like the table, it holds no secret."""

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
"""The protocol has no words for any other set-up."""
MOST_IN_ROOM = 8
"""Seated or waiting. Each holds a link to every other."""
MOST_REMEMBERED = 24
"""With those who have gone, whose chips are kept for them."""


class Role(StrEnum):
    PLAYING = "playing"
    SITTING_OUT = "sitting-out"
    LEFT = "left"
    REMOVED = "removed"


class Timeout(StrEnum):
    """A clock that ran out on a player, who has not made up for it since."""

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
    """Like `bought_in`, 0 while the table holds them: `Room.place_of` knows where to look."""
    bought_in: Tenths = STARTING_CHIPS
    lapse: Timeout = Timeout.NONE

    @property
    def in_room(self) -> bool:
        return self.role in (Role.PLAYING, Role.SITTING_OUT)


class Dealt(NamedTuple):
    position: int
    card: Card
    to: Key | None
    """None for the dealer's hand."""


class Shuffle(NamedTuple):
    """All that is needed to check a shoe, once its seed is revealed."""

    commitment: str
    seeds: tuple[tuple[Key, str], ...] = ()
    dealt: tuple[Dealt, ...] = ()
    revealed: str | None = None


class Room(NamedTuple):
    dealer: Key
    members: tuple[Member, ...]
    table: Table = new_table(ROOM_SETUP, {})
    clocks: bool = True
    rounds: int = 0
    shoes: int = 0
    moment: int = 0
    """Rises with each deal and each move, so a bet or a move can say which one it is for."""
    predecessor: Key = ""
    """Whom the dealer took over from, if anyone."""
    shuffle: Shuffle | None = None
    """Of the shoe in play. There is none between a reveal and the next commitment."""
    last_shuffle: Shuffle | None = None
    reign: str = ""
    tallies: Tallies | None = ()
    """None in a room of protocol 1, until its dealer upgrades it."""
    round_starts: tuple[tuple[Key, PlayedRound], ...] = ()
    """The latest round for each of its players, without the log that they share."""
    round_log: tuple[str, ...] = ()

    def member(self, key: Key) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def member_by_short_key(self, key: str) -> Member | None:
        return next((member for member in self.members if short_key(member.key) == key), None)

    def has(self, key: Key) -> bool:
        return any(member.key == key and member.in_room for member in self.members)

    def at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def place_of(self, member: Member) -> Seat:
        """Their chips and hands, whether or not they have a seat."""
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
        """For a seat, first come first."""
        return [one for one in self.members if one.role is Role.PLAYING and one.seat is None]

    @property
    def is_full(self) -> bool:
        return sum(member.in_room for member in self.members) >= MOST_IN_ROOM

    def takes_seed_from(self, key: Key) -> bool:
        """Each guest may add one, until the shoe's first deal."""
        if not self.shuffle or self.table.dealt or self.table.in_round:
            return False
        return key != self.dealer and self.has(key) and key not in dict(self.shuffle.seeds)
