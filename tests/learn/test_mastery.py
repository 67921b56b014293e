"""Mastery from the tables and the drills, what it is taken to cost, and its save."""

import json
from functools import cache

import pytest

from blackjack._core.coach.chart_rules import RuleUse
from blackjack._core.odds.work import finish
from blackjack._core.rules.ruleset import HOUSE_RULES
from blackjack._core.rules.totals import total_from
from blackjack._learn.course.costs import Beginner, CostModel, copy_the_dealer
from blackjack._services.mastery.exercise import Kind
from blackjack._services.mastery.mastery import WAITS, Mastery, Status
from tests.desk import Desk
from tests.learn.learner import Learner
from tests.review.rounds import recorded
from tests.support import (
    EIGHTS_V_6,
    GAMES,
    SIXTEEN_V_10,
    SOFT_18_V_9,
    is_kept,
    offered_figures,
    sample,
)

SOFT_18 = "hit.soft.18.9-10-1"
EIGHTS = "split.pair.1-8.2-3-4-5-6-7-8-9-10-1"
NOW = 1_800_000_000


def memory(desk, key):
    return desk.visit("#learn").screen.mastery.of(key)


def after(answers, now=NOW, mastery=None):
    mastery = mastery or Mastery()
    for answer in answers:
        mastery = mastery.after(RuleUse(SOFT_18, answer == "+"), now)
    return mastery


@pytest.mark.parametrize(
    ("answers", "status"),
    [
        *(("", Status.NEW), ("-", Status.LEARNING), ("++", Status.LEARNING), ("+++", Status.KNOWN)),
        *(("++-++", Status.LEARNING), ("+++-+", Status.LEARNING), ("+++++-++", Status.KNOWN)),
    ],
)
def test_three_right_answers_make_a_rule_known_and_a_miss_takes_two_away(answers, status):
    assert after(answers).of(SOFT_18).status(NOW) is status


def test_a_rule_fades_once_it_is_overdue_and_a_right_answer_restores_it():
    known, later = after("+++"), NOW + 21 * WAITS[0]
    strengths = [known.of(SOFT_18).strength(when) for when in (NOW - 1000, NOW + WAITS[0], later)]
    assert strengths == [1, 1, 0.5]
    assert after("+", later, known).of(SOFT_18).status(later + WAITS[1]) is Status.KNOWN
    assert after("-", later, known).of(SOFT_18).status(later) is Status.LEARNING


@pytest.mark.parametrize(("coach", "level"), [("advise", 0), ("grade", 1), ("off", 1)])
def test_only_unaided_moves_at_a_table_count_and_each_counts_once(coach, level):
    desk = Desk(EIGHTS_V_6).play(f"coach:{coach} deal split double stand")
    assert [memory(desk, EIGHTS).level for _ in range(2)] == [level, level]
    assert memory(desk.reload(), EIGHTS).level == level


def test_a_mistake_at_the_table_is_the_next_step_and_is_dealt_again():
    desk = Desk(SOFT_18_V_9).play("coach:off deal stand").visit("#learn")
    assert "You missed this at the table Hit soft 18 against 9, 10 or ace." in desk.text
    position = desk.tap("next-step").screen.own.landed.position
    assert (sorted(position.hand), position.up) == ([1, 7], 9)
    Learner(desk).play_exercise()
    assert memory(desk, SOFT_18).status(desk.clock.time) is Status.KNOWN
    assert desk.screen.next_up.kind is Kind.LESSON


def test_a_rightly_made_exception_is_no_miss():
    desk = Desk().with_rounds(recorded(HOUSE_RULES, "4 T 5 7 7", "hit stand"))
    assert "You missed" not in desk.visit("#learn").text
    assert "Practise it" not in desk.visit("#review").tap("period:all-time").text


def test_the_strategy_drill_feeds_mastery():
    desk = Desk().visit("#practice")
    for _ in range(40):
        position = desk.screen.question.position
        desk.tap(f"answer:{offered_figures().rule_book(HOUSE_RULES).move_at(position)}", "next")
    assert "You know" in desk.visit("#learn").text
    assert desk.screen.extra_cost < 0.8 * sum(desk.screen.course.worth.values())


def test_the_chart_shows_what_is_known_and_has_the_pocket_card():
    desk = Desk().visit("#learn?lesson=doubling-1").tap("play-hands")
    Learner(desk).play_exercise().desk.visit("#chart")
    assert "The chart in 22 rules" in desk.text
    assert "Doubling Double 9 against 3 to 6. Double 10 against 2 to 9." in desk.text
    html = desk.tap("overlay:mastery").html
    assert "You know 3 of the 22 rules." in desk.text
    assert html.count("; known") == 30 + 8  # Two 5s are doubled as a 10.
    assert "hard 11 v 6: double, or else hit; known" in html
    assert "hard 16 v 6: stand; not met yet" in html
    assert "; known" not in desk.tap("overlay:none").html


