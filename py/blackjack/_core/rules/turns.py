"""The order of a round: who is served next."""

from blackjack._core.rules.ruleset import dealer_draws, dealer_peeks
from blackjack._core.rules.table import Need, Peek, Table, Wait
from blackjack._core.rules.totals import blackjack_partner, total_of


def next_wait(table: Table) -> Wait | None:
    """What a round in play waits for next, or None once it can be settled."""
    if len(table.dealer) >= 2:
        return _dealer_turn(table)
    if table.peek is Peek.BLACKJACK:
        return Wait(Need.REVEAL)
    wait = table.peek is Peek.NOT_MADE and (_opening_deal(table) or _before_play(table))
    return wait or _player_turn(table) or _dealer_second_card(table)


def _opening_deal(table: Table) -> Wait | None:
    """The next card of the opening deal, or None once that is over.

    The first cards go twice round the table, with the dealer served last each time.
    """
    for index, seat in enumerate(table.seats):
        if len(seat.hands) == 1 and len(seat.hands[0].cards) <= len(table.dealer):
            return Wait(Need.PLAYER_CARD, index)
    if not table.dealer:
        return Wait(Need.DEALER_CARD)
    return Wait(Need.HOLE_CARD) if table.rules.peek and table.hole_position is None else None


def _before_play(table: Table) -> Wait | None:
    """The questions that have to be answered before anyone knows of a dealer's blackjack."""
    up = table.dealer_values[0]
    if not blackjack_partner(up):
        return None
    for need in (Need.INSURANCE, Need.EARLY_SURRENDER):
        if any(table.is_asked(seat, need) for seat in range(len(table.seats))):
            return Wait(need)
    return Wait(Need.PEEK) if dealer_peeks(up, table.rules) else None


def _player_turn(table: Table) -> Wait | None:
    """The next card or move of a player's hand, or None once all have played.

    A split hand gets its second card only when its turn comes.
    """
    for seat_index, seat in enumerate(table.seats):
        for hand_index, hand in enumerate(seat.hands):
            if hand.is_owed_a_card:
                return Wait(Need.PLAYER_CARD, seat_index, hand_index)
            if not hand.is_finished(table.rules, len(seat.hands)):
                return Wait(Need.MOVE, seat_index, hand_index)
    return None


def _dealer_second_card(table: Table) -> Wait | None:
    """What the round waits for when the dealer shows one card and the players have finished.

    A hole card is always turned. With none, a card is drawn only if a bet depends on it.
    """
    if table.hole_position is not None:
        return Wait(Need.REVEAL)
    up = table.dealer_values[0]
    blackjack_matters = blackjack_partner(up) and any(
        seat.insurance or not all(hand.is_lost_already(up, table.rules) for hand in seat.hands)
        for seat in table.seats
    )
    return Wait(Need.DEALER_CARD) if blackjack_matters else _dealer_turn(table)


def _dealer_turn(table: Table) -> Wait | None:
    rules = table.rules
    contested = any(hand.waits_on_dealer(rules) for seat in table.seats for hand in seat.hands)
    if contested and dealer_draws(total_of(table.dealer_values), rules.hit_soft_17):
        return Wait(Need.DEALER_CARD)
    return None
