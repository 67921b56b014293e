"""What an answer at the lesson table, and the end of a hand, do to the learner's save."""

from blackjack._core.coach.chart_rules import RuleKey, RuleUse
from blackjack._learn.course.course import Course
from blackjack._learn.course.steps import once_finished
from blackjack._services.mastery.exercise import Kind
from blackjack._services.mastery.save import Learning


def with_answer(
    learning: Learning, use: RuleUse | None, target: RuleKey | None, now: float
) -> Learning:
    """The learner's save after an answer that counts.

    `use` is None for a right answer that shows nothing about any rule. `target` is the rule that
    the hand was chosen for, if this is the move that it was chosen for.
    """
    if not (exercise := learning.exercise):
        return learning
    mastery = learning.mastery.after(use, now) if use else learning.mastery
    broken = [use.key, *filter(None, [target])] if use and not use.is_right else []
    exercise = exercise.after_answer(broken)
    if exercise.kind is Kind.FINAL_TEST:
        for key in broken or filter(None, [target]):
            has_passed = key not in exercise.missed
            mastery = mastery.with_known(key, now) if has_passed else mastery
            mastery = mastery.with_fields(key, passed_test=has_passed)
    return learning._replace(mastery=mastery, exercise=exercise)


def with_hand_played(learning: Learning, course: Course, now: float) -> Learning:
    if not learning.exercise:
        return learning
    exercise, mastery = learning.exercise.after_hand(learning.mastery, now), learning.mastery
    if exercise.ended:
        mastery = once_finished(exercise, course, mastery, now)
    was_guided = learning.was_guided or exercise.kind is Kind.GUIDED_HAND
    return learning._replace(mastery=mastery, exercise=exercise, was_guided=was_guided)
