"""Slips one by one, as the player puts them right. test_slips.py makes them at random."""

import json

import pytest

from blackjack._real.notes.journal import MOST_EDITS
from blackjack._real.views.page import regions
from tests.real.tablet import Tablet


def home_game(**rules):
    return Tablet(decks=2, hit_soft_17=True, **rules)


def seen(tablet):
    return 104 - sum(tablet.screen.state.unseen)


def played(record):
    return {**record, "id": None, "time": None, "order": None}


def test_with_a_shuffle_every_hand_other_cards_begin_the_next_hand():
    tablet = home_game(shuffle_every_hand=True).tap("10 9 9 stand 10 other")
    assert "Next card: Other cards, in a new hand" in tablet.text("prompt")
    tablet.tap("4 5 5 me 10 other 9 8 10 me 6").play("10")
    assert "Running count +1" in tablet.text("count")
    assert "Best move: Stand" in tablet.text("advice")


def test_removing_a_drawn_card_takes_back_its_hit():
    tablet = home_game(insurance=True).tap("10 6 A A pick:3 remove")
    assert tablet.text("advice").startswith("No insurance.")
    assert tablet.tap("insure blackjack").net == 0


@pytest.mark.parametrize(
    ("corrected", "clean", "net"),
    [
        ("A 9 10 stand A pick:1 correct 10", "A 10 10 A", 0),
        ("A 9 10 surrender A pick:1 correct 10", "A 10 10 A", 0),
        ("A 9 6 double pick:1 correct 10", "A 10 6", 1.5),
        ("A 9 10 stand A pick:1 correct 10 pick:1 correct 9", "A 9 10 stand A", -1),
        ("10 2 7 10 2 3 pick:3 correct 2 reenter", "10 2 7 2 2 3", None),
        ("10 2 7 10 2 9 pick:3 correct 7 leave", "10 2 7 7 dealer 2 9", 1),
        ("10 2 7 2 2 9 pick:3 correct 10 reenter", "10 2 7 10 2 9", -1),
        ("10 10 6 9 10 pick:1 remove reenter", "10 6 9 10", -1),
        ("10 2 6 3 4 stand pick:3 remove", "10 2 6 4 stand", None),
        ("5 7 6 double 9 10 10 pick:1 remove 6", "5 6 6 double 9 10 10", 2),
        ("8 8 6 split 4 stand 9 stand pick:3 remove 3", "8 8 6 split 3 stand 9 stand", None),
        ("8 8 6 split 2 pick:1 correct 9 reenter", "8 9 6 2", None),
        (
            "10 9 6 stand 10 2 2 other 5 me 7 pick:0 remove reenter",
            "10 9 6 stand 10 2 other 5 me 7",
            None,
        ),
        ("10 9 6 stand 10 2 2 pick:0 remove", "10 9 6 stand 10 2", 1),
        (
            "10 9 6 stand A 5 rule:hit_soft_17:False reenter",
            "rule:hit_soft_17:False 10 9 6 stand A 5",
            None,
        ),
    ],
)
def test_a_slip_leaves_no_trace(corrected, clean, net):
    corrected, clean = (home_game(surrender=True).tap(taps) for taps in (corrected, clean))
    assert (corrected.cards, corrected.net) == (clean.cards, net)
    assert list(map(played, corrected.records)) == list(map(played, clean.records))
    assert corrected.text("advice") == clean.text("advice")


def test_the_player_is_asked_whose_the_cards_are_and_gets_no_advice_until_they_say():
    tablet = home_game().tap("10 2 7 10 2 3").play("pick:3 correct 2")
    question = "Whose are these cards? In turn: 2 3 to me. Move them Leave them"
    assert tablet.text("advice") == Tablet(tablet.storage).text("advice") == question
    assert "Me: 10 2 2 2 3, hard 19" in tablet.play("reenter").text("table-speech")
    assert "Best move: Stand" in tablet.text("advice")
    assert tablet.tap("undo").text("advice") == question
    assert tablet.tap("leave").cards == "10 2 2 | 7 2 3"
    assert tablet.text("advice").startswith("The dealer’s turn")


