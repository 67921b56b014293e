import json
import subprocess
import sys

import pytest

import blackjack
from blackjack import Rules, advise, chart, dealer_odds, removal_effects, round_ev
from tools.paths import ROOT


def test_it_needs_only_the_standard_library():
    code = "import blackjack; print(blackjack.advise('A,7', '9').best)"
    output = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT / "py", text=True)
    assert output == "hit\n"


def test_the_public_names():
    assert [name for name in dir(blackjack) if not name.startswith("_")] == blackjack.__all__
    assert Rules() == Rules(6, False, True, False, "3:2")


def test_seen_and_unseen_describe_the_same_shoe():
    unseen = [23, 24, 23, 24, 23, 24, 23, 24, 23, 95]
    assert advise("A,7", "9", seen="5 K 3") == advise("A,7", "9", unseen=unseen)
    assert advise("A,7", "9", seen="5 K 3") != advise("A,7", "9")


def test_only_legal_moves_are_valued():
    assert list(advise("K,Q", "6").ev) == ["stand", "hit", "double", "split"]
    assert list(advise("4,4,K", "6").ev) == ["stand", "hit"]
    assert list(advise("7,7,7", "6").ev) == ["stand"]
    assert advise("A,K", "A").ev == {"stand": 1.5}


def test_surrender():
    rules = Rules(surrender=True)
    advice = advise("10,6", "10", rules=rules)
    assert (advice.best, advice.ev["surrender"]) == ("surrender", -0.5)
    assert "surrender" not in advise("10,4,2", "10", rules=rules).ev


def test_a_split_hand_has_the_moves_that_the_rules_leave_it():
    strict, loose = Rules(double_after_split=False, surrender=True), Rules(max_hands=3)
    assert list(advise("8,8", "6", rules=strict, hands=2).ev) == ["stand", "hit"]
    assert "split" in advise("8,8", "6", rules=loose, hands=2).ev
    assert "split" not in advise("8,8", "6", rules=loose, hands=3).ev
    assert advise("K,A", "6", hands=2).ev["stand"] < 1


def test_a_limit_on_doubling_is_on_hard_totals():
    doubles = [
        hand
        for hand in ("5,3", "5,4", "5,5", "5,6", "5,7", "A,8", "A,9")
        if "double" in advise(hand, "6", rules=Rules(double_on="9-11")).ev
    ]
    assert doubles == ["5,4", "5,5", "5,6"]


def test_without_a_hole_card_the_well_known_plays_change():
    hands = [("6,5", "10"), ("8,8", "10"), ("8,8", "A"), ("A,A", "A"), ("A,A", "10")]
    best = [advise(*hand, rules=Rules(peek=False)).best for hand in hands]
    assert best == ["hit", "hit", "hit", "hit", "split"]
    natural = advise("A,K", "A", rules=Rules(decks=1, peek=False, insurance=True))
    assert natural.ev == {"stand": pytest.approx(1.5 * 34 / 49)}
    assert natural.insurance == pytest.approx(15 / 49 - 34 / 49 / 2)


def test_a_pair_that_is_already_split_has_fewer_hands_left():
    def split(max_hands, hands):
        return advise("8,8", "6", rules=Rules(max_hands=max_hands), hands=hands).ev["split"]

    assert split(4, hands=3) == split(2, hands=1) < split(3, hands=1) == split(4, hands=2)
    assert split(4, hands=2) < split(4, hands=1)


def test_a_split_ace_has_only_the_moves_that_its_rules_give_it():
    resplit, hit = Rules(max_hands=3, resplit_aces=True), Rules(hit_split_aces=True)
    assert list(advise("A,A", "6", rules=resplit, hands=2).ev) == ["stand", "split"]
    assert list(advise("A,A", "6", rules=resplit, hands=3).ev) == ["stand"]
    assert list(advise("A,5", "6", rules=hit, hands=2).ev) == ["stand", "hit"]
    assert list(advise("5,A", "6", rules=hit, hands=2).ev) == ["stand", "hit", "double"]


def test_early_surrender_is_best_where_it_beats_playing_on_before_the_peek():
    rules = Rules(early_surrender="any")
    seven, eleven = (advise(hand, "A", rules=rules) for hand in ("5,2", "5,6"))
    assert seven.ev == advise("5,2", "A").ev | {"surrender": -0.5}
    assert (seven.best, max(seven.ev, key=seven.ev.get)) == ("surrender", "hit")
    assert seven.early_surrender > 0 > eleven.early_surrender
    assert eleven.best == "hit"
    against_a_nine = advise("10,6", "9", rules=rules)
    assert (against_a_nine.best, against_a_nine.early_surrender) == ("surrender", None)
    assert "surrender" not in advise("10,6", "A", rules=Rules(early_surrender="not-ace")).ev


def test_a_charlie_loses_only_to_a_blackjack():
    rules = Rules(decks=1, charlie=5, dealer_wins_ties=True)
    assert advise("2,2,3,4,9", "10", rules=rules).ev == {"stand": pytest.approx(1)}
    no_peek = Rules(decks=1, charlie=5, peek=False)
    assert advise("2,2,3,4,9", "10", rules=no_peek).ev == {"stand": pytest.approx(1 - 8 / 46)}


