"""Asking the browser to keep the storage, and what the player is told if it won't."""

import pytest

from blackjack._shell.notices import Notice
from blackjack._shell.storage.lasting import ROUNDS_WORTH_KEEPING
from tests.desk import Desk
from tests.learn.learner import Learner
from tests.support import plain_text

ADVICE = Notice.MAY_BE_DELETED.value


def desk_whose_browser_says(answer, **device):
    desk = Desk()
    desk.device = desk.device._replace(ask=lambda answered: answered(answer), **device)
    return desk.reload()


def notices_at(desk, address):
    desk.visit(address).lasting.ask_if_worth_it()
    return plain_text(desk.regions["study-notices"])


def test_the_browser_is_asked_only_once_there_is_something_to_lose():
    desk = desk_whose_browser_says(True).play("coach:off")
    while len(desk.database.stores["rounds"]) < ROUNDS_WORTH_KEEPING:
        desk.lasting.ask_if_worth_it()
        assert desk.lasting.is_granted is None
        desk.play("deal stand")
    assert (notices_at(desk, "#review"), desk.lasting.is_granted) == ("", True)
    assert "has agreed to keep" in desk.visit("#data").text


def test_a_lesson_is_something_to_lose_and_a_look_at_the_course_is_not():
    desk = desk_whose_browser_says(True).play("coach:off deal stand")
    notices_at(desk, "#learn")
    assert desk.lasting.is_granted is None
    Learner(desk).take_step()
    notices_at(desk, "#learn")
    assert desk.lasting.is_granted


def test_a_refusal_is_told_once_and_at_a_quiet_moment():
    desk = desk_whose_browser_says(False).visit("#practice").tap("answer:stand")
    assert notices_at(desk, "#practice") == ""
    assert ADVICE in notices_at(desk, "#learn")
    assert notices_at(desk.tap("dismiss-advice"), "#learn") == ""
    assert notices_at(desk.reload(), "#review") == ""


@pytest.mark.parametrize(
    ("is_installed", "steps"), [(False, "Add to Home Screen"), (True, "In Safari, open Review")]
)
def test_an_ipad_is_led_through_carrying_its_data_over(is_installed, steps):
    desk = desk_whose_browser_says(False, is_apple_device=True, is_installed=is_installed)
    desk.lasting.start()
    assert ("starts empty" in notices_at(desk, "#games")) == is_installed
    assert steps in desk.visit("#data?show=keep").text


@pytest.mark.parametrize(
    ("address", "a_look", "progress"),
    [
        ("#trip", ["trip:bet:20"], ["note-visit", "visit:result:-80", "add-visit"]),
        ("#daily?new", [], ["deal"]),
    ],
)
def test_a_visit_or_a_daily_hand_is_something_to_lose_and_a_look_is_not(address, a_look, progress):
    desk = desk_whose_browser_says(True).visit(address)
    desk.tap(*a_look).lasting.ask_if_worth_it()
    assert desk.lasting.is_granted is None
    desk.tap(*progress).lasting.ask_if_worth_it()
    assert desk.lasting.is_granted
