"""The course: its lessons, the next-step button, and the lesson table."""

import json
from random import Random
from statistics import mean

import pytest

from blackjack._core.coach.chart_rules import NO_INSURANCE, RuleUse
from blackjack._core.coach.rule_words import rule_text
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._core.rules.totals import total_of
from blackjack._learn.course.course import Topic, topic_of
from blackjack._learn.course.hands import example_of, hand_for
from blackjack._learn.course.screen import lesson_address
from blackjack._services.mastery.exercise import MOST_HANDS, Kind
from blackjack._services.mastery.mastery import Status
from tests.desk import Desk
from tests.learn.learner import (
    SECONDS_TO_READ_A_RULE,
    Forgetful,
    Learner,
    Mistaken,
)
from tests.support import GAMES, SIXTEEN_V_10, random_game
from tests.sweeps import swept_from_start
from tools.histories import rule_book

DAY = 24 * 3600


def statuses(desk):
    screen = desk.visit("#learn").screen
    return {
        rule_text(rule): screen.mastery.of(rule.key).status(screen.now)
        for rule in screen.course.rules
    }


def in_first_lesson(desk=None):
    return Learner((desk or Desk()).visit("#learn?lesson=hard-1").tap("play-hands"))


@pytest.mark.parametrize("name", GAMES)
def test_lessons_are_short_cover_every_rule_once_and_come_in_order_of_worth(name):
    course = Desk().choose_game(GAMES[name]).visit("#learn").screen.course
    assert sorted(course.rules) == sorted(course.book.rules)
    assert all(1 <= len(lesson.rules) <= 4 for lesson in course.lessons)
    topics = list(dict.fromkeys(lesson.topic for lesson in course.lessons))
    worth = [sum(course.worth[r] for r in course.rules if topic_of(r) is one) for one in topics]
    assert worth == sorted(worth, reverse=True)
    assert min(course.worth.values()) > 0
    rules = GAMES[name].rules
    assert (Topic.SURRENDER in topics, Topic.INSURANCE in topics) == (
        rules.surrender,
        rules.insurance,
    )
    if name == "House game":
        assert topics == ["hard", "doubling", "pairs", "soft"]


@pytest.mark.parametrize("seed", swept_from_start(range(120), 5))
def test_every_rule_of_a_generated_game_has_hands_that_ask_for_it(seed):
    random = Random(seed)
    book = rule_book(random_game(random).rules)
    for rule in {*book.rules} - {NO_INSURANCE}:
        outside = hand_for(rule, book, random, just_outside=True)
        for hand in (example_of(rule, book), hand_for(rule, book, random), outside):
            use = book.judge(hand.position, book.move_at(hand.position))
            assert use == RuleUse(rule.key, is_right=True)


def test_a_hand_for_a_hard_total_is_hard_from_its_first_two_cards():
    book, random = rule_book(HOUSE_GAME.rules), Random(1)
    hard = [rule for rule in book.rules if topic_of(rule) is Topic.HARD]
    hands = [hand_for(rule, book, random).cards for rule in hard * 20]
    assert any(cards[2:] for cards in hands)
    assert not any(total_of(cards[:2]).soft for cards in hands)


@pytest.mark.parametrize(
    "setup",
    [
        *swept_from_start(GAMES.values(), 1),
        *swept_from_start((random_game(Random(n)) for n in range(40)), 1),
    ],
)
def test_the_button_alone_leads_through_the_whole_course_in_any_game(setup):
    desk = Desk().choose_game(setup)
    learner = Learner(desk).follow_the_button()
    assert (learner.taken[0], learner.taken[-1]) == (Kind.GUIDED_HAND, Kind.FINAL_TEST)
    assert set(learner.taken[1:-1]) == {Kind.LESSON}
    assert set(statuses(desk).values()) == {Status.KNOWN}
    assert desk.screen.extra_cost == 0
    assert f"You know all {len(desk.screen.course.rules)} rules." in desk.text
    assert not desk.database.stores["rounds"]


def test_a_learner_who_forgets_reaches_the_whole_chart_by_the_button_alone():
    """Run with -s and FULL_SWEEPS=1, it prints the figures that docs/reference/learn.md gives."""
    runs = []
    for seed in swept_from_start(range(50), 3):
        desk = Desk()
        start, learner = desk.clock.time, Forgetful(desk, seed).follow_the_button()
        minutes, rules = (desk.clock.time - start) / 60, desk.screen.course.rules
        recall = mean(map(learner.recall, rules))
        runs.append((learner.answers, learner.wrong, minutes, recall))
        assert set(statuses(desk).values()) == {Status.KNOWN}
        assert all(desk.screen.mastery.of(rule.key).passed_test for rule in rules)
        assert recall > 0.9
    for name, figures in zip(
        ("answers", "wrong", "minutes", "recall"), zip(*runs, strict=True), strict=True
    ):
        print(f"{name}: {min(figures):.3g} to {max(figures):.3g}, mean {mean(figures):.3g}")
    assert mean(wrong for _, wrong, _, _ in runs) > 5  # Or the model would hardly forget.
    assert mean(minutes for _, _, minutes, _ in runs) < 75


