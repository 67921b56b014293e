"""The course's pages: where the learner stands, a lesson, and the table that deals its hands."""

from functools import partial

from blackjack._learn.casino import pages as casino
from blackjack._learn.course.screen import TABLE_ADDRESS
from blackjack._learn.course.sections import CoursePage, LessonPage, ReadCounting
from blackjack._learn.course.table import LessonTable
from blackjack._learn.course.views import course, lesson, table
from blackjack._play.pages import Page
from blackjack._study import tabs
from blackjack._study.links import COURSE_ADDRESS
from blackjack._study.pages import StudyPage
from blackjack._study.practice_table import practice_page


def pages(read_counting: ReadCounting) -> tuple[Page, ...]:
    overview = StudyPage(
        address=COURSE_ADDRESS,
        tab=tabs.COURSE,
        state=partial(CoursePage, read_counting),
        body=course.body,
        speech=course.speech,
        query={"lesson": None, "rule": None},
        is_overview=True,
    )
    one_lesson = overview._replace(
        state=LessonPage, body=lesson.body, speech=lesson.speech, when=bool
    )
    at_table = practice_page(TABLE_ADDRESS, LessonTable, table.regions)
    return (*casino.PAGES, one_lesson.page, overview.page, at_table)
