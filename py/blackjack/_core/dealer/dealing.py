"""Answering the table from a shoe."""

from blackjack._core.dealer.shoe import Shoe
from blackjack._core.rules.cards import value_of
from blackjack._core.rules.events import CardShown, Event, Signal
from blackjack._core.rules.table import Need, Table
from blackjack._core.rules.totals import blackjack_partner


def answer(table: Table, shoe: Shoe) -> Event | None:
    """What this shoe gives the table next; None when it waits for a player or a new shoe."""
    match table.wait.need, table.hole_position:
        case Need.PLAYER_CARD | Need.DEALER_CARD, _:
            return CardShown(shoe[table.dealt])
        case Need.HOLE_CARD, _:
            return Signal.HOLE_DEALT
        case Need.PEEK, int(hole):
            found = value_of(shoe[hole]) == blackjack_partner(table.dealer_values[0])
            return Signal.PEEK_FOUND_BLACKJACK if found else Signal.PEEK_FOUND_NOTHING
        case Need.REVEAL, int(hole):
            return CardShown(shoe[hole])
        case _:
            return None