def test_a_lesson_takes_two_to_five_minutes_and_mixes_in_earlier_rules():
    desk = Desk()
    learner = Learner(desk.visit("#learn")).take_step()
    for number, lesson in enumerate(desk.screen.course.lessons):
        start = desk.clock.time
        to_ask = desk.visit(lesson_address(lesson)).tap("play-hands").screen.exercise.to_ask
        earlier = {r.key for one in desk.screen.course.lessons[:number] for r in one.rules}
        mixed_in = {*to_ask} - {rule.key for rule in lesson.rules}
        assert mixed_in <= earlier
        assert bool(mixed_in) == bool(earlier)
        learner.play_exercise()
        seconds = desk.clock.time - start + len(lesson.rules) * SECONDS_TO_READ_A_RULE
        assert 120 <= seconds <= 300


def test_a_lesson_shows_its_rules_on_the_chart_and_says_why():
    desk = Desk().visit("#learn?lesson=hard-1")
    assert (
        "Stand on 13 to 16 against 2 to 6. 2 3 4 5 6 7 8 9 10 A 13 S S S S S H H H H H" in desk.text
    )
    assert "Say you have hard 16 against a 6. The dealer’s 6 is weak" in desk.text
    assert desk.html.count('data-opens="word-hard"') == 1
    assert "no such lesson" in desk.visit("#learn?lesson=surrender-1").text
    assert "no such lesson" in desk.visit("#learn?rule=stand").text


@pytest.mark.parametrize("name", ["House game", "European"])
def test_the_guided_hand_talks_through_one_win_and_counts_for_nothing(name):
    desk = Desk().choose_game(GAMES[name]).visit("#learn").tap("next-step")
    learner, said = Learner(desk), []
    for tap in ("stand", "deal", "stand", "hit", "double", "stand"):
        said.append(Learner(desk.tap(tap)).text("advice").split(":")[0][:13])
    assert said == ["Get closer to", *["You have 8"] * 2, *["Now you have "] * 2, "Your 18 beats"]
    assert "Not that one" not in learner.text("advice")
    assert "You win, 18 to 17" in learner.text("message")
    assert "Next: Hard totals 1" in desk.tap("deal").text
    assert not desk.screen.mastery.memories


def test_a_wrong_move_is_explained_is_not_played_and_counts_once():
    learner = in_first_lesson()
    desk, table, hands = learner.desk, learner.desk.screen.own.table, len(learner.exercise.to_ask)
    assert "Your move?" in learner.text("advice")
    assert "advised" not in desk.regions["controls"]
    rule, right, others = learner.question()
    desk.tap(others[0], others[0])
    assert desk.screen.own.table == table
    assert learner.text("advice").startswith(f"The chart says {right}")
    assert rule_text(rule) in learner.text("advice")
    assert f"action {right} advised" in desk.regions["controls"]
    assert desk.tap(right).screen.own.table != table
    assert (learner.exercise.right, learner.exercise.asked, learner.exercise.hands) == (0, 1, 1)
    assert rule.key in learner.exercise.to_ask[:3]
    assert len(learner.exercise.to_ask) >= hands - 1


def test_a_hand_with_a_miss_ends_on_that_miss():
    desk = Desk().visit("#learn").tap("final-test")
    learner = Mistaken(desk, lambda _rule: len(desk.screen.own.landed.own.hands[0].cards) == 2)
    for _ in range(22):
        assert learner.play_hand().text("advice").startswith("The chart says")
        desk.tap("deal")


def test_a_lesson_that_goes_badly_still_ends_and_is_offered_again():
    desk = Desk().visit("#learn?lesson=hard-1").tap("play-hands")
    Mistaken(desk, lambda _rule: True).play_exercise()
    assert desk.screen.just_ended.hands == MOST_HANDS
    assert "Next: Hard totals 1" in desk.text


def test_a_move_that_has_not_been_taught_is_advised_and_does_not_count():
    desk = Desk().visit("#learn?lesson=pairs-1").tap("play-hands")
    Learner(desk).play_exercise()
    known = {text for text, status in statuses(desk).items() if status is not Status.NEW}
    assert known == {rule_text(rule) for rule in desk.screen.course.lessons[3].rules}


