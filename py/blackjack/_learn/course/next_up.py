"""Chooses the one thing that Learn opens on: an exercise, or a page that follows the chart."""

from enum import Enum, auto

from blackjack._learn.course.course import Course
from blackjack._learn.course.steps import CourseStep, next_step, under_way
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.save import Learning
from blackjack._study.counting_progress import CountingProgress

_UPKEEP = (Kind.MISTAKES, Kind.REVIEW, Kind.ONE_RULE)
"""The exercises that go over old rules, and take the course no further."""


class Onward(Enum):
    """Where a learner goes after the chart, in order."""

    CASINO = auto()
    TRIP = auto()
    COUNTING = auto()
    TABLE = auto()


NextUp = Exercise | CourseStep | Onward
"""An `Exercise` is one that is under way."""


def next_up(
    learning: Learning, course: Course, counting: CountingProgress, now: float, *, has_trip: bool
) -> NextUp:
    step = next_step(learning, course, now)
    if exercise := under_way(learning, course):
        return exercise
    if step and (step.kind in _UPKEEP or not _was_counting_last(learning, counting)):
        return step
    if counting.is_under_way:
        return Onward.COUNTING
    if not learning.knows_signals:
        return Onward.CASINO
    if not has_trip:
        return Onward.TRIP
    return Onward.TABLE if counting.is_finished else Onward.COUNTING


def _was_counting_last(learning: Learning, counting: CountingProgress) -> bool:
    """Whether someone who is part-way through both courses was last in the counting one."""
    last = learning.exercise
    is_later = not last or last.kind in _UPKEEP or last.ended < counting.last_answered
    return counting.is_under_way and is_later