INSURED_AGAINST_THE_RULES = "rule:insurance:True 10 6 A insure stand rule:insurance:False 9"


@pytest.mark.parametrize(
    ("taps", "question", "if_left"),
    [
        ("10 2 7 2 2 pick:3 correct 10", "Whose are these cards?", "Check your cards"),
        ("5 3 6 double 9 rule:double_on:10-11", "Take back the double?", "Check your move"),
        (INSURED_AGAINST_THE_RULES, "Take back the insurance?", "Check your move"),
    ],
)
def test_a_table_that_is_left_against_the_rules_says_so(taps, question, if_left):
    tablet = home_game().tap(taps)
    assert tablet.text("advice").startswith(question)
    assert tablet.tap("leave").text("advice").startswith(if_left)


def test_insurance_that_the_rules_no_longer_have_is_taken_back():
    corrected = home_game().tap(INSURED_AGAINST_THE_RULES).play("reenter")
    assert corrected.text("advice") == home_game().play("10 6 A stand 9").text("advice")


def test_a_card_that_ended_the_last_hand_too_soon_can_be_corrected():
    tablet = home_game().tap("10 9 6 stand 4 7 2 8")
    assert "Last hand" in tablet.text("prompt")
    assert tablet.tap("back").cards == "10 9 | 6 4 7"
    assert "2 8 to the dealer" in tablet.tap("pick:4 correct 4").text("advice")
    assert (tablet.tap("reenter").cards, tablet.net) == ("10 9 | 6 4 4 2 8", 1)
    assert [record["dealer"] for record in tablet.records] == [[6, 4, 4, 2, 8]]


@pytest.mark.parametrize(("new_hand", "count"), [("next", "+1"), ("shoe", "0")])
def test_a_correction_to_the_last_hand_reaches_the_count_and_the_history(new_hand, count):
    tablet = home_game().tap(f"10 9 9 stand 10 {new_hand} 10 6 back pick:1 correct 2")
    tablet.tap("pick:0 correct 6 forward")
    assert tablet.cards == "10 6"
    assert f"Running count {count}" in tablet.text("count")
    assert [record["net"] for record in tablet.records] == [-10]


def test_a_card_that_the_last_hand_cannot_take_goes_to_the_hand_in_play():
    assert home_game().tap("10 9 9 stand 10 5 back 6").cards == "5 6"


