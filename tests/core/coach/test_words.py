import re

import pytest

import blackjack
from blackjack._core.coach.analysis import NEAR_TIE, analyse
from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.coach.words import chart_note, chips_note, reason, situation, verdict
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import full_shoe, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, legal_moves
from tests.support import played, reference


def analysed(hand, up, seen="", unseen=None, rules=HOUSE_RULES):
    cards, (upcard,) = read_cards(hand), read_cards(up)
    unseen = unseen or without(full_shoe(6), (*cards, upcard, *read_cards(seen)))
    return finish(
        analyse(Position(cards, upcard, tuple(unseen), legal_moves(cards, upcard, rules), rules))
    )


@pytest.mark.parametrize(
    ("hand", "up", "sentence"),
    [
        ("T 6", "6", "The dealer busts 42% of the time, so a card isn’t worth its 61% risk of"),
        ("T 9", "9", "Standing wins 47% of the time and ties 35%, so a card isn’t worth its 84%"),
        ("T 5", "7", "Standing loses 74% of the time, so a card is worth its 54% risk of a bust."),
        ("A 7", "9", "The next card can’t bust you, and standing loses 53% of the time."),
        ("6 5", "6", "With just one more card your edge is 34%, so it pays to have twice the bet"),
        ("8 8", "6", "Two hands that each start with an 8 average +8.20 chips together, against"),
        ("6 4", "T", "Hitting averages +0.67 chips, while doubling, with one card only, averages"),
        ("T 6", "T", "It’s a near-tie: hitting and standing are 0.16 chips apart."),
    ],
)
def test_reasons(hand, up, sentence):
    assert reason(analysed(hand, up), 250).startswith(sentence)


@pytest.mark.parametrize("case", reference("decisions.jsonl")[::9], ids=lambda case: case["id"])
def test_every_reason_is_one_sentence_true_of_the_reference_values(case):
    rules = blackjack.Rules(**case["rules"])
    analysis = analysed(case["hand"], case["up"], unseen=case["unseen"], rules=rules)
    sentence = reason(analysis, 1000)
    best, second = sorted(case["ev"].values(), reverse=True)[:2]
    assert re.findall(r"\.(?!\d)", sentence) == ["."]
    assert ("near-tie" in sentence) == (best - second < NEAR_TIE)
    if "can’t bust" in sentence:
        assert not any(case["unseen"][21 - sum(read_cards(case["hand"])) :])
    for figure in re.findall(r"[+−]\d+\.\d\d", sentence):
        chips = pytest.approx(float(figure.replace("−", "-")), abs=0.00501)
        assert chips in (100 * best, 100 * second)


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


def test_it_says_when_the_cards_seen_overrule_the_chart():
    assert chart_note(analysed("T 2", "3")) is None
    changed = analysed("T 2", "3", seen="2 3 4 5 6 " * 5)
    assert changed.best is Move.STAND
    assert chart_note(changed) == "The chart says hit; the cards seen change that."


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
    ("hand", "up", "made", "sentence"),
    [
        ("5 3", "6", Move.STAND, "The next card can’t bust you, and standing loses"),
        ("A 7", "2", Move.HIT, "Standing wins"),
        ("6 5", "6", Move.STAND, "Doubling averages +17.07 chips, while standing averages −3.77."),
        ("T 6", "T", Move.DOUBLE, "Hitting averages −13.37 chips, while doubling, with one card"),
    ],
)
def test_a_mistake_is_explained_against_the_move_made(hand, up, made, sentence):
    assert reason(analysed(hand, up), 250, made).startswith(sentence)


@pytest.mark.parametrize("case", reference("decisions.jsonl")[::29], ids=lambda case: case["id"])
def test_the_reason_after_a_slip_names_no_third_move(case):
    rules = blackjack.Rules(**case["rules"])
    analysis = analysed(case["hand"], case["up"], unseen=case["unseen"], rules=rules)
    for made in analysis.values.keys() - {analysis.best}:
        sentence = reason(analysis, 1000, made).lower()
        named = {move for move in Move if move.removesuffix("e") in sentence}
        assert named <= {analysis.best, made}
        assert made in named or {analysis.best, made} == {Move.HIT, Move.STAND}
        assert ("near-tie" in sentence) != analysis.is_mistake(made)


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
    assert (analysis.best, chips_note(analysis), chart_note(analysis)) == (best, note, None)
