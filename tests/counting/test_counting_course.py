"""The counting course, from the tags to the test shoe."""

import json
import re

import pytest

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.counting.plays import CountPlays, InsurancePlay
from blackjack._core.counting.ramp import Ramp, Step
from blackjack._core.counting.systems import SYSTEMS, count_of
from blackjack._core.rules.cards import counts_of, values_of
from blackjack._core.rules.table import Seat, Table
from blackjack._counting.course.course import COUNTING, score_of
from blackjack._counting.course.marking import mark_bet, mark_insurance
from blackjack._counting.course.marks import Skill
from blackjack._counting.course.shoe_exam import TEST_SHOE
from blackjack._counting.course.views.faults import fault_text
from blackjack._counting.drills.drill_list import STEPS
from tests.counting.pupil import Pupil
from tests.desk import Desk
from tests.support import GAMES, plain_text, sample
from tests.sweeps import swept


def answer_rightly(desk, system):
    step, drill = desk.screen.standing.drill, desk.screen.drill.question
    if step in ("tags", "pairs"):
        return press(desk, system.tally(values_of(drill.cards)))
    if step == "deck":
        cards = desk.tap(*["next"] * 24).screen.drill.question.cards
        return press(desk, system.tally(values_of(cards)))
    if step == "indices":
        position = drill.position
        count = count_of(position.unseen, position.rules.decks, system)
        if isinstance(drill.play, InsurancePlay):
            return desk.tap("insure" if count.whole >= drill.play.at else "no-insurance", "next")
        return desk.tap(f"answer:{drill.play.move_at(count)}", "next")
    count = drill.tray.running // (drill.tray.decks_left if system.is_balanced else 1)
    if step == "bet":
        bet = drill.plan.ramp.bet_at(count)
        return desk.tap(re.search(f'"(number:[0-9]+)"[^>]*>{bet}<', desk.html)[1], "next")
    return press(desk, count).tap("next")


def press(desk, number):
    assert f'"number:{number:g}"' in desk.html
    return desk.tap(f"number:{number:g}")


def hurried(desk):
    """Taps without letting the deck's clock run on."""
    desk.tap = lambda *intents: [desk.study.handlers.run(one) for one in intents] and desk
    return desk


@pytest.mark.parametrize("key", swept(list(SYSTEMS), ["ko", "halves"]))
def test_a_pupil_who_follows_the_next_step_passes_the_course(key):
    desk, taken = (
        Desk().choose_game(GAMES["Double deck"]).visit("#systems").tap(f"system:{key}"),
        [],
    )
    assert 'href="#counting"' in desk.visit("#learn").regions["study-tabs"]
    while address := re.search(
        'next-step.*?href="([^"]+)"|$', desk.visit("#counting").html.split('label="Steps')[0]
    )[1]:
        if desk.visit(address) and address != "#plan":
            taken.append(step := desk.screen.standing.drill)
            for _ in range(STEPS[step].goal):
                assert "Passed" not in desk.text
                answer_rightly(hurried(desk) if step == "deck" else desk, SYSTEMS[key])
            vars(desk).pop("tap", None)
            assert "Passed" in desk.text
    assert taken == [step for step in STEPS if (key, step) != ("ko", "true-count")]
    marks = Pupil(desk.tap("start-test")).play_test()
    assert [mark for mark in marks if mark.fault] == []
    assert score_of(marks, Skill.BETS)[1] >= 10
    assert score_of(marks, Skill.COUNT)[1] >= 3
    assert "You can count cards." in desk.tap("deal").reload().visit("#counting").text
    assert (
        "Learn to count cards." in desk.visit("#systems").tap("field:1:2").visit("#counting").text
    )


def test_a_wrong_answer_ends_a_run_and_a_slow_deck_does_not_pass():
    desk = answer_rightly(Desk().visit("#counting?step=tags"), SYSTEMS["hi-lo"])
    assert "1 of 20 in a row" in desk.text
    assert "0 of 20 in a row No: it’s" in desk.tap("number:7").text
    hurried(desk.visit("#counting?step=deck")).tap("next").clock.time += 41
    desk.tap(*["next"] * 23).tap(f"number:{desk.screen.drill.question.right_answer}")
    assert "Try for 40." in desk.text
    assert "Passed" not in desk.text


def test_the_test_shoe_shows_nothing_and_outlasts_a_reload_and_then_marks_each_skill():
    desk = Desk().visit("#plan").visit("#counting").tap("start-test")
    pupil = Pupil(desk)
    while desk.screen.marks is None:
        shown = " ".join(desk.regions.values())
        assert not re.search(r"advised|True count|Decks left|\d cards|Best ", shown)
        assert desk.screen.own.table.setup.seats == 4
        if desk.screen.rounds == 5:
            table = desk.screen.own.table
            assert "Carry on" in desk.reload().visit("#counting").text
            assert desk.visit("#test-shoe").screen.own.table == table
        pupil.answer(careless=True)
    assert plain_text(desk.regions["advice"]).startswith("Not yet The count: 0 of ")
    assert all(
        right < asked for right, asked in (score_of(desk.screen.marks, one) for one in Skill)
    )
    assert (
        "Round 1: You bet 120. The true count was 0.0, so your ramp bets 10."
        in desk.tap("deal").text
    )
    assert desk.database.stores["rounds"] == {}
    assert "You" not in desk.storage.items["test-shoe"] + desk.storage.items["counting"]