def test_going_back_still_replays_once_the_oldest_hands_are_forgotten():
    tablet = Tablet(decks=8)
    for hand in range(40):
        tablet.tap("shoe 5 " + "me " * (MOST_EDITS // 30) + "back forward" * (hand % 3 > 0))
    again = Tablet(tablet.storage)
    assert (again.notes, again.notices) == (tablet.notes, ())
    assert json.loads(tablet.storage.items["real-table"])["hand"] > 0
    assert again.tap("back").cards == "5"


def test_play_goes_on_past_a_double_that_is_dealt_face_down():
    tablet = home_game().play("8 8 6 split 3 double aim:1 2")
    assert (
        tablet.screen.advice.values
        == home_game().play("8 8 6 split 3 aim:1 2 aim:1").screen.advice.values
    )
    assert tablet.tap("9 stand 10 10").cards == "8 3, 8 2 9 | 6 10 10"
    assert "Next card: hand 1, for the double" in tablet.text("prompt")
    assert tablet.tap("5").net == 3


def test_a_double_takes_the_next_card_if_the_other_hand_was_dealt_to_before_it():
    assert home_game().tap("8 8 6 split 3 aim:1 2 double 9").cards == "8 3 9, 8 2 | 6"


def test_a_reshuffle_takes_in_the_discards_that_were_entered_before_the_deal():
    tablet = home_game().type("23456789TA" * 4).tap("add-typed:other 10 6 10 reshuffle")
    assert (seen(tablet), tablet.text("other-spot")) == (3, "Other cards")
    assert "40 other cards shuffled in" in tablet.text("prompt")
    assert seen(tablet.tap("next")) == 3
    assert seen(tablet.tap("undo on-table")) == 43


def test_other_cards_that_show_as_shuffled_in_stay_so_after_an_extra_card_is_removed():
    tablet = home_game().tap("A other 3 me reshuffle pick:0 remove")
    assert seen(tablet) == 0
    assert (seen(tablet.tap("4")), tablet.text("other-spot")) == (1, "Other cards")


def test_a_stand_that_a_wrong_card_sent_to_the_other_split_hand_can_be_moved():
    tablet = home_game().tap("2 2 8 split 10 aim:1 10 10 stand pick:5 correct 6")
    assert "Which hand stood?" in tablet.text("advice")
    assert [hand.last_move for hand in tablet.tap("reenter").notes.hands] == ["stand", None]
    assert [hand.last_move for hand in tablet.tap("undo leave").notes.hands] == ["hit", "stand"]


def test_a_reshuffle_takes_in_a_hand_that_had_bust_by_then():
    assert seen(home_game().tap("8 8 6 split 10 10 2 reshuffle")) == 3
    assert seen(home_game().tap("8 8 6 split 10 reshuffle 10 2")) == 6
    assert seen(home_game().tap("8 8 6 split 10 10 2 reshuffle pick:4 correct 3")) == 6


def test_the_history_agrees_with_the_table_after_a_change_of_rules():
    tablet = home_game().tap("A 10 5 10 4 rule:blackjack_pays:6:5")
    assert (tablet.net, [record["net"] for record in tablet.records]) == (1.2, [12])
    assert [record["net"] for record in tablet.tap("next rule:blackjack_pays:3:2").records] == [12]
    assert (tablet.tap("undo").net, [record["net"] for record in tablet.records]) == (1.5, [15])


@pytest.mark.parametrize(
    ("rules", "taps", "move", "why"),
    [
        ({"double_on": "9-11"}, "A 7 6", "double", "only on hard 9 to 11, and this is soft 18"),
        ({"double_after_split": False}, "8 8 6 split 3", "double", "no double after a split"),
        ({}, "2 3 6 4", "double", "only on a hand’s first two cards"),
        ({}, "8 9 6", "split", "two cards of the same value"),
        ({}, "8 8 6 split 8", "split", "no more than 2 hands"),
        ({"max_hands": 4}, "A A 6 split A A", "split", "Split aces get one card each"),
        ({"max_hands": 4}, "A A 6 split A", "split", "Split aces get one card each"),
        ({}, "10 6 10", "surrender", "no surrender"),
        ({"surrender": True}, "8 8 10 split 9", "surrender", "no surrender after a split"),
        ({}, "10 6", "stand", "the dealer an upcard"),
        ({}, "10 6 9 10", "stand", "has bust"),
        ({}, "10 6 9 stand", "double", "You have stood"),
        ({}, "10 6 9 stand 2", "stand", "your turn is over"),
        ({}, "10 6 A", "insure", "no insurance"),
        ({"insurance": True}, "10 2 A 2", "insure", "before any move"),
        ({}, "10 6 9", "blackjack", "an ace or worth 10"),
    ],
)
def test_a_forbidden_move_says_why_and_changes_nothing(rules, taps, move, why):
    tablet = Tablet(**rules).tap(taps)
    before = json.dumps(tablet.storage.items)
    assert why in tablet.tap(move).text("advice")
    assert why in tablet.text("coach-speech")
    assert json.dumps(tablet.storage.items) == before
    assert why not in tablet.tap("carry-on").text("advice")


def test_the_moves_alone_take_a_tap_while_they_are_grey():
    assert regions(Tablet(surrender=True).screen)["controls"].count("data-says-why") == 5