def test_a_dealer_who_wins_ties_wins_blackjack_against_blackjack():
    rules = Rules(decks=1, peek=False, dealer_wins_ties=True, blackjack_pays="2:1")
    assert advise("A,K", "A", rules=rules).ev == {"stand": pytest.approx((2 * 34 - 15) / 49)}


NO_FIVES = [2, 2, 1, 1, 0, 1, 1, 2, 1, 9]


@pytest.mark.parametrize("describe", [chart, dealer_odds, removal_effects])
def test_a_shoe_is_described_in_plain_data_without_the_cards_that_it_lacks(describe):
    rules = Rules(decks=1)
    seen = "A A 2 2 3 3 3 4 4 4 5 5 5 5 6 6 6 7 7 7 8 8 9 9 9 " + "K " * 7
    answer = describe(rules=rules, unseen=NO_FIVES)
    assert answer == describe(rules=rules, seen=seen)
    assert repr(json.loads(json.dumps(answer))) == repr(answer)
    cards = answer["hard"]["20"] if describe is chart else answer
    assert sorted(cards) == ["10", "2", "3", "4", "6", "7", "8", "9", "A"]


@pytest.mark.parametrize("describe", [round_ev, chart, dealer_odds, removal_effects])
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"seen": "A" * 25}, "too many aces: 25"),
        ({"seen": "5", "unseen": NO_FIVES}, "not both"),
        ({"rules": {}}, "must be a blackjack.Rules"),
        ({"unseen": [0] * 10}, "too few cards"),
        ({"unseen": [0, 6] + [0] * 8}, "too few cards"),
        ({"unseen": [0] * 9 + [1]}, "too few cards"),
    ],
)
def test_every_description_of_a_shoe_checks_it(describe, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        describe(**arguments)


def test_the_dealers_odds_show_a_blackjack_only_where_no_peek_rules_it_out():
    peeked, hidden = (dealer_odds(rules=Rules(decks=1, peek=peek))["A"] for peek in (True, False))
    assert (peeked["blackjack"], hidden["blackjack"]) == (0, pytest.approx(16 / 51))
    for ending in ("17", "21", "bust"):
        assert hidden[ending] == pytest.approx(peeked[ending] * 35 / 51)
    assert list(dealer_odds(unseen=[1] + [0] * 8 + [5])) == ["10"]


def counts(**changes):
    return [changes.get("aces", 20), *[20] * 8, changes.get("tens", 80)]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: advise("A,7", "9", seen="A" * 24), "too many aces: 25"),
        (lambda: advise("A,7", "9", unseen=counts(aces=24)), "too many aces: 25"),
        (lambda: round_ev(seen="A" * 25), "too many aces: 25"),
        (lambda: advise("AAAA", "A", rules=Rules(decks=1)), "1-deck shoe holds 4"),
        (lambda: advise("K,Q,5", "9"), "bust at 25"),
        (lambda: advise("A,X", "9"), "hand: unknown card 'x'"),
        (lambda: advise("A,7", "9", seen="5 Z"), "seen: unknown card 'z'"),
        (lambda: advise("16", "9"), "hand: '16' is ambiguous"),
        (lambda: advise("A", "9"), "at least two cards"),
        (lambda: advise("A,7", ""), "one card, not 0"),
        (lambda: advise("A,7", "9 9"), "one card, not 2"),
        (lambda: advise("A,7", 9), "up must be text"),
        (lambda: advise("A,7", "9", unseen=counts(tens=-1)), "negative count of ten-value"),
        (lambda: advise("A,7", "9", unseen=counts(tens=1.5)), "whole numbers"),
        (lambda: advise("A,7", "9", unseen=dict.fromkeys(range(1, 11), 20)), "must be a list"),
        (lambda: round_ev(unseen=set(range(10))), "must be a list"),
        (lambda: advise("A,7", "9", unseen=[4] * 13), "ten counts"),
        (lambda: advise("A,7", "9", seen="5", unseen=counts()), "not both"),
        (lambda: advise("A,7", "9", rules={}), "must be a blackjack.Rules"),
        (lambda: advise("9,7", "A", unseen=[0] * 9 + [20]), "must have blackjack"),
        (lambda: advise("9,7", "2", unseen=[0] * 10), "too few cards"),
        (lambda: round_ev(unseen=[0] * 9 + [3]), "too few cards"),
        (lambda: advise("8,8", "6", hands=3), "hands must be a whole number from 1 to 2"),
        (lambda: Rules(max_hands=5), "from 2 to 4"),
        (lambda: Rules(double_on="9"), "'any', '9-11', '10-11' or '9-10'"),
        (lambda: Rules(peek=0), "True or False"),
        (lambda: Rules(decks=0), "from 1 to 8"),
        (lambda: Rules(decks=True), "from 1 to 8"),
        (lambda: Rules(surrender="no"), "True or False"),
        (lambda: Rules(blackjack_pays=1.5), "'3:2', '6:5', '1:1', '7:5' or '2:1'"),
    ],
)
def test_impossible_input_names_the_cause(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
