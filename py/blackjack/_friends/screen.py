"""All that the views of the friends' table are given."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.cards import Counts, counts_of, full_shoe, value_of, without
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.table import Seat
from blackjack._friends.protocol.room import Role, Room
from blackjack._friends.protocol.tokens import Key
from blackjack._friends.protocol.trouble import Trouble
from blackjack._play.screen import DealtScreen


class Stage(Enum):
    BAD_LINK = auto()
    AT_THE_DOOR = auto()
    CONNECTING = auto()
    WAITING_FOR_HOST = auto()
    NOBODY_THERE = auto()
    ROOM_FULL = auto()
    REMOVED = auto()
    IN_ANOTHER_TAB = auto()
    RECONNECTING = auto()
    AT_THE_TABLE = auto()
    LEAVING = auto()
    """A host who has pressed Leave deals the round in play to its end."""
    LEFT = auto()


class Sheet(StrEnum):
    INVITE = "invite"
    PLAYERS = "players"


class ShuffleCheck(Enum):
    """On the last shoe to end."""

    VERIFIED = auto()
    VERIFIED_WITHOUT_MY_SEED = auto()
    UNCHECKED = auto()
    FAILED = auto()


class News(StrEnum):
    """What the player is told of once, until they dismiss it."""

    NEW_HOST = "new-dealer"
    CHEATING = "cheating"
    MERGE = "merge"


class Field(NamedTuple):
    text: str = ""
    complaint: str = ""


class Invite(NamedTuple):
    link: str = ""
    qr_rows: tuple[str, ...] = ()
    """A "1" for each dark module."""
    is_local: bool = False
    has_network_link: bool = False


class VisibleRoom(NamedTuple):
    """The room, as far as the cards have landed."""

    me: Key
    landed: Room
    moving: Room
    present: frozenset[Key]
    clock: int | None
    hosting: bool
    verdict: ShuffleCheck | None
    seat_free_in: int | None = None
    """In whole minutes, rounded up."""

    @property
    def only_watches(self) -> bool:
        """With no seat, and no place in the queue for one."""
        me = self.landed.member(self.me)
        return me is not None and me.seat is None and me.role is Role.SITTING_OUT

    @property
    def waits_for_me(self) -> bool:
        """For a move, or for a bet once somebody else has made one."""
        me, table = self.landed.member(self.me), self.landed.table
        if not me or me.seat is None:
            return False
        others_have_bet = any(seat.bet for seat in table.seats) and not table.seats[me.seat].bet
        return bool(table.moves_for(me.seat)) or (others_have_bet and me.role is Role.PLAYING)


class FriendsScreen(NamedTuple):
    stage: Stage
    own: DealtScreen
    """The player's own seat and coach, as the solo table would show them."""
    visible: VisibleRoom | None = None
    count_friends: bool = False
    sheet: Sheet | None = None
    removing: Key = ""
    """The player whose Remove has been pressed once."""
    invite: Invite = Invite()
    name: Field = Field()
    pasted: Field = Field()
    troubles: tuple[Trouble, ...] = ()
    new_dealer: bool = False
    was_interrupted: bool = False
    cheated: bool = False
    merged_winnings: tuple[tuple[Key, Tenths], ...] = ()
    own_table: str = ""
    """Where the player has a seat, as a fragment, while they look at another table's door."""
    own_table_is_waiting: bool = False


def viewpoint_in(room: Room, me: Key, *, friends_cards: bool) -> Viewpoint:
    """The cards counted go with the player, who may have changed seats since the shuffle."""
    member, shuffle = room.member(me), room.shuffle or room.last_shuffle
    dealt = shuffle.dealt if shuffle else ()
    counted = counts_of(card for _, card, to in dealt if to == me or (to and friends_cards))
    seat, own = (member.seat, room.place_of(member)) if member else (None, Seat())
    return Viewpoint(room.table, seat, own, counted)


def last_shoe_of(room: Room, me: Key, *, friends_cards: bool) -> Counts | None:
    """What this player had not seen of the last shoe, until the next one is dealt from."""
    if not room.last_shuffle or room.table.dealt or room.table.in_round:
        return None
    seen = (card for _, card, to in room.last_shuffle.dealt if friends_cards or to in (None, me))
    return without(full_shoe(room.table.rules.decks), map(value_of, seen))
