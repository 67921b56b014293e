import subprocess
import sys

import pytest

import blackjack
from blackjack import Rules, advise, round_ev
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
    assert not advise("A,A", "6", rules=loose).split_is_floor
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
        (lambda: Rules(double_on="9"), "'any', '9-11' or '10-11'"),
        (lambda: Rules(peek=0), "True or False"),
        (lambda: Rules(decks=0), "from 1 to 8"),
        (lambda: Rules(decks=True), "from 1 to 8"),
        (lambda: Rules(surrender="no"), "True or False"),
        (lambda: Rules(blackjack_pays=1.5), "'3:2', '6:5' or '1:1'"),
    ],
)
def test_impossible_input_names_the_cause(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