def test_review_ends_with_the_rule_that_would_save_most():
    stood = [recorded(HOUSE_RULES, "A 9 7 T", "stand"), recorded(HOUSE_RULES, "6 6 5 T T", "stand")]
    desk = Desk().with_rounds(*stood).visit("#review").tap("period:all-time")
    assert (
        "would save you most Double 11, except against an ace. You went against it once"
        in desk.text
    )
    link = "#learn?rule=double.hard.11.2-3-4-5-6-7-8-9-10"
    assert f'href="{link}"' in desk.html
    assert desk.visit(link).tap("play-hands").screen.exercise.kind is Kind.ONE_RULE
    desk.choose_game(GAMES["European"]).visit("#review")
    assert "would save you most Hit soft 18 against 9, 10 or ace." in desk.text


_CARDS = [(value, (4 if value == 10 else 1) / 13) for value in range(1, 11)]


@cache
def endings(low, has_ace, cards):
    """Of drawing to 17 from an endless shoe: the chance of each total, with 22 for a blackjack."""
    points = total_from(low, has_ace).points
    if points >= 17:
        return {0 if points > 21 else 22 if (points, cards) == (21, 2) else points: 1.0}
    chances = {}
    for card, chance in _CARDS:
        for total, then in endings(low + card, has_ace or card == 1, cards + 1).items():
            chances[total] = chances.get(total, 0) + chance * then
    return chances


def test_the_cost_of_copying_the_dealer_agrees_with_a_direct_sum():
    """An endless shoe costs about 0.1% more than the house's six decks."""
    ends = endings(0, False, 0).items()
    direct = -sum(
        p * q * (-1 if not mine or mine < theirs else (mine > theirs) * (1.5 if mine == 22 else 1))
        for mine, p in ends
        for theirs, q in ends
    )
    figures = offered_figures()
    losses = finish(figures.find_losses(HOUSE_RULES))
    model = CostModel(figures.rule_book(HOUSE_RULES), losses, Beginner([copy_the_dealer], slips=0))
    finish(model.prepare())
    modelled = figures.edge(HOUSE_RULES) + sum(model.costs(lambda _row, _up: 0).values())
    assert modelled == pytest.approx(direct, abs=0.001)


def test_the_first_version_of_the_save_opens_in_mid_lesson():
    desk = Desk()
    desk.storage.items["learning"] = sample("learning-1.json")
    assert "You have played 4 hands" in desk.reload().visit("#learn").text
    assert "You know 3 of 22 rules." in desk.text


@pytest.mark.parametrize(
    "damage",
    [
        {"rules": [["stand", [1, 0, 5, False, False, ""]]]},
        {"rules": [[SOFT_18, [4, 0, 5, False, False, ""]]]},
        {"rules": [[SOFT_18, [1, 9, 5, False, False, ""]]]},
        {"exercise": ["lesson", [SOFT_18], [], 0, 0, 0, [], 0]},
    ],
)
@pytest.mark.parametrize("address", ["#learn", "#chart"])
def test_a_damaged_save_is_set_aside_with_a_notice(damage, address):
    desk = Desk()
    text = desk.storage.items["learning"] = json.dumps(
        json.loads(sample("learning-1.json")) | damage
    )
    assert (
        "kept aside" in desk.reload().visit(address).tap("overlay:mastery").regions["study-notices"]
    )
    assert is_kept(desk, "learning", text)
    assert not desk.tap("dismiss").notices


def test_the_course_and_the_drills_results_are_in_the_backup():
    desk = Desk(SIXTEEN_V_10).visit("#practice?drill=true-count").tap("number:1")
    Learner(desk.visit("#learn")).take_step().take_step()
    backup = desk.visit("#data").tap("back-up").files["onl"]
    other = Desk().visit("#data").choose_file(backup)
    assert "Answers in drills 0 1 Your own games 0 0 Progress in the course – Yes" in other.text
    assert "You know 3 of 22 rules." in other.tap("confirm").visit("#learn").text
    assert "of 1 right" in other.visit("#practice?drill=true-count").text


def test_the_course_works_without_the_database():
    desk = Desk()
    desk.database.broken = True
    Learner(desk.visit("#learn")).take_step().take_step()
    assert "You know 3 of 22 rules." in desk.text