def test_a_bet_is_right_for_any_fair_judgement_of_the_tray():
    plan = BettingPlan(ramp=Ramp(10, (Step(2, 40), Step(3, 80))))

    def right_bets(running):
        seen = counts_of("2" * running + "789" * 20)
        view = Viewpoint(Table(), 0, Seat(), seen)
        return [bet for bet in (10, 40, 80) if not mark_bet(view, plan, 10 * bet).fault]

    assert [right_bets(running) for running in (8, 9, 11)] == [[10], [10, 40], [40]]


def test_a_mark_tells_what_you_did_from_what_you_should_do():
    view = Viewpoint(Table(), 0, Seat(), counts_of("789"))
    mark = mark_insurance(view, CountPlays(SYSTEMS["hi-lo"], (InsurancePlay(3),)), taken=True)
    assert fault_text(mark.fault._replace(round=3), SYSTEMS["hi-lo"]) == (
        "Round 3: You took insurance. The true count was 0.0, so you should decline it."
    )


def test_the_first_versions_of_its_saves_open_whole():
    desk = Desk()
    names = {"counting": 1, "test-shoe": 1, "drills": 2, "settings": 6}
    desk.storage.items |= {key: sample(f"{key}-{version}.json") for key, version in names.items()}
    assert "You have passed 1 of 6 steps." in desk.reload().visit("#counting").text
    assert "Your last test: not passed" in desk.text
    assert "3 of 15 in a row" in desk.visit("#counting?step=pairs").text
    assert "3 of 3 right" in desk.text
    assert (desk.visit("#test-shoe").screen.rounds, desk.screen.own.table.in_round) == (5, True)


def test_a_step_that_this_release_lacks_is_kept_and_the_drills_tab_counts_towards_the_course():
    desk, save = Desk(), {"version": 1, "systems": [["hi-lo", [[["later", 3]], [], False]]]}
    desk.storage.items["counting"] = json.dumps(save)
    desk.reload().visit("#practice?drill=true-count")
    press(desk, desk.screen.question.right_answer)
    ((_, (runs, *_)),) = json.loads(desk.storage.items["counting"])["systems"]
    assert runs == [["later", 3], ["true-count", 1]]
    assert "1 of 8 in a row" in desk.visit("#counting?step=true-count").text


def test_a_version_1_mark_keeps_its_sentence_through_a_save_of_version_2():
    ((_, (_, marks, _)),) = json.loads(text := sample("counting-1.json"))["systems"]
    kept = COUNTING.read(COUNTING.write(COUNTING.read(text)))["hi-lo"].last_test
    shown = [[skill, fault_text(fault, SYSTEMS["hi-lo"]) if fault else ""] for skill, fault in kept]
    assert shown == marks


def test_each_kind_of_stored_fault_is_put_into_words():
    standings = COUNTING.read(sample("counting-2.json"))
    assert {
        "Round 4: You gave the count as +5, and it was +4.",
        "Round 7: You bet 120. The true count was +1.2, so your ramp bets 35.",
        "Round 17: You stood on a pair of 7s against a 3. The chart says split.",
        "Round 18: You stood on hard 14 against a 10. The true count was +1.9, so you should hit.",
        "Round 2: You took insurance. The true count was −0.2, so you should decline it.",
        "Round 3: You took insurance. It isn’t one of your plays.",
        "Round 4: You sat out. The true count was +0.4, so your ramp bets 10.",
        "Round 4: You gave the count as 0, and it was −1.",
    } <= {
        fault_text(mark.fault, SYSTEMS[key])
        for key, standing in standings.items()
        for mark in standing.last_test
        if mark.fault
    }


@pytest.mark.parametrize(
    "fault",
    [
        [1, None, None, None, None, None],
        [1, [2, 4], None, None, [True, None], None],
        [1, None, None, ["hit", "stand", [], 6, True, None], None, None],
    ],
)
def test_a_fault_that_no_answer_could_have_had_is_refused(fault):
    fields = json.loads(sample("test-shoe-2.json")) | {"marks": [["plays", fault]]}
    with pytest.raises(ValueError, match="no answer has this fault"):
        TEST_SHOE.read(json.dumps(fields))


def test_a_tap_on_a_test_shoe_that_another_tab_has_played_on_is_not_played():
    desk = Desk().visit("#plan").visit("#counting").tap("start-test")
    other = desk.another_tab().visit("#test-shoe").tap("deal")
    saved = desk.storage.items["test-shoe"]
    assert desk.tap("stand").storage.items["test-shoe"] == saved
    assert desk.screen.own.table == other.screen.own.table
