"""The state that the views of the friends' table draw."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.cards import Counts, counts_of, full_shoe, value_of, without
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.table import Seat
from blackjack._friends.game_news import NewGame
from blackjack._friends.invite import Invite
from blackjack._friends.protocol.room import Role, Room
from blackjack._friends.protocol.tokens import Key
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.relay_check import Outage
from blackjack._play.screen import DealtScreen
from blackjack._services.games.games import NamedGame
from blackjack._shell.fields import Field


class Stage(Enum):
    BAD_LINK = auto()
    INVITED = auto()
    CONNECTING = auto()
    WAITING_FOR_HOST = auto()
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
    """The result of checking the last shoe that ended."""

    VERIFIED = auto()
    VERIFIED_WITHOUT_MY_SEED = auto()
    UNCHECKED = auto()
    FAILED = auto()


class News(StrEnum):
    """What the player is told of once, until they dismiss it."""

    CHEATING = "cheating"
    TABLE = "table"
    """A new host, a new game or merged winnings."""


class NoGame(Enum):
    """Why the door can't say which game the room deals."""

    ASKING = auto()
    NO_ANSWER = auto()
    STOPPED_ASKING = auto()


class Door(NamedTuple):
    game: NamedGame | NoGame
    troubles: tuple[Trouble, ...] = ()


class VisibleRoom(NamedTuple):
    """The room as the player sees it, which lags behind the ledger while cards are falling."""

    me: Key
    landed: Room
    moving: Room
    present: frozenset[Key]
    clock: int | None
    hosting: bool
    friends_cards: bool
    """Whether the player counts the other players' cards as seen."""
    shuffle_check: ShuffleCheck | None
    seat_free_in: int | None = None
    """The minutes until a seat is free, rounded up."""
    new_host_in: int | None = None
    """The seconds left for a missing host to return."""

    @property
    def only_watches(self) -> bool:
        """Whether the player has no seat, and is not in the queue for one."""
        me = self.landed.member(self.me)
        return me is not None and me.seat is None and me.role is Role.SITTING_OUT

    @property
    def waits_for_me(self) -> bool:
        """Whether the table waits for this player's choice, or for their bet after another's."""
        me, table = self.landed.member(self.me), self.landed.table
        if not me or me.seat is None:
            return False
        others_have_bet = any(seat.bet for seat in table.seats) and not table.seats[me.seat].bet
        return me.seat in table.seats_to_answer or (others_have_bet and me.role is Role.PLAYING)

    @property
    def view(self) -> Viewpoint:
        return viewpoint_in(self.landed, self.me, friends_cards=self.friends_cards)

    @property
    def last_shoe(self) -> Counts | None:
        """What this player had not seen of the last shoe, until the next one is dealt from."""
        table, shuffle = self.landed.table, self.landed.last_shuffle
        if not shuffle or shuffle.setup != table.setup or table.dealt or table.in_round:
            return None
        seen = (c for _, c, to in shuffle.counted if self.friends_cards or to in (None, self.me))
        return without(full_shoe(table.rules.decks), map(value_of, seen))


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
    outage: Outage = Outage.UNKNOWN
    new_host: bool = False
    was_interrupted: bool = False
    cheated: bool = False
    merged_winnings: tuple[tuple[Key, Tenths], ...] = ()
    new_game: NewGame | None = None
    game_at_the_door: NamedGame | NoGame = NoGame.ASKING
    own_table: str = ""
    """The address of the player's own table, while they look at an invitation to another."""
    own_table_is_waiting: bool = False


def viewpoint_in(room: Room, me: Key, *, friends_cards: bool) -> Viewpoint:
    """The player's viewpoint. Its count follows the player, who may have changed seats."""
    member, shuffle = room.member(me), room.shuffle or room.last_shuffle
    dealt = shuffle.counted if shuffle else ()
    counted = counts_of(card for _, card, to in dealt if to == me or (to and friends_cards))
    seat, own = (member.seat, room.seat_of(member)) if member else (None, Seat())
    return Viewpoint(room.table, seat, own, counted)
