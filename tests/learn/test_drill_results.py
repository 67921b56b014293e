"""What every drill keeps: its results over time, and its misses."""

import json

import pytest

from blackjack._core.counting.plays import InsurancePlay
from blackjack._core.counting.systems import HI_LO, count_of
from blackjack._study.drills.results import MOST_SETS, DrillResults
from tests.desk import Desk
from tests.support import GAMES, offered_book, sample

COUNTING_DRILLS = ("counting", "true-count", "indices")
DRILLS = ("strategy", *COUNTING_DRILLS)


def opened(desk, drill):
    desk.visit(f"#practice?drill={drill}")
    return desk.tap("next") if drill == "counting" else desk


def question(screen, drill):
    """What is asked, a right answer and a wrong one."""
    if drill in ("counting", "true-count"):
        is_run = drill == "counting"
        asked = screen.question.cards if is_run else screen.question.tray
        count = screen.question.right_answer if is_run else asked.counted_by(HI_LO).whole
        return asked, f"number:{count}", f"number:{-10 if count > 0 else 10}"
    position = screen.question.position
    if drill == "strategy":
        right = offered_book(position.rules).move_at(position)
    else:
        count = count_of(position.unseen, position.rules.decks, HI_LO)
        if isinstance(screen.question.play, InsurancePlay):
            return position, *("insure", "no-insurance")[
                :: 1 if count.whole >= screen.question.play.at else -1
            ]
        right = screen.question.play.move_at(count)
    wrong = "stand" if sum(position.hand) < 12 and right != "stand" else "double"
    wrong = (
        wrong
        if wrong in position.moves and wrong != right
        else "hit"
        if right != "hit"
        else "stand"
    )
    return position, f"answer:{right}", f"answer:{wrong}"


def answer(desk, drill, *, rightly, seconds=0):
    asked, right, wrong = question(desk.screen, drill)
    desk.clock.time += seconds
    desk.tap(right if rightly else wrong, "next")
    return asked


@pytest.mark.parametrize("drill", DRILLS)
def test_results_outlast_a_restart_and_show_accuracy_and_speed(drill):
    desk = opened(Desk(), drill)
    for rightly in (True, True, True, False):
        answer(desk, drill, rightly=rightly, seconds=3)
    desk.clock.time += 24 * 3600
    answer(opened(desk.reload(), drill), drill, rightly=True, seconds=500)
    text = opened(desk.reload(), drill).text
    assert "4 of 5 right" in text
    assert "Accuracy 15 Jan : 75% 16 Jan : 100%" in text
    speeds = ("1.2", "1.2") if drill == "counting" else ("3.0", "30.0")
    assert "15 Jan : {} 16 Jan : {}".format(*speeds) in text


@pytest.mark.parametrize("drill", COUNTING_DRILLS)
def test_a_miss_comes_back_after_three_others_and_again_after_a_wait(drill):
    desk = opened(Desk(), drill)
    missed = answer(desk, drill, rightly=False)
    assert missed not in [answer(desk, drill, rightly=True) for _ in range(3)]
    assert "You’ve missed this one before." in opened(desk.reload(), drill).text
    assert answer(desk, drill, rightly=True) == missed
    for _ in range(4):
        assert "missed this one" not in desk.text
        answer(desk, drill, rightly=True)
    desk.clock.time += 600
    assert "missed this one" not in opened(desk.choose_game(GAMES["Double deck"]), drill).text
    assert question(opened(desk.choose_game(GAMES["House game"]), drill).screen, drill)[0] == missed


def test_a_long_history_is_a_few_sets_that_keep_the_start_and_the_totals():
    results = DrillResults()
    for number in range(1000):
        results = results.after(None, is_right=number >= 8, seconds=2, now=number * 60)
    assert len(results.sets) == MOST_SETS
    assert results.score == (992, 1000)
    assert [one[1:] for one in (results.sets[0], results.sets[-1])] == [
        (10, 2, 20_000),
        (10, 10, 20_000),
    ]


@pytest.mark.parametrize("drill", DRILLS)
def test_the_first_version_of_the_save_opens(drill):
    desk = Desk()
    desk.storage.items["drills"] = sample("drills-1.json")
    desk.clock.time += 3600
    assert "3 of 4 right" in opened(desk.reload(), drill).text
    assert ("missed this one" in desk.text) == (drill in COUNTING_DRILLS)


@pytest.mark.parametrize("drill", COUNTING_DRILLS)
@pytest.mark.parametrize("numbers", [[], [99] * 20, [5, 24], [0] * 10 + [10, 10, 6], [9] * 15])
def test_a_miss_that_is_no_question_is_passed_over(drill, numbers):
    desk, save = Desk(), json.loads(sample("drills-1.json"))
    save[drill][1][0][0][1] = numbers
    desk.storage.items["drills"] = json.dumps(save)
    desk.clock.time += 3600
    assert "missed this one" not in opened(desk.reload(), drill).text
    answer(desk, drill, rightly=True)
    assert "4 of 5 right" in desk.text


def test_the_results_of_a_drill_that_this_release_lacks_are_kept_as_others_are_added():
    desk, later = Desk(), json.loads(sample("drills-1.json"))["counting"]
    desk.storage.items["drills"] = json.dumps({"version": 2, "later": later})
    answer(opened(desk.reload(), "true-count"), "true-count", rightly=True)
    stored = json.loads(desk.storage.items["drills"])
    assert (stored["later"], list(stored)) == (later, ["version", "later", "true-count"])
