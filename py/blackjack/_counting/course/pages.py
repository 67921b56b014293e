"""The counting course's pages: its steps, each drill as a step, and the test shoe."""

from functools import partial

from blackjack._counting.course.course import TEST_SHOE_ADDRESS
from blackjack._counting.course.screen import StepScreen
from blackjack._counting.course.section import CountingCourse, step_standing
from blackjack._counting.course.table import ShoeExamTable
from blackjack._counting.course.views import course, table
from blackjack._counting.drills.drill_list import COUNTING_DRILLS, STEPS
from blackjack._study import tabs
from blackjack._study.drills.drill import AnyDrill
from blackjack._study.drills.pages import drill_body, drill_speech
from blackjack._study.drills.runner import DrillRunner
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.pages import StudyPage
from blackjack._study.practice_table import practice_page

_COURSE = StudyPage(
    address=COUNTING_ADDRESS,
    tab=tabs.COURSE,
    state=CountingCourse,
    body=course.body,
    speech=course.speech,
    query={"step": list(STEPS), "marks": [""]},
    is_overview=True,
)


def _step(drill: AnyDrill) -> StudyPage:
    return _COURSE._replace(
        state=partial(DrillRunner, drill),
        screen=lambda state, ports: StepScreen(
            step_standing(ports.store, drill.name), state.screen
        ),
        body=lambda screen: [course.step_bar(screen.standing), drill_body(drill, screen.drill)],
        speech=lambda screen: drill_speech(drill, screen.drill),
        when=lambda query: query.get("step") == drill.name,
    )


PAGES = (
    *(_step(drill).page for drill in COUNTING_DRILLS if drill.name in STEPS),
    _COURSE.page,
    practice_page(TEST_SHOE_ADDRESS, ShoeExamTable, table.regions),
)
