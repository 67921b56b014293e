"""The order of a round: who is served next."""

from blackjack._core.rules.ruleset import dealer_draws
from blackjack._core.rules.table import Need, Peek, Table, Wait
from blackjack._core.rules.totals import blackjack_partner, total_of


def next_wait(table: Table) -> Wait | None:
    """What a round in play waits for next, or None once it can be settled."""
    if len(table.dealer) >= 2:
        return _dealer_turn(table)
    if table.hole_position is None:
        return _opening_deal(table)
    if table.peek is Peek.BLACKJACK:
        return Wait(Need.REVEAL)
    peeks = table.rules.peek and blackjack_partner(table.dealer_values[0])
    if peeks and table.peek is Peek.NOT_MADE:
        return Wait(Need.PEEK)
    return _player_turn(table) or Wait(Need.REVEAL)


def _opening_deal(table: Table) -> Wait:
    """The first cards go twice round the table, with the dealer served last each time."""
    for index, seat in enumerate(table.seats):
        if seat.hands and len(seat.hands[0].cards) <= len(table.dealer):
            return Wait(Need.PLAYER_CARD, index)
    return Wait(Need.HOLE_CARD if table.dealer else Need.DEALER_CARD)


def _player_turn(table: Table) -> Wait | None:
    """A split hand gets its second card only when its turn comes."""
    for seat_index, seat in enumerate(table.seats):
        for hand_index, hand in enumerate(seat.hands):
            if hand.is_owed_a_card:
                return Wait(Need.PLAYER_CARD, seat_index, hand_index)
            if not hand.is_finished:
                return Wait(Need.MOVE, seat_index, hand_index)
    return None


def _dealer_turn(table: Table) -> Wait | None:
    contested = any(hand.waits_on_dealer for seat in table.seats for hand in seat.hands)
    if contested and dealer_draws(total_of(table.dealer_values), table.rules.hit_soft_17):
        return Wait(Need.DEALER_CARD)
    return None
