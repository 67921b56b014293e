"""The screens of the course and of its table, kept apart so that no view imports the dealer."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.chart_rules import ChartRule
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.rules.ruleset import Move
from blackjack._learn.course.course import Course, Lesson
from blackjack._learn.course.next_up import NextUp, Onward
from blackjack._learn.course.steps import CourseStep
from blackjack._play.screen import DealtScreen
from blackjack._services.games.games import NamedGame
from blackjack._services.mastery.exercise import Exercise
from blackjack._services.mastery.mastery import Mastery
from blackjack._shell.intents import Intent
from blackjack._study.counting_progress import CountingProgress
from blackjack._study.links import COURSE_ADDRESS

TABLE_ADDRESS = "#lesson"

NEXT_STEP = Intent("next-step")
SHORT_TEST = Intent("short-test")
FINAL_TEST = Intent("final-test")
PLAY_HANDS = Intent("play-hands")


def lesson_address(lesson: Lesson) -> str:
    return f"{COURSE_ADDRESS}?lesson={lesson.name}"


class CourseScreen(NamedTuple):
    game: NamedGame
    course: Course | None = None
    """None while it is being worked out."""
    mastery: Mastery = Mastery()
    now: float = 0.0
    next_up: NextUp = Onward.TABLE
    just_ended: Exercise | None = None
    edge: float | None = None
    extra_cost: float = 0.0
    knows_signals: bool = False
    counting: CountingProgress = CountingProgress()

    @property
    def is_counting(self) -> bool:
        """Whether the next thing is to carry on with the counting course."""
        return self.next_up is Onward.COUNTING and self.counting.is_under_way


class LessonScreen(NamedTuple):
    """A lesson's rules, or a single rule, before its hands are played."""

    game: NamedGame
    course: Course | None = None
    step: CourseStep | None = None
    """None if the game has no such lesson or rule."""
    examples: Mapping[ChartRule, Analysis] = {}
    is_under_way: bool = False


class Answer(NamedTuple):
    about: Analysis | InsuranceAdvice
    move: Move | None
    """None for an answer on insurance."""
    is_right: bool


class LessonTableScreen(NamedTuple):
    own: DealtScreen = DealtScreen(loading=True)
    exercise: Exercise | None = None
    course: Course | None = None
    hand_number: int = 0
    answer: Answer | None = None
    """A wrong answer that has yet to be put right or, once the hand is decided, its main answer."""
    was_right: bool = False
    """Whether the last move of this hand was asked for, and was right."""
