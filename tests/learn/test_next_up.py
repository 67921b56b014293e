"""Learn opens on one next thing to do, whoever opens it."""

import re

from blackjack._counting.course.course import update_standing
from blackjack._counting.drills.drill_list import STEPS
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.settings import SETTINGS
from tests.desk import Desk
from tests.learn.learner import Learner, with_steps_passed, with_the_chart_passed
from tests.support import GAMES, plain_text

DAY = 24 * 3600


def offered(desk):
    """The title of the box at the top, which must hold the page's only primary button."""
    html = desk.visit("#learn").html
    box = re.search('class="box next-step" aria-label="([^"]+)".*?</section>', html)
    assert html.count("primary") == box[0].count("<button") == 1
    assert "<a " not in box[0]
    return box[1]


def test_after_the_chart_come_the_casino_the_trip_counting_and_then_the_table():
    desk = with_the_chart_passed(Desk().choose_game(GAMES["8 decks"]))
    assert offered(desk) == "Next: At the casino"
    assert "You have passed the final test." in desk.text
    assert "Read the felt" in desk.tap("next-step").text
    desk.store.saved(LEARNING).change(knows_signals=True)

    assert offered(desk) == "Next: Your trip"
    assert desk.tap("next-step").screen.game.setup == GAMES["8 decks"]
    assert desk.text.startswith("Bring $")

    assert offered(desk.reload()) == "Next, if you like: Counting"
    assert desk.tap("next-step").study.fragment == "#counting"
    assert offered(with_steps_passed(desk, len(STEPS))) == "Next: The test shoe"

    system = desk.store.saved(SETTINGS).value.counting_system
    update_standing(desk.store, system, lambda old: old._replace(has_passed_test=True))
    assert offered(desk) == "Nothing is due"
    assert desk.tap("next-step").study.fragment == ""


def test_someone_in_both_courses_carries_on_with_the_one_that_they_were_last_in():
    desk, (_, (drill, second), *_) = Desk(), STEPS.items()
    assert offered(desk) == "Never played?"
    assert offered(with_steps_passed(desk, 1)) == f"Next: {second.title}"
    assert desk.text.startswith("You have passed 1 of")
    assert desk.tap("next-step").study.fragment == f"#counting?step={drill}"

    Learner(desk.visit("#learn?lesson=hard-1").tap("play-hands")).play_exercise()
    assert offered(desk) == "Next: Hard totals 2"
    assert offered(with_steps_passed(desk, 1)) == f"Next: {second.title}"

    desk.clock.time += 2 * DAY
    assert offered(desk) == "Due for a refresher"
    Learner(desk).take_step()
    assert offered(desk) == f"Next: {second.title}"


def test_trying_a_counting_drill_does_not_take_a_beginner_off_the_course():
    desk = Desk().visit("#practice?drill=true-count").tap("number:1")
    assert desk.screen.is_judged
    assert offered(desk) == "Never played?"


def test_a_tool_has_no_tab_but_is_one_link_from_the_tab_that_it_is_shown_under():
    desk = Desk()
    assert plain_text(desk.visit("#learn").regions["study-tabs"]) == "Course Chart Counting"
    for tool in ("#practice", "#calculator", "#trip"):
        (tab,) = re.findall('href="([^"]+)" aria-current', desk.visit(tool).regions["study-tabs"])
        assert f'href="{tool}"' in desk.visit(tab).html
        assert f'href="{tool}"' in desk.visit("#learn").html
