import pytest

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.coach.why import why
from blackjack._core.coach.words import chips_note, near_tie_note, rule_line, situation, verdict
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import full_shoe, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, legal_moves
from tests.support import played
from tools.histories import rule_book


def analysed(hand, up, seen="", unseen=None, rules=HOUSE_RULES):
    cards, (upcard,) = read_cards(hand), read_cards(up)
    unseen = unseen or without(full_shoe(6), (*cards, upcard, *read_cards(seen)))
    position = Position(cards, upcard, tuple(unseen), legal_moves(cards, upcard, rules), rules)
    return finish(analyse(position))._replace(book=rule_book(rules))


@pytest.mark.parametrize(
    ("table", "hand", "best"),
    [
        (played("A 7 A T", chips=250), "soft 12 against a 7", Move.HIT),
        (played("J 6 K T", chips=250), "hard 20 against a 6", Move.STAND),
        (played("T 6 J 9 K", "split"), "hard 20 against a 6", Move.STAND),
        (played("2 6 2 9 2", "split"), "hard 4 against a 6", Move.HIT),
    ],
)
def test_a_pair_that_cannot_be_split_is_advised_as_its_total(table, hand, best):
    analysis = finish(analyse(viewpoint_at(table, 0).position))
    assert (situation(analysis.position), analysis.best, analysis.chart_move) == (hand, best, best)
    assert Move.SPLIT not in analysis.values


@pytest.mark.parametrize(
    ("hand", "up", "rule", "reason"),
    [
        ("T 6", "6", "Stand on 13 to 16 against 2 to 6.", "The dealer’s 6 is weak and often busts"),
        ("T 5", "7", "Hit 12 to 16 against 7 to ace.", "The dealer’s 7 is strong"),
        ("T 2", "2", "Hit 12 against 2 or 3.", "Only a ten can bust 12"),
        ("T 9", "8", "Always stand on hard 17 or more.", "Most cards would bust you, and 19"),
        ("A 7", "9", "Hit soft 18 against 9, 10 or ace.", "Against a 9, 18 loses more often"),
        ("A 2 4", "5", "Hit soft 17 or less, unless you double.", "Against a 5, 17 loses more"),
        ("6 5", "6", "Double 11, except against an ace.", "A ten makes 21"),
        ("6 4", "T", "Double 10 only against 2 to 9.", "With just one more card you’re behind"),
        ("8 8", "6", "Always split aces and 8s.", "A split turns one losing 16 into two"),
        ("8 8", "T", "Always split aces and 8s.", "Your 16 is a bad hand"),
        ("9 9", "7", "Split 9s against 2 to 9, but not 7.", "You’re ahead with 18"),
        ("T T", "6", "Never split 5s or 10s.", "You’re ahead with 20"),
        ("5 5", "T", "Never split 5s or 10s.", "You’re ahead with 10, and two new hands"),
        ("T 2", "4", "The rule: stand on 12 against 4 to 6.", "But fewer of the cards left would"),
        ("5 5", "6", "Double 10 against 2 to 9.", "A ten makes 20"),
    ],
)
def test_the_rule_and_why(hand, up, rule, reason):
    analysis = analysed(hand, up)
    assert rule_line(analysis) == rule
    assert why(analysis).startswith(reason)


@pytest.mark.parametrize(
    ("hand", "up", "made", "rule", "reason"),
    [
        ("5 5", "6", Move.SPLIT, "Never split 5s or 10s.", "You’re ahead with 10"),
        ("5 4", "T", Move.STAND, "Hit 11 or less, unless you double.", "No card can bust you"),
        ("A 3", "T", Move.STAND, "Hit soft 17 or less, unless you double.", "No card can bust"),
        ("A 7", "2", Move.DOUBLE, "Double soft 17 or 18 only against 3 to 6.", "You’re ahead"),
        ("T 6", "T", Move.DOUBLE, "Hit 12 to 16 against 7 to ace.", "With just one more card"),
    ],
)
def test_a_mistake_gets_the_rule_that_it_broke(hand, up, made, rule, reason):
    analysis = analysed(hand, up)
    assert rule_line(analysis, made) == rule
    assert why(analysis, made).startswith(reason)


def test_when_the_cards_seen_overrule_the_rule_it_is_given_first_and_then_the_exception():
    changed = analysed("T 2", "3", seen="2 3 4 5 6 " * 5)
    assert changed.advised is Move.STAND
    assert rule_line(changed) == "The rule: hit 12 against 2 or 3."
    assert why(changed) == "But more of the cards left would bust you than usual, so stand."


def test_an_exception_starts_from_the_chart_until_the_rules_are_known():
    assert rule_line(analysed("T 2", "4")._replace(book=None)) == "The chart says stand."
    assert rule_line(analysed("T 3", "4")._replace(book=None)) is None


def test_a_near_tie_is_noted_with_the_figures():
    note = "It’s a near-tie: hitting and standing are 0.16 chips apart."
    assert near_tie_note(analysed("T 6", "T"), 250) == note
    assert near_tie_note(analysed("T 6", "7"), 250) is None


def test_the_chart_falls_back_when_a_double_is_not_allowed():
    assert analysed("A 7", "4").chart_move is Move.DOUBLE
    assert analysed("A 2 5", "4").chart_move is Move.STAND
    assert analysed("2 4 5", "4").chart_move is Move.HIT


def test_verdicts():
    analysis, hand = analysed("T 6", "T"), "You had hard 16 against a 10."
    assert verdict(analysis, Move.HIT, 100) == ("Hitting was best", hand)
    assert verdict(analysis, Move.STAND, 100) == ("Standing was fine", f"{hand} Hit was best.")
    assert verdict(analysis, Move.DOUBLE, 100)[0] == "Doubling cost 5.35 chips"


@pytest.mark.parametrize(
    ("ranks", "chips", "best", "note"),
    [
        ("6 6 5 T", 499, Move.HIT, "Doubling would be best, but you can’t pay for it."),
        ("6 6 5 T", 500, Move.DOUBLE, None),
        ("8 6 8 T", 499, Move.STAND, "Splitting would be best, but you can’t pay for it."),
        ("8 6 8 T", 500, Move.SPLIT, None),
        (
            "4 5 4 T",
            749,
            Move.HIT,
            "Splitting would be best, but you can’t pay to double after it.",
        ),
        ("4 5 4 T", 750, Move.SPLIT, None),
        ("T 6 6 T", 250, Move.STAND, None),
    ],
)
def test_it_says_when_the_best_move_cannot_be_paid_for(ranks, chips, best, note):
    analysis = finish(analyse(viewpoint_at(played(ranks, chips=chips), 0).position, HOUSE_RULES))
    assert (analysis.best, chips_note(analysis), analysis.is_exception) == (best, note, False)
