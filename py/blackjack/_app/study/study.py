"""Which of the study's sections is in view: the address decides."""

from collections.abc import Callable
from typing import Any

from blackjack._app.kept import Kept
from blackjack._app.study.calculator import Calculator
from blackjack._app.study.chart import Chart
from blackjack._app.study.data import Data
from blackjack._app.study.hand import PastHand
from blackjack._app.study.links import BadLink, read_query
from blackjack._app.study.move_drills import IndexDrill, StrategyDrill
from blackjack._app.study.number_drills import CountingDrill, TrayDrill
from blackjack._app.study.review import Review
from blackjack._app.study.screens import (
    BadLinkScreen,
    CalculatorScreen,
    ChartScreen,
    DataScreen,
    Drill,
    HandScreen,
    ReviewScreen,
    SectionScreen,
)
from blackjack._app.study.section import Device, Query, Section
from blackjack._practice.progress import PRACTICE_VERSION, Progress


class Study:
    """Only the section in view does any work."""

    def __init__(self, device: Device, show: Callable[[SectionScreen], None]) -> None:
        self._show = show
        saved = Kept(device.storage, device.clock, "practice", PRACTICE_VERSION, Progress())
        ports = (device._replace(rename_address=self._rename_address), self._render)
        self._rename = device.rename_address
        self.chart, self.data = Chart(*ports, ChartScreen()), Data(*ports, DataScreen())
        self._hand = PastHand(*ports, HandScreen())
        self._bad_link = BadLink(*ports, BadLinkScreen())
        self._sections: dict[str, Section[Any]] = {
            "#review": Review(*ports, ReviewScreen()),
            "#chart": self.chart,
            "#calculator": Calculator(*ports, CalculatorScreen()),
            "#data": self.data,
        }
        self._drills: dict[str, Section[Any]] = {
            Drill.STRATEGY: StrategyDrill(*ports, saved),
            Drill.COUNTING: CountingDrill(*ports, saved),
            Drill.TRUE_COUNT: TrayDrill(*ports),
            Drill.INDICES: IndexDrill(*ports),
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
            self._bad_link.screen = BadLinkScreen(name.removeprefix("#"), str(error))
            self._in_view = self._bad_link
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

    def tap(self, intent: str) -> None:
        if self._in_view:
            self._in_view.tap(intent.split(":"))

    def _rename_address(self, fragment: str) -> None:
        self._fragment = fragment
        self._rename(fragment)

    def _render(self) -> None:
        if self._in_view:
            self._show(self._in_view.screen)
