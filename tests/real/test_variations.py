"""The rules that change where a card goes, or when a hand is settled."""

import pytest

from tests.real.tablet import Tablet

RESPLIT = {"max_hands": 4, "resplit_aces": True}


@pytest.mark.parametrize(
    ("rules", "taps", "cards", "net"),
    [
        (RESPLIT, "A A 7 split A split 9 9 9 10", "A 9, A 9, A 9 | 7 10", 3),
        (RESPLIT, "A A 7 split A 9 10", "A A, A 9 | 7 10", 0),
        (RESPLIT, "A A 7 split A A 10", "A A, A A | 7 10", -2),
        ({"hit_split_aces": True}, "A A 7 split 2 5 stand 9 stand 10", "A 2 5, A 9 | 7 10", 2),
        ({"charlie": 5}, "2 2 10 2 2 2", "2 2 2 2 2 | 10", 1),
        ({"early_surrender": "any"}, "10 6 A surrender blackjack", "10 6 | A 10", -0.5),
        (
            {"early_surrender": "any", "insurance": True},
            "10 6 A insure surrender",
            "10 6 | A",
            None,
        ),
    ],
)
def test_the_cards_go_where_the_rules_send_them(rules, taps, cards, net):
    tablet = Tablet(**rules).tap(taps)
    assert (tablet.cards, tablet.net) == (cards, net)


@pytest.mark.parametrize(
    ("rules", "taps", "words"),
    [
        (RESPLIT, "A A 7 split A double", "Split aces can’t double."),
        ({"max_hands": 4, "hit_split_aces": True}, "A A 7 split A split", "split only once"),
        ({"early_surrender": "not-ace"}, "10 6 A surrender", "no surrender against an ace"),
        ({"charlie": 5}, "2 2 10 2 2 2 stand", "A hand of 5 cards stands by itself."),
        ({"early_surrender": "any"}, "10 4 10", "Best move: Surrender"),
    ],
)
def test_the_coach_knows_them(rules, taps, words):
    assert words in Tablet(**rules).play(taps).text("advice")
