"""The study's router: checks an address, and opens the section that it names."""

from collections.abc import Callable, Collection, Mapping
from typing import Any
from urllib.parse import parse_qsl

from blackjack._core.rules.rules_text import HOUSE_VALUES
from blackjack._shell.addresses import GAME_PREFIX, PLAN_PREFIX
from blackjack._shell.intents import Handlers
from blackjack._study.calculator import link
from blackjack._study.calculator.section import Calculator
from blackjack._study.chart.section import Chart
from blackjack._study.counting_course.course import GOALS
from blackjack._study.counting_course.screen import StepScreen
from blackjack._study.counting_course.section import CountingCourse
from blackjack._study.counting_course.table import TestShoeTable
from blackjack._study.data.section import Data
from blackjack._study.drills.card_drills import DeckDrill, PairDrill, TagDrill
from blackjack._study.drills.index_drill import IndexDrill
from blackjack._study.drills.number_drills import BetDrill, CountingDrill, TrayDrill
from blackjack._study.drills.results import Drill
from blackjack._study.drills.strategy_drill import StrategyDrill
from blackjack._study.games.link import PARTS as GAME_PARTS
from blackjack._study.games.listing import GameList
from blackjack._study.games.sheet import GameSheet
from blackjack._study.learn.course import Courses
from blackjack._study.learn.sections import CoursePage, LessonPage
from blackjack._study.learn.table import LessonTable
from blackjack._study.plan import link as plan_link
from blackjack._study.plan.section import PlanPage
from blackjack._study.plan.systems import SystemsPage
from blackjack._study.review.past_hand import PastHand
from blackjack._study.review.section import Review
from blackjack._study.section import BadLinkScreen, Query, Section, StudyPorts

_Parts = Mapping[str, Collection[str] | None]
"""The parts that a query may have, with their allowed values, or None if the section checks."""

_TABS = {"#game": "games", "#counting": "learn", "#test-shoe": "learn", "#systems": "plan"}
"""The tab that an address comes under, where its name isn't the tab's own."""
_OVERVIEWS = ("#learn", "#counting", "#review", "#games")


class Study:
    """Only the section in view does any work. `show` is given its screen."""

    def __init__(self, ports: StudyPorts, show: Callable[[object], None]) -> None:
        self._show, self._rename, self._store = show, ports.rename_address, ports.store
        shared = (ports._replace(rename_address=self._rename_address), self._render)
        self.data = Data(*shared)
        chart, game_list, game_sheet = Chart(*shared), GameList(*shared), GameSheet(*shared)
        review, past_hand, calculator = Review(*shared), PastHand(*shared), Calculator(*shared)
        drills: dict[str, Section[Any]] = {
            Drill.STRATEGY: StrategyDrill(*shared),
            Drill.COUNTING: CountingDrill(*shared),
            Drill.TRUE_COUNT: TrayDrill(*shared),
            Drill.INDICES: IndexDrill(*shared),
        }
        steps: dict[str, Section[Any]] = {
            **drills,
            Drill.TAGS: TagDrill(*shared),
            Drill.PAIRS: PairDrill(*shared),
            Drill.DECK: DeckDrill(*shared),
            Drill.BET: BetDrill(*shared),
        }
        plan, systems = PlanPage(*shared), SystemsPage(*shared)
        self._counting, self._test_shoe = CountingCourse(*shared), TestShoeTable(*shared)
        learn = (*shared, Courses(ports.figures))
        course, lesson, self._lesson_table = (
            CoursePage(*learn),
            LessonPage(*learn),
            LessonTable(*learn),
        )
        self._routes: dict[str, tuple[_Parts | None, Callable[[Query], Section[Any]]]] = {
            "#learn": ({"lesson": None, "rule": None}, lambda query: lesson if query else course),
            "#lesson": (None, lambda _: self._lesson_table),
            "#counting": (
                {"step": list(GOALS), "marks": [""]},
                lambda query: steps[query["step"]] if "step" in query else self._counting,
            ),
            "#test-shoe": (None, lambda _: self._test_shoe),
            "#plan": (dict.fromkeys(plan_link.PARTS), lambda _: plan),
            "#systems": (None, lambda _: systems),
            "#review": (
                {"hands": [""], "hand": None, "try": None},
                lambda query: past_hand if "hand" in query else review,
            ),
            "#practice": (
                {"drill": drills, "rules": [""]},
                lambda query: drills[query.get("drill", Drill.STRATEGY)],
            ),
            "#chart": (
                {"rules": ["house", "home"], **dict.fromkeys(HOUSE_VALUES)},
                lambda _: chart,
            ),
            "#games": (None, lambda _: game_list),
            "#game": (dict.fromkeys(GAME_PARTS), lambda _: game_sheet),
            "#calculator": (dict.fromkeys(link.PARTS), lambda _: calculator),
            "#data": (None, lambda _: self.data),  # No shared link leads here, so any part will do.
        }
        self._in_view: Section[Any] | None = None
        self._fragment = ""
        self._step: Drill | None = None
        """Set while a drill is in view as a step of the counting course."""

    def visit(self, fragment: str) -> bool:
        """Opens the screen at this address. Returns False if it was already in view."""
        self._store.refresh()
        if fragment == self._fragment:
            if self._in_view:
                self._in_view.follow()
            self._render()
            return False
        self.leave()
        name, _, rest = fragment.partition("?")
        name, self._fragment = name.lower(), fragment
        parts, section_for = self._routes[name]
        try:
            if fragment.lower() in (GAME_PREFIX, PLAN_PREFIX):
                raise ValueError("it gives no rules")
            query = _read_query(rest, parts)
            section_for(query).check(query)
        except ValueError as error:
            self._show(BadLinkScreen(_TABS.get(name, name[1:]), str(error)))
        else:
            self._in_view = section_for(query)
            self._step = Drill(query["step"]) if name == "#counting" and "step" in query else None
            self._in_view.visit(query)
        self._render()
        return True

    def leave(self) -> None:
        if self._in_view:
            self._in_view.leave()
        self._in_view, self._fragment = None, ""

    @property
    def handlers(self) -> Handlers:
        return self._in_view.handlers if self._in_view else Handlers()

    @property
    def is_at_a_table(self) -> bool:
        """A lesson's hands and the test shoe are drawn in the tables' frame."""
        return self._in_view in (self._lesson_table, self._test_shoe)

    @property
    def is_quiet(self) -> bool:
        """Whether the page in view is an overview, so that the player is between things."""
        return self._fragment.lower() in _OVERVIEWS

    @property
    def shows_figures(self) -> bool:
        return self._in_view is not None and self._in_view.shows_figures

    def _rename_address(self, fragment: str) -> None:
        self._fragment = fragment
        self._rename(fragment)

    def _render(self) -> None:
        if self._in_view and self._step:
            self._show(StepScreen(self._counting.progress, self._step, self._in_view.screen))
        elif self._in_view:
            self._show(self._in_view.screen)


def _read_query(text: str, parts: _Parts | None) -> Query:
    """Raises ValueError with words for the player if the link is damaged."""
    query: dict[str, str] = {}
    for name, value in parse_qsl(text, keep_blank_values=True):
        if parts and name not in parts:
            raise ValueError(f"it has an unknown part, “{name[:30]}”")
        if parts and (allowed := parts[name]) and value not in allowed:
            raise ValueError(f"it has an unknown value for {name}, “{value[:30]}”")
        if query.setdefault(name, value) != value:
            raise ValueError(f"it gives “{name[:30]}” twice")
    if "try" in query and "hand" not in query:
        raise ValueError("it doesn’t say which hand to try")
    return query
