"""What one player knows, worked out from the cards shown and never from the shoe."""

from dataclasses import replace

from blackjack._odds.position import Position
from blackjack._rules.cards import Counts, full_shoe
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Table


def unseen_by(table: Table, seat: int) -> Counts:
    shown = zip(table.dealer_shown, table.seats[seat].shown, strict=True)
    full = full_shoe(table.rules.decks)
    return tuple(count - dealers - own for count, (dealers, own) in zip(full, shown, strict=True))


def position_of(table: Table, seat: int) -> Position | None:
    """The decision that this seat faces, if it is its turn."""
    moves = table.moves_for(seat)
    if not moves:
        return None
    hand, rules = table.active_hand, table.rules
    if Move.SPLIT in moves and table.seats[seat].chips < 2 * hand.bet:
        # The split would leave nothing to double with, so its value mustn't count on that.
        rules = replace(rules, double_after_split=False)
    up, hands = table.dealer_values[0], len(table.seats[seat].hands)
    return Position(hand.values, up, unseen_by(table, seat), moves, rules, hands)
