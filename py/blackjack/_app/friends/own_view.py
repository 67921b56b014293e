"""The room as one player's coach may know it."""

from blackjack._app.screen import SEAT
from blackjack._net.room import Room
from blackjack._net.tokens import Key
from blackjack._rules.cards import NO_CARDS, Counts, full_shoe, value_of, without
from blackjack._rules.table import Seat, Table

_ELSEWHERE = SEAT + 1


def own_table(room: Room, me: Key, *, friends_cards: bool) -> Table:
    """A table with this player's seat alone, which the solo table's coach and views can take."""
    member, shuffle = room.member(me), room.shuffle or room.last_shuffle
    shown = list(NO_CARDS)
    for _, card, to in shuffle.dealt if shuffle else ():
        if to == me or (to and friends_cards):
            shown[value_of(card) - 1] += 1
    place = room.place_of(member) if member else Seat()
    my_turn = member is not None and member.seat == room.table.wait.seat
    return room.table._replace(
        seats=(place._replace(shown=tuple(shown)),),
        wait=room.table.wait._replace(seat=SEAT if my_turn else _ELSEWHERE),
    )


def last_shoe_of(room: Room, me: Key, *, friends_cards: bool) -> Counts | None:
    """What this player had not seen of the last shoe, until the next one is dealt from."""
    if not room.last_shuffle or room.table.dealt or room.table.in_round:
        return None
    seen = (card for _, card, to in room.last_shuffle.dealt if friends_cards or to in (None, me))
    return without(full_shoe(room.table.rules.decks), map(value_of, seen))
