"""Single rounds. Cards are dealt player, upcard, player, hole card, then as they are drawn."""

import pytest

from blackjack._core.rules.events import BetPlaced, CardShown, Moved, Signal, ToppedUp
from blackjack._core.rules.hands import Outcome
from blackjack._core.rules.log import read_log, write_log
from blackjack._core.rules.play import IllegalEventError, apply, replay
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Need, Seat, Table
from blackjack._core.rules.totals import total_of
from tests.support import played


def results(table):
    return [hand.result for hand in table.seats[0].hands]


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ((5, 1, 1, 5), "hard 12"),
        ((1, 1, 1, 6), "soft 19"),
        ((1, 1), "soft 12"),
        ((1, 6), "soft 17"),
        ((1, 6, 10), "hard 17"),
        ((1,) * 12, "hard 12"),
    ],
)
def test_totals(values, total):
    assert str(total_of(values)) == total


@pytest.mark.parametrize(
    ("cards", "moves", "expected"),
    [
        ("A 9 K 9", "", [(Outcome.BLACKJACK, 375)]),
        ("A A K Q", "", [(Outcome.BOTH_BLACKJACK, 0)]),
        ("T K T A", "", [(Outcome.DEALER_BLACKJACK, -250)]),
        ("T 9 T T", "stand", [(Outcome.WIN, 250)]),
        ("T 9 9 T", "stand", [(Outcome.TIE, 0)]),
        ("T 9 8 T", "stand", [(Outcome.LOSS, -250)]),
        ("T 6 2 T K", "stand", [(Outcome.DEALER_BUST, 250)]),
        ("T 6 6 T K", "hit", [(Outcome.BUST, -250)]),
        ("6 9 5 T 9", "double", [(Outcome.WIN, 500)]),
        ("6 9 5 T 2", "double", [(Outcome.LOSS, -500)]),
        ("A 9 A T K 5", "split", [(Outcome.WIN, 250), (Outcome.LOSS, -250)]),
        ("K 9 Q T A 9", "split stand", [(Outcome.WIN, 250), (Outcome.TIE, 0)]),
        ("8 6 8 T 8 K T K", "split hit stand", [(Outcome.BUST, -250), (Outcome.DEALER_BUST, 250)]),
    ],
)
def test_results_and_what_they_pay(cards, moves, expected):
    table = played(cards, moves)
    assert results(table) == expected
    assert table.seats[0].chips == 10_000 + sum(net for _, net in expected)


def test_other_tables_pay_exactly_too():
    assert results(played("A 9 K 9", rules=Rules(blackjack_pays="6:5")))[0].net == 300
    table = played("T T 6 5", "surrender", rules=Rules(surrender=True))
    assert results(table) == [(Outcome.SURRENDERED, -125)]


def test_equal_values_split_but_only_as_two_cards_and_only_once():
    assert Move.SPLIT in played("K 9 Q T").moves_for(0)
    assert played("4 9 4 T K", "hit").moves_for(0) == (Move.STAND, Move.HIT)
    assert Move.SPLIT not in played("8 9 8 T 8", "split").moves_for(0)


def test_doubling_after_a_split_costs_one_more_bet():
    table = played("8 6 8 T 3 9 T", "split double")
    assert table.seats[0].chips == 10_000 - 3 * 250
    assert [hand.stake for hand in table.seats[0].hands] == [500, 250]


def test_what_the_player_cannot_pay_for_is_not_offered():
    assert played("8 6 8 T", chips=495).moves_for(0) == (Move.STAND, Move.HIT)
    assert Move.SPLIT in played("8 6 8 T", chips=500).moves_for(0)


def test_21_stands_by_itself():
    assert results(played("5 9 6 T K", "hit")) == [(Outcome.WIN, 250)]


@pytest.mark.parametrize(("cards", "moves"), [("T 2 6 3 K 9", "hit"), ("A 2 K 3 9", "")])
def test_the_dealer_shows_the_hole_card_but_draws_against_no_one(cards, moves):
    assert played(cards, moves).dealer_values == (2, 3)


def test_soft_17():
    assert played("T 6 8 A 4", "stand").dealer_values == (6, 1)
    assert played("T 6 8 A 4", "stand", rules=Rules(hit_soft_17=True)).dealer_values == (6, 1, 4)


def test_a_top_up_is_for_the_broke_and_is_not_winnings():
    with pytest.raises(IllegalEventError, match="short of the smallest bet"):
        apply(Table(seats=(Seat(100),)), ToppedUp(0))
    seat = apply(Table(seats=(Seat(75),)), ToppedUp(0)).seats[0]
    assert (seat.chips, seat.winnings) == (10_000, 75 - 10_000)


@pytest.mark.parametrize(("dealt", "need"), [(229, Need.BETS), (230, Need.SHUFFLE)])
def test_the_shuffle_comes_after_the_round_that_reaches_234_cards(dealt, need):
    log = "bet:0:100 deal TS 9S TH hole stand:0 TD"
    assert replay(Table(dealt=dealt), read_log(log)).wait.need is need


@pytest.mark.parametrize(
    ("log", "complaint"),
    [
        ("deal", "nobody has bet"),
        ("bet:0:100 bet:0:100", "already bet"),
        ("bet:0:110", "no bet of"),
        ("bet:1:100", "no seat 1"),
        ("bet:-1:100", "no seat -1"),
        ("shuffle", "waits for bets"),
        ("bet:0:100 deal TS 9S 6H hole split:0", "can't split"),
        ("bet:0:100 deal TS AS 6H hole hit:0", "waits for the peek"),
        ("bet:0:100 deal TS AS 6H hole peek stand:0 KD", "contradicts the peek"),
        ("bet:0:100 deal TS AS 6H hole blackjack 5D", "contradicts the peek"),
        ("bet:0:100 deal AS AH AD hole peek hit:0 AC hit:0 AS", "dealt already"),
    ],
)
def test_illegal_events_are_refused_with_the_reason(log, complaint):
    with pytest.raises(IllegalEventError, match=complaint):
        replay(Table(TableSetup(Rules(decks=1))), read_log(log))


def test_a_log_reads_back_as_written():
    events = (*Signal, ToppedUp(1), BetPlaced(3, 250), Moved(2, Move.SPLIT), CardShown("KH"))
    assert read_log(write_log(events)) == events
