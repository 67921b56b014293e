"""The order of a round: who is served next."""

from functools import cache

from blackjack._core.rules.cards import Card, value_of
from blackjack._core.rules.ruleset import Rules, dealer_draws, dealer_peeks, surrender_is_early
from blackjack._core.rules.table import Need, Peek, Seats, Wait
from blackjack._core.rules.totals import blackjack_partner, hand_total

_DEALER_CARD, _HOLE_CARD = Wait(Need.DEALER_CARD), Wait(Need.HOLE_CARD)
_PEEK, _REVEAL = Wait(Need.PEEK), Wait(Need.REVEAL)
_NOT_PEEKED, _FOUND_BLACKJACK = Peek.NOT_MADE, Peek.BLACKJACK


@cache
def card_for(seat: int, hand: int) -> Wait:
    return Wait(Need.PLAYER_CARD, seat, hand)


@cache
def _move_by(seat: int, hand: int) -> Wait:
    return Wait(Need.MOVE, seat, hand)


def next_wait(
    rules: Rules, seats: Seats, dealer: tuple[Card, ...], peek: Peek, has_hole_card: bool
) -> Wait | None:
    """What a round in play waits for next, or None once it can be settled."""
    if len(dealer) >= 2:
        return _dealer_turn(rules, seats, dealer)
    if peek is _FOUND_BLACKJACK:
        return _REVEAL
    if peek is _NOT_PEEKED:
        if not has_hole_card and (wait := _opening_deal(rules, seats, len(dealer))):
            return wait
        up = value_of(dealer[0])
        if blackjack_partner(up) and (wait := _before_play(rules, seats, up)):
            return wait
    if wait := _player_turn(rules, seats):
        return wait
    return _REVEAL if has_hole_card else _dealer_second_card(rules, seats, dealer)


def _opening_deal(rules: Rules, seats: Seats, upcards: int) -> Wait | None:
    """The next card of the opening deal, or None once that is over.

    The first cards go twice round the table, with the dealer served last each time.
    """
    for index, seat in enumerate(seats):
        if len(seat.hands) == 1 and len(seat.hands[0].cards) <= upcards:
            return card_for(index, 0)
    if not upcards:
        return _DEALER_CARD
    return _HOLE_CARD if rules.peek else None


def _before_play(rules: Rules, seats: Seats, up: int) -> Wait | None:
    """The questions that have to be answered before anyone knows of a dealer's blackjack."""
    if rules.insurance or surrender_is_early(up, rules):
        for need in (Need.INSURANCE, Need.EARLY_SURRENDER):
            for seat in seats:
                if seat.is_asked(need, up, rules):
                    return Wait(need)
    return _PEEK if dealer_peeks(up, rules) else None


def _player_turn(rules: Rules, seats: Seats) -> Wait | None:
    """The next card or move of a player's hand, or None once all have played.

    A split hand gets its second card only when its turn comes.
    """
    for seat_index, seat in enumerate(seats):
        for hand_index, hand in enumerate(seat.hands):
            if hand.is_owed_a_card:
                return card_for(seat_index, hand_index)
            if not hand.is_finished(rules, len(seat.hands)):
                return _move_by(seat_index, hand_index)
    return None


def _dealer_second_card(rules: Rules, seats: Seats, dealer: tuple[Card, ...]) -> Wait | None:
    """With no hole card to turn, the dealer draws a second card only if a bet depends on it."""
    up = value_of(dealer[0])
    blackjack_matters = blackjack_partner(up) and any(
        seat.insurance or not all(hand.is_lost_already(up, rules) for hand in seat.hands)
        for seat in seats
    )
    return _DEALER_CARD if blackjack_matters else _dealer_turn(rules, seats, dealer)


def _dealer_turn(rules: Rules, seats: Seats, dealer: tuple[Card, ...]) -> Wait | None:
    if dealer_draws(hand_total(dealer), rules.hit_soft_17):
        for seat in seats:
            for hand in seat.hands:
                if hand.waits_on_dealer(rules):
                    return _DEALER_CARD
    return None
