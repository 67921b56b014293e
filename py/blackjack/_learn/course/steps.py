"""The steps of the course: which comes next, and the exercise that each starts with."""

from random import Random
from typing import NamedTuple

from blackjack._core.coach.chart_rules import ChartRule
from blackjack._learn.course.course import Course, Lesson
from blackjack._services.mastery.exercise import Exercise, Kind, once_each, practising
from blackjack._services.mastery.mastery import Mastery
from blackjack._services.mastery.save import Learning

MOST_REVIEWS = 15
_MOST_MISTAKES = 3
_SHORT_TEST_RULES_A_LESSON = 2


class CourseStep(NamedTuple):
    kind: Kind
    rules: tuple[ChartRule, ...] = ()
    lesson: Lesson | None = None


def lesson_step(lesson: Lesson) -> CourseStep:
    return CourseStep(Kind.LESSON, lesson.rules, lesson)


def under_way(learning: Learning, course: Course) -> Exercise | None:
    """The unfinished exercise, if there is one and this game has all of its rules."""
    exercise = learning.exercise
    if not exercise or exercise.ended:
        return None
    keys = (*exercise.rules, *exercise.to_ask, *exercise.missed)
    return exercise if all(key in course.book.by_key for key in keys) else None


def next_step(learning: Learning, course: Course, now: float) -> CourseStep | None:
    """The next exercise to start, or None once the final test is passed and nothing is due."""
    mastery = learning.mastery
    if not learning.was_guided and not mastery.memories:
        return CourseStep(Kind.GUIDED_HAND)
    costliest = sorted(course.rules, key=lambda rule: -course.worth[rule])
    if missed := [rule for rule in costliest if mastery.of(rule.key).table_miss]:
        return CourseStep(Kind.MISTAKES, tuple(missed[:_MOST_MISTAKES]))
    if due := [rule for rule in costliest if mastery.of(rule.key).is_due(now)]:
        return CourseStep(Kind.REVIEW, tuple(due[:MOST_REVIEWS]))
    if lessons := course.lessons_left(mastery):
        return lesson_step(lessons[0])
    return final_test(course, mastery) if course.left_to_pass(mastery) else None


def final_test(course: Course, mastery: Mastery) -> CourseStep:
    """The final test. A second try asks only for the rules that have yet to be passed."""
    return CourseStep(Kind.FINAL_TEST, course.left_to_pass(mastery) or course.rules)


def short_test(course: Course, mastery: Mastery) -> CourseStep:
    """A test of each lesson that is still to do, on its rules with the most to remember."""

    def is_plain(rule: ChartRule) -> bool:
        return len(rule.upcards) in (0, 10)

    lessons = course.lessons_left(mastery)
    asked = (sorted(lesson.rules, key=is_plain)[:_SHORT_TEST_RULES_A_LESSON] for lesson in lessons)
    return CourseStep(Kind.SHORT_TEST, tuple(rule for rules in asked for rule in rules))


def exercise_for(step: CourseStep, course: Course, mastery: Mastery, random: Random) -> Exercise:
    keys = [rule.key for rule in step.rules]
    if step.kind is Kind.GUIDED_HAND:
        return Exercise(step.kind)
    if step.kind is Kind.REVIEW or step.kind.is_test:
        return once_each(step.kind, keys, random)
    others = [rule for rule in course.rules if rule not in step.rules]
    known = [rule.key for rule in others if mastery.of(rule.key).was_known]
    if not known and step.kind is not Kind.LESSON:  # Or the answer would be the same every time.
        known = [rule.key for rule in course.lessons[0].rules if rule in others]
    return practising(step.kind, keys, known, mastery, random)


def once_finished(exercise: Exercise, course: Course, mastery: Mastery, now: float) -> Mastery:
    """The mastery once an exercise has ended.

    Mistakes have now been gone over, and a short test skips the lessons that it passed.
    """
    if exercise.kind is Kind.MISTAKES:
        for key in exercise.rules:
            mastery = mastery.with_fields(key, table_miss="")
    for lesson in course.lessons if exercise.kind is Kind.SHORT_TEST else ():
        keys = {rule.key for rule in lesson.rules}
        if keys & {*exercise.rules} and not keys & {*exercise.missed}:
            for key in keys:
                mastery = mastery.with_known(key, now)
    return mastery
