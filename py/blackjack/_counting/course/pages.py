"""The counting course's pages: its steps, each drill as a step, and the test shoe."""

from typing import Any

from blackjack._counting.course.course import GOALS, TEST_SHOE_ADDRESS
from blackjack._counting.course.screen import StepScreen
from blackjack._counting.course.section import CountingCourse, progress_in
from blackjack._counting.course.table import ShoeExamTable
from blackjack._counting.course.views import course, table
from blackjack._counting.drills.pages import DRILLS
from blackjack._study import tabs
from blackjack._study.drills.drill import DrillSection
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.pages import StudyPage
from blackjack._study.practice_table import practice_page

_COURSE = StudyPage(
    address=COUNTING_ADDRESS,
    tab=tabs.COURSE,
    state=CountingCourse,
    body=course.body,
    speech=course.speech,
    query={"step": list(GOALS), "marks": [""]},
    is_overview=True,
)


def _step(state: type[DrillSection[Any]]) -> StudyPage:
    question, speech = DRILLS[state]
    return _COURSE._replace(
        state=state,
        screen=lambda drill, ports: StepScreen(progress_in(ports.store), state.drill, drill.screen),
        body=lambda screen: [course.step_bar(screen), question(screen.drill)],
        speech=lambda screen: speech(screen.drill),
        when=lambda query: query.get("step") == state.drill,
    )


PAGES = (
    *(_step(state).page for state in DRILLS if state.drill in GOALS),
    _COURSE.page,
    practice_page(TEST_SHOE_ADDRESS, ShoeExamTable, table.regions),
)
