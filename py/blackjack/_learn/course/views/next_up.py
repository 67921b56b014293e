"""The box at the top of Learn, with the next thing to do and its one button."""

from typing import NamedTuple

from htpy import Element, p

from blackjack._core.coach.figures import plural
from blackjack._core.coach.rule_words import rule_text
from blackjack._learn.course.course import Course
from blackjack._learn.course.next_up import Onward
from blackjack._learn.course.screen import NEXT_STEP, CourseScreen
from blackjack._learn.course.steps import CourseStep
from blackjack._learn.course.views.words import title_of
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._shell.html import action
from blackjack._study.links import CASINO_TITLE
from blackjack._study.views.parts import box


class _Words(NamedTuple):
    title: str
    about: str
    button: str


_ONWARD = {
    Onward.CASINO: _Words(
        f"Next: {CASINO_TITLE}", "How to buy in, and the hand signals.", "Start the lesson"
    ),
    Onward.TRIP: _Words(
        "Next: Your trip", "How much money to bring, and what a visit costs.", "Plan a trip"
    ),
    Onward.COUNTING: _Words(
        "Next, if you like: Counting",
        "The chart leaves the house a small edge. Counting the cards can give you one.",
        "Learn to count",
    ),
    Onward.TABLE: _Words(
        "Nothing is due", "Play without advice, and your rules stay fresh.", "Back to the table"
    ),
}


def next_up_box(screen: CourseScreen, course: Course) -> Element:
    title, about, button = _words(screen, course)
    way_on = action(button, NEXT_STEP, "primary", keys="enter")
    return box(title, p[about], way_on, style="next-step")


def _words(screen: CourseScreen, course: Course) -> _Words:
    up = screen.next_up
    if isinstance(up, Exercise):
        played = f"You have played {plural(up.hands, 'hand')}, with {len(up.to_ask)} to go."
        about = played if up.hands else "It’s dealt and waiting."
        return _Words(title_of(up, course), about, "Carry on")
    if isinstance(up, CourseStep):
        return _step_words(up, screen, course)
    if screen.is_counting:
        title = f"Next: {screen.counting.next_title}"
        return _Words(title, "Pick up the counting course where you left it.", "Carry on")
    return _ONWARD[up]


def _step_words(step: CourseStep, screen: CourseScreen, course: Course) -> _Words:
    rules = plural(len(step.rules), "rule")
    if step.lesson:
        new = sum(not screen.mastery.of(rule.key).was_known for rule in step.rules)
        about = f"{plural(new, 'rule')} to learn, and a few minutes of hands to play."
        return _Words(f"Next: {step.lesson.title}", about, "Start the lesson")
    if step.kind is Kind.MISTAKES:
        more = f" And {len(step.rules) - 1} more." if step.rules[1:] else ""
        about = f"{rule_text(step.rules[0])}.{more}"
        return _Words("You missed this at the table", about, "Practise it")
    if step.kind is Kind.REVIEW:
        return _Words("Due for a refresher", f"{rules} to go over, before you forget.", "Start")
    if step.kind is Kind.FINAL_TEST:
        is_retry = len(step.rules) < len(course.rules)
        about = f"{rules} still to pass." if is_retry else f"One hand for each of the {rules}."
        return _Words("Next: Final test", about, "Take the test")
    return _Words("Never played?", "I’ll talk you through one hand.", "Play a guided hand")
