from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack._core.dealer.shoe import answer, shuffled
from blackjack._core.rules.events import BetPlaced, Moved, Signal
from blackjack._core.rules.play import apply
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._core.rules.table import Need, Seat, Table


def next_event(table, shoe, random):
    if table.wait.need is Need.MOVE:
        return Moved(table.wait.seat, random.choice(table.moves_for(table.wait.seat)))
    if table.wait.need is not Need.BETS:
        return answer(table, shoe)
    seat = random.randrange(len(table.seats))
    return (
        Signal.BETS_CLOSED
        if table.seats[seat].bet
        else BetPlaced(seat, random.choice(HOUSE_GAME.bets))
    )


@settings(max_examples=60)
@given(st.integers(1, 4), st.randoms(use_true_random=True))
def test_chips_and_cards_are_conserved_through_a_whole_shoe(seats, random):
    purse = 10**6
    table = Table(seats=(Seat(purse),) * seats)
    shoe = shuffled(random.randbytes(32), HOUSE_GAME)
    won = [0] * seats
    while table.wait.need is not Need.SHUFFLE:
        before, table = table, apply(table, next_event(table, shoe, random))
        for index, seat in enumerate(table.seats):
            if before.in_round and not table.in_round:
                won[index] += sum(hand.result.net for hand in seat.hands)
            assert seat.chips + seat.staked == purse + won[index]
        shown = sum(table.dealer_shown) + sum(sum(seat.shown) for seat in table.seats)
        assert shown + (table.hole_position is not None) == table.dealt
    assert table.dealt >= 234
