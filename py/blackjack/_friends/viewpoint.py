"""The room's table as one player, and so their coach, may know it."""

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.cards import Counts, counts_of, full_shoe, value_of, without
from blackjack._core.rules.table import Seat
from blackjack._friends.protocol.room import Room
from blackjack._friends.protocol.tokens import Key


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
