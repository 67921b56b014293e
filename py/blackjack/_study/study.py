"""Which of the study's sections is in view: the address decides."""

from collections.abc import Callable
from typing import Any

from blackjack._shell.intents import Handlers
from blackjack._shell.stored_value import StoredValue
from blackjack._study.calculator.section import Calculator
from blackjack._study.chart.section import Chart
from blackjack._study.data.section import Data
from blackjack._study.links import BadLinkScreen, read_query
from blackjack._study.practice.move_drills import IndexDrill, StrategyDrill
from blackjack._study.practice.number_drills import CountingDrill, TrayDrill
from blackjack._study.practice.progress import PRACTICE_VERSION, Progress
from blackjack._study.practice.screen import Drill
from blackjack._study.review.past_hand import PastHand
from blackjack._study.review.section import Review
from blackjack._study.section import Query, Section, StudyPorts


class Study:
    """Only the section in view does any work. `show` is given its screen."""

    def __init__(self, ports: StudyPorts, show: Callable[[object], None]) -> None:
        self._show, self._rename = show, ports.rename_address
        saved = StoredValue(ports.storage, ports.clock, "practice", PRACTICE_VERSION, Progress())
        shared = (ports._replace(rename_address=self._rename_address), self._render)
        self.chart, self.data, self._hand = Chart(*shared), Data(*shared), PastHand(*shared)
        self._sections: dict[str, Section[Any]] = {
            "#review": Review(*shared),
            "#chart": self.chart,
            "#calculator": Calculator(*shared),
            "#data": self.data,
        }
        self._drills: dict[str, Section[Any]] = {
            Drill.STRATEGY: StrategyDrill(*shared, saved),
            Drill.COUNTING: CountingDrill(*shared, saved),
            Drill.TRUE_COUNT: TrayDrill(*shared),
            Drill.INDICES: IndexDrill(*shared),
        }
        self._in_view: Section[Any] | None = None
        self._fragment = ""

    def visit(self, fragment: str) -> bool:
        """Whether that is a change of screen."""
        if fragment == self._fragment:
            return False
        self.leave()
        name, _, rest = fragment.partition("?")
        name, self._fragment = name.lower(), fragment
        try:
            query = read_query(name, rest)
        except ValueError as error:
            self._show(BadLinkScreen(name.removeprefix("#"), str(error)))
        else:
            self._in_view = self._section_at(name, query)
            self._in_view.visit(query)
        self._render()
        return True

    def _section_at(self, name: str, query: Query) -> Section[Any]:
        if name == "#practice":
            return self._drills[query.get("drill", Drill.STRATEGY)]
        return self._hand if name == "#review" and "hand" in query else self._sections[name]

    def leave(self) -> None:
        if self._in_view:
            self._in_view.leave()
        self._in_view, self._fragment = None, ""

    @property
    def handlers(self) -> Handlers:
        return self._in_view.handlers if self._in_view else Handlers()

    def _rename_address(self, fragment: str) -> None:
        self._fragment = fragment
        self._rename(fragment)

    def _render(self) -> None:
        if self._in_view:
            self._show(self._in_view.screen)
