from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Rules
from blackjack._core.dealer.shoe import answer, shuffled
from blackjack._core.rules.cards import DECK
from blackjack._core.rules.events import BetPlaced, InsuranceAnswered, Moved, Signal
from blackjack._core.rules.hands import Hand, insurance_net
from blackjack._core.rules.play import apply
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.table import Need, Seat, Table, Wait, new_table
from tests.support import random_rules

PURSE = 10**6


def next_event(table, shoe, random):
    if seats := table.seats_to_answer:
        seat = random.choice(seats)
        moves = table.moves_for(seat)
        return (
            Moved(seat, random.choice(moves))
            if moves
            else InsuranceAnswered(seat, random.random() < 0.5)
        )
    if table.wait.need is not Need.BETS:
        return answer(table, shoe)
    seat = random.randrange(len(table.seats))
    return (
        Signal.BETS_CLOSED
        if table.seats[seat].bet
        else BetPlaced(seat, random.choice(HOUSE_GAME.bets))
    )


def cards_on(table):
    return [*table.dealer, *(c for seat in table.seats for hand in seat.hands for c in hand.cards)]


def play_a_shoe(setup, random):
    table = new_table(setup, dict.fromkeys(range(setup.seats), Seat(PURSE)))
    shoe = shuffled(random.randbytes(32), setup)
    won = [0] * setup.seats
    while table.wait.need is not Need.SHUFFLE:
        before, table = table, apply(table, next_event(table, shoe, random))
        for index, seat in enumerate(table.seats):
            if before.in_round and not table.in_round:
                won[index] += sum(hand.result.net for hand in seat.hands)
                won[index] += insurance_net(seat.insurance or 0, table.dealer_values)
            assert seat.chips + seat.staked == PURSE + won[index]
        shown = sum(table.dealer_shown) + sum(sum(seat.shown) for seat in table.seats)
        assert shown + (table.hole_position is not None) == setup.shoe_size - table.cards_left
        assert Counter(cards_on(table)) <= Counter(DECK * setup.rules.decks)
    return table


@settings(max_examples=30)
@given(st.integers(1, 4), st.randoms(use_true_random=True))
def test_chips_and_cards_are_conserved_through_a_whole_shoe(seats, random):
    assert play_a_shoe(HOUSE_GAME._replace(seats=seats), random).dealt >= 234


def test_they_are_conserved_in_any_game_and_when_the_cards_run_out():
    random = Random(1)
    rules = (replace(random_rules(random), decks=random.choice([1, 2])) for _ in range(200))
    setups = (TableSetup(one, random.randint(1, 4), penetration=0.95) for one in rules)
    assert sum(play_a_shoe(setup, random).reshuffled for setup in setups) > 50


def test_one_deck_is_split_into_ten_hands_at_most_so_that_it_can_finish_the_round():
    pair = Hand(100, ("8S", "8H"), from_split=True)
    for decks, others, may_split in ((1, 3, True), (1, 4, False), (2, 4, True)):
        seats = [Seat(hands=(pair,) * hands) for hands in (2, 4, others)]
        setup = TableSetup(Rules(decks, max_hands=4), seats=3)
        table = Table(setup, tuple(seats), Wait(Need.MOVE), dealer=("6S",))
        assert (Move.SPLIT in table.moves_for(0)) is may_split
