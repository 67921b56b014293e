"""What an exercise is called."""

from blackjack._learn.course.course import Course
from blackjack._services.mastery.exercise import Exercise, Kind

_TITLES = {
    Kind.GUIDED_HAND: "Guided hand",
    Kind.LESSON: "Lesson",
    Kind.ONE_RULE: "One rule",
    Kind.REVIEW: "Refresher",
    Kind.MISTAKES: "Your mistakes",
    Kind.SHORT_TEST: "Short test",
    Kind.FINAL_TEST: "Final test",
}


def title_of(exercise: Exercise, course: Course) -> str:
    lessons = course.lessons if exercise.kind is Kind.LESSON else ()
    own = (one.title for one in lessons if one.rules[0].key in exercise.rules)
    return next(own, _TITLES[exercise.kind])
