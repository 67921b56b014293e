"""The rules that the house game lacks, each played at the table."""

import pytest

from blackjack import Rules
from blackjack._core.rules.events import InsuranceAnswered
from blackjack._core.rules.play import IllegalEventError, apply
from blackjack._core.rules.table import Need
from tests.support import played

FOUR = {"max_hands": 4}
NO_HOLE = {"peek": False}


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "net"),
    [
        ({"blackjack_pays": "2:1"}, "A 9 K 9", "", 500),
        ({"blackjack_pays": "7:5"}, "A 9 K 9", "", 350),
        ({"dealer_wins_ties": True}, "T 9 9 T", "stand", -250),
        ({"dealer_wins_ties": True}, "A K K A", "", -250),
        ({"charlie": 5}, "2 T 2 T  2 2 2", "hit hit hit", 250),
        ({"charlie": 5}, "2 T 2 T  2 T T", "hit hit hit", -250),
        ({"charlie": 5, **NO_HOLE}, "2 T 2  2 2 2  A", "hit hit hit", -250),
        ({"charlie": 5, **NO_HOLE}, "2 T 2  2 2 2  5", "hit hit hit", 250),
        (FOUR, "8 6 8 T  8 8 T T T T  T", "split split split stand stand stand stand", 1000),
        ({"resplit_aces": True, **FOUR}, "A 7 A T  A 9 9 9", "split split", 750),
        ({"resplit_aces": True, **FOUR}, "A 7 A T  A 9", "split stand", 0),
        ({"hit_split_aces": True}, "A 7 A T  2 5 9", "split hit stand stand", 500),
        (NO_HOLE, "5 T 6  T  A", "double", -500),
        (NO_HOLE, "T T 6  T", "hit", -250),
        ({"surrender": True}, "T T 6 T", "surrender", -125),
        ({"surrender": True, **NO_HOLE}, "T T 6  A", "surrender", -250),
        ({"early_surrender": "not-ace", **NO_HOLE}, "T T 6", "surrender", -125),
        ({"early_surrender": "any"}, "T A 6 T", "surrender", -125),
        ({"early_surrender": "any"}, "T A 6 T", "play-on", -250),
        ({"early_surrender": "not-ace"}, "T A 6 T", "", -250),
        ({"early_surrender": "not-ace"}, "T 9 6 T", "surrender", -125),
        ({"early_surrender": "any", "surrender": True}, "T T 6 T", "play-on surrender", -125),
        ({"insurance": True}, "T A T T", "insure", 0),
        ({"insurance": True}, "T A T 8", "insure stand", 125),
        ({"insurance": True, **NO_HOLE}, "T A 6  T  T", "insure hit", 0),
        ({"insurance": True, "early_surrender": "any"}, "T A 6 T", "insure surrender", 125),
    ],
)
def test_a_round_takes_just_these_cards_and_pays(rules, cards, moves, net):
    table = played(cards, moves, rules=Rules(**rules))
    assert (table.in_round, table.dealt) == (False, len(cards.split()))
    assert (table.seats[0].chips - 10_000, table.seats[0].staked) == (net, 0)


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "legal"),
    [
        ({"double_on": "9-10"}, "5 6 6 T", "", "stand hit"),
        ({"double_on": "9-10"}, "4 6 6 T", "", "stand hit double"),
        ({"max_hands": 3}, "8 6 8 T 8 8", "split split", "stand hit double"),
        ({"resplit_aces": True, **FOUR}, "A 6 A T A", "split", "stand split"),
        ({"hit_split_aces": True, **FOUR}, "A 6 A T A", "split", "stand hit"),
        ({"hit_split_aces": True}, "7 6 7 T A", "split", "stand hit double"),
        ({"early_surrender": "any"}, "T T 6 T", "play-on", "stand hit double"),
    ],
)
def test_the_moves_on_offer(rules, cards, moves, legal):
    assert played(cards, moves, rules=Rules(**rules)).moves_for(0) == tuple(legal.split())


def test_insurance_is_answered_once_and_must_be_paid_for():
    table = played("T A T 8", chips=300, rules=Rules(insurance=True))
    assert table.wait.need is Need.INSURANCE
    for answer in (InsuranceAnswered(0, taken=True), InsuranceAnswered(1, taken=False)):
        with pytest.raises(IllegalEventError):
            apply(table, answer)
    with pytest.raises(IllegalEventError):
        played("T A T 8", "no-insurance insure", rules=Rules(insurance=True))
