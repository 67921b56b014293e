"""Applies the host's choice of a game. The choice waits for the round, and then ends the shoe."""

from blackjack._core.rules.table import Seat, new_table
from blackjack._friends.protocol.games import for_a_room
from blackjack._friends.protocol.room import Room
from blackjack._services.games.games import NamedGame


def choose(room: Room, game: NamedGame) -> Room:
    """The room with the host's choice waiting as its next game.

    Choosing the game that is being dealt only renames it, and calls off any change.
    """
    if game.setup == room.game.setup:
        return room._replace(game_name=game.name, next_game=None)
    return room._replace(next_game=game)


def take_up_choice(room: Room) -> Room:
    """The room with a fresh table for the game that was chosen, if one was.

    Bets made for the old game go back, and the new moment refuses any still on their way.
    """
    if not (game := room.next_game):
        return room
    seats = (Seat(seat.chips + seat.bet, seat.bought_in) for seat in room.table.seats)
    table = new_table(for_a_room(game.setup), dict(enumerate(seats)))
    return room._replace(table=table, game_name=game.name, next_game=None, moment=room.moment + 1)