def test_a_restart_goes_on_from_the_same_hand():
    learner = in_first_lesson()
    for _ in range(4):
        learner.play_hand().desk.tap("deal")
    before, desk = learner.exercise, learner.desk.reload()
    assert "You have played 4 hands" in desk.visit("#learn").text
    assert desk.tap("next-step").screen.exercise == before
    assert "Hand 5 of" in learner.text("count")
    assert "Carry on" in desk.visit("#learn?lesson=hard-1").text


def test_a_tap_in_a_tab_that_has_fallen_behind_is_not_played():
    learner = in_first_lesson()
    desk = learner.desk
    learner.desk = desk.another_tab().visit("#lesson")
    learner.play_hand().desk.tap("deal")
    saved = desk.stored[0]["learning"]
    desk.study.handlers.run("stand")
    assert desk.rest().stored[0]["learning"] == saved
    assert desk.screen.hand_number == 2


def test_the_table_with_no_exercise_leads_to_the_course():
    learner = Learner(Desk().visit("#lesson").tap("hit"))
    assert "No lesson is under way" in learner.text("advice")
    assert "Never played?" in learner.desk.tap("deal").text


def test_the_short_test_skips_the_lessons_that_it_passes():
    desk = Desk().visit("#learn").tap("short-test")
    assert len(desk.screen.exercise.to_ask) == 14
    Mistaken(desk, lambda rule: topic_of(rule) is Topic.DOUBLING).play_exercise()
    assert "That leaves 1 lesson." in desk.text
    assert "Next: Doubling" in desk.text


def test_the_final_test_covers_every_rule_and_a_second_try_only_the_misses():
    desk = Desk().visit("#learn").tap("final-test")
    course = desk.screen.course
    assert sorted(desk.screen.exercise.to_ask) == sorted(course.book.by_key)
    Mistaken(desk, lambda rule: rule_text(rule) == "Split 4s against 5 or 6").play_exercise()
    assert "That leaves 1 rule to pass." in desk.text
    assert "What you missed Split 4s against 5 or 6." in desk.text
    assert "You know 21 of 22 rules." in desk.text
    assert desk.tap("final-test").screen.exercise.to_ask == ("split.pair.4.5-6",)
    Learner(desk).play_exercise()
    desk.clock.time += 3600
    assert "You have passed the final test." in desk.visit("#learn").text


def test_mastery_fades_and_refreshers_come_further_and_further_apart():
    desk = Desk()
    learner, days = Learner(desk).follow_the_button(), []
    for day in range(1, 14):
        desk.clock.time += DAY
        steps = len(learner.taken)
        if learner.follow_the_button().taken[steps:]:
            assert set(learner.taken[steps:]) == {Kind.REVIEW}
            days.append(day)
    assert days == [1, 4, 11]
    desk.clock.time += 200 * DAY
    assert set(statuses(desk).values()) == {Status.FADING}
    forgotten = 1 - 1 / (1 + (202 / 21 - 1) / 20)  # The last refresher began a wait of 21 days.
    beginner = sum(desk.screen.course.worth.values())
    assert desk.screen.extra_cost == pytest.approx(forgotten * beginner, rel=0.1)
    assert set(statuses(learner.follow_the_button().desk).values()) == {Status.KNOWN}


def test_after_a_change_of_game_only_the_rules_that_differ_are_new():
    desk = Desk()
    learner = Learner(desk).follow_the_button()
    in_europe = statuses(desk.choose_game(GAMES["European"]))
    assert {text for text, status in in_europe.items() if status is not Status.KNOWN} == {
        "Split 8s against 2 to 9",
        "Split aces, except against an ace",
        "Double 10 or 11 against 2 to 9",
        "Never take insurance",
    }
    assert desk.screen.extra_cost < 0.003  # Most hands of the changed rules are played as before.
    learner.follow_the_button()
    assert len(desk.screen.just_ended.rules) == 4
    assert set(statuses(desk.choose_game(HOUSE_GAME)).values()) == {Status.KNOWN}


def test_an_exercise_from_another_game_is_not_offered():
    desk = Desk().choose_game(GAMES["8 decks"]).visit("#learn?lesson=surrender-1")
    assert "Carry on" in desk.tap("play-hands").visit("#learn").text
    assert "Carry on" not in desk.choose_game(HOUSE_GAME).visit("#learn").text
    assert not desk.visit("#lesson").screen.exercise


def test_reading_a_lesson_in_mid_hand_makes_the_move_advised():
    desk = Desk(SIXTEEN_V_10).play("coach:off deal").visit("#learn?lesson=hard-1").play("hit")
    (record,) = desk.database.stores["rounds"].values()
    assert json.loads(record)["decisions"][0]["help"]["advice"]
