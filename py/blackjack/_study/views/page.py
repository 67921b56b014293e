"""The parts of index.html that the study fills: Learn and Review, with their tabs."""

from htpy import Node, a, div

from blackjack._shell.html import as_html
from blackjack._shell.menu import MenuItem, menu
from blackjack._study.calculator import views as calculator
from blackjack._study.calculator.section import CalculatorScreen
from blackjack._study.chart.section import ChartScreen
from blackjack._study.chart.views import chart
from blackjack._study.counting_course.screen import CountingCourseScreen, StepScreen, TestShoeScreen
from blackjack._study.counting_course.views import course as counting_course
from blackjack._study.counting_course.views import table as test_shoe
from blackjack._study.data import views as data
from blackjack._study.data.screen import DataScreen
from blackjack._study.drills.views import drills
from blackjack._study.games.listing import ListScreen
from blackjack._study.games.sheet import SheetScreen
from blackjack._study.games.using import Use
from blackjack._study.games.views import listing, sheet
from blackjack._study.learn.screen import CourseScreen, LessonScreen, LessonTableScreen
from blackjack._study.learn.views import course, lesson
from blackjack._study.learn.views import table as lesson_table
from blackjack._study.plan.section import PlanPageScreen
from blackjack._study.plan.systems import SystemsScreen
from blackjack._study.plan.views import plan, systems
from blackjack._study.review.past_hand import HandScreen
from blackjack._study.review.section import ReviewScreen
from blackjack._study.review.views import hand, review
from blackjack._study.section import BadLinkScreen
from blackjack._study.views.parts import intro, link
from blackjack._study.views.quiz import FIGURES_OPEN

_TABS = {
    MenuItem.LEARN: {
        "learn": "Course",
        "practice": "Drills",
        "chart": "Chart",
        "calculator": "Calculator",
        "plan": "Plan",
    },
    MenuItem.REVIEW: {"review": "Hands", "data": "Data"},
}
"""By their addresses. The games have no place here: they belong to the table that they are for."""
_TABLES = {
    Use.SOLO: MenuItem.PLAY,
    Use.ROOM: MenuItem.FRIENDS,
    Use.REAL_TABLE: MenuItem.REAL_TABLE,
}
_PAGES = {
    **_TABS[MenuItem.LEARN],
    **{"learn": "Learn", "review": "Review", "data": "Data", "games": "Games"},
}


def regions(screen: object, *, figures_open: bool = False) -> dict[str, str]:
    """The HTML of each region, by the id of the element that holds it."""
    if isinstance(screen, LessonTableScreen):
        return lesson_table.regions(screen)
    if isinstance(screen, TestShoeScreen):
        return test_shoe.regions(screen)
    tab, body, speech = _tab_body_and_speech(screen)
    current, own_tabs = _place_in_menu(tab, screen)
    parts: dict[str, Node] = {
        "menu": menu(current),
        "study-tabs": [
            a(href=f"#{name}", aria_current=name == tab and "page")[label]
            for name, label in own_tabs.items()
        ],
        "study-body": FIGURES_OPEN.provider(figures_open, body),
        "study-speech": speech,
    }
    return as_html(parts)


def _place_in_menu(tab: str, screen: object) -> tuple[MenuItem, dict[str, str]]:
    if tab != "games":
        return next((item, tabs) for item, tabs in _TABS.items() if tab in tabs)
    table = _TABLES[screen.use] if isinstance(screen, ListScreen | SheetScreen) else MenuItem.PLAY
    return table, {table.removeprefix("#"): "← Table", "games": "Games"}


def _tab_body_and_speech(screen: object) -> tuple[str, Node, str]:
    match screen:
        case CourseScreen():
            return "learn", course.body(screen), course.speech(screen)
        case LessonScreen():
            return "learn", lesson.body(screen), lesson.speech(screen)
        case CountingCourseScreen():
            return "learn", counting_course.body(screen), counting_course.speech(screen)
        case StepScreen(drill=drill) if isinstance(drill, drills.DrillScreen):
            return (
                "learn",
                [counting_course.step_bar(screen), drills.question(drill)],
                drills.speech(drill),
            )
        case PlanPageScreen():
            return "plan", plan.body(screen), plan.speech(screen)
        case SystemsScreen():
            return "plan", systems.body(screen), systems.speech(screen)
        case ReviewScreen():
            return "review", review.body(screen), review.speech(screen)
        case HandScreen():
            return "review", hand.body(screen), hand.speech(screen)
        case ChartScreen():
            return "chart", chart.body(screen), chart.speech(screen)
        case CalculatorScreen():
            return "calculator", calculator.body(screen), calculator.speech(screen)
        case DataScreen():
            return "data", data.body(screen), data.speech(screen)
        case ListScreen():
            return "games", listing.body(screen), listing.speech(screen)
        case SheetScreen():
            return "games", sheet.body(screen), sheet.speech(screen)
        case BadLinkScreen(page, fault):
            words = ("That link can’t be opened.", f"It may be cut short or mistyped: {fault}.")
            way_out = div(".buttons")[link(f"Go to {_PAGES[page]}", f"#{page}", "primary")]
            return page, [intro(*words), way_out], " ".join(words)
        case _ if isinstance(screen, drills.DrillScreen):
            return "practice", drills.body(screen), drills.speech(screen)
    raise TypeError(f"no view draws a {type(screen).__name__}")
