"""One loop for every kind of player, at any set-up."""

from itertools import islice

from blackjack._core.dealer.shoe import shuffled
from blackjack._core.rules.events import BetPlaced, Signal
from blackjack._core.rules.log import write_log
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import new_table
from blackjack._play.driver import NoBet, bot, drive
from tests.support import seed

THREE_SEATS = TableSetup(Rules(decks=2), seats=3, bets=(50, 200), penetration=0.5)
STANDS = bot(lambda position: Move.STAND)


def log_of(policies, steps=None):
    played = drive(new_table(THREE_SEATS, {}), shuffled(seed(1), THREE_SEATS), policies)
    return write_log(step.event for step in islice(played, steps)).split()


def test_bots_play_a_shoe_to_its_cut_card_and_stop_at_the_shuffle():
    table, shoe = new_table(THREE_SEATS, {}), shuffled(seed(1), THREE_SEATS)
    steps = list(drive(table, shoe, {0: STANDS, 2: STANDS}))
    assert [step.event for step in steps].index(Signal.SHUFFLED) == len(steps) - 1
    deals = [step.before for step in steps if step.event is Signal.BETS_CLOSED]
    assert deals[-1].dealt < 52 <= steps[-1].before.dealt
    assert {tuple(seat.bet for seat in table.seats) for table in deals} == {(50, 0, 50)}


def test_the_deal_waits_for_a_person_but_not_for_a_seat_that_sits_out():
    assert log_of({0: lambda *_: None, 1: STANDS}) == ["bet:1:50"]
    assert log_of({0: lambda *_: NoBet.SITS_OUT, 1: STANDS}, 2) == ["bet:1:50", "deal"]
    assert log_of({0: lambda *_: NoBet.SITS_OUT}) == []


def test_a_person_between_two_bots_is_waited_for_on_their_turn():
    choices = iter([BetPlaced(1, 200)])
    log = log_of({0: STANDS, 1: lambda _table, _seat: next(choices, None), 2: STANDS})
    assert log[:4] == ["bet:0:50", "bet:1:200", "bet:2:50", "deal"]
    assert log[-1] == "stand:0"
