"""Makes pages of drills: under Drills, or as the steps of a course."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from htpy import Node, a, div, nav

from blackjack._play.pages import Page
from blackjack._shell.queries import Query
from blackjack._study import tabs
from blackjack._study.drills.drill import AnyDrill, NoQuestion
from blackjack._study.drills.runner import DrillRunner, RunnerScreen
from blackjack._study.pages import StudyPage
from blackjack._study.section import Section, StudyPorts
from blackjack._study.views.parts import intro


class SidePage(NamedTuple):
    """A page that goes with a drill, and is shown in that drill's place under Drills."""

    drill: str
    part: str
    """What its address has after the drill's, as in `#practice?drill=indices&rules`."""
    state: Callable[[StudyPorts, Callable[[], None]], Section[Any]]
    body: Callable[[Any], Node]


def drill_body(drill: AnyDrill, screen: RunnerScreen) -> Node:
    if not isinstance(screen, NoQuestion):
        return drill.draw(screen)
    way_on = screen.way_on is not None and div(".buttons")[screen.way_on]
    return [intro(screen.headline, screen.about), way_on]


def drill_speech(drill: AnyDrill, screen: RunnerScreen) -> str:
    if not isinstance(screen, NoQuestion):
        return drill.speech(screen)
    return f"{screen.headline} {screen.about}" if screen.is_spoken else ""


def drill_pages(drills: Sequence[AnyDrill], side_pages: Sequence[SidePage]) -> tuple[Page, ...]:
    """The pages under Drills, for the drills that have a label.

    The first drill also takes an address that names no drill, and reports one that is mistyped.
    """
    labels = {drill.name: drill.label for drill in drills if drill.label}
    parts = {"drill": list(labels)} | {side.part: [""] for side in side_pages}

    def page(
        name: str,
        state: Callable[[StudyPorts, Callable[[], None]], Section[Any]],
        body: Callable[[Any], Node],
        speech: Callable[[Any], str],
        when: Callable[[Query], bool],
    ) -> Page:
        return StudyPage(
            address=tabs.DRILLS.address,
            tab=tabs.DRILLS,
            state=state,
            body=lambda screen: [_switch(labels, name), body(screen)],
            speech=speech,
            query=parts,
            when=when,
        ).page

    def drill_page(drill: AnyDrill) -> Page:
        return page(
            drill.name,
            state=partial(DrillRunner, drill),
            body=partial(drill_body, drill),
            speech=partial(drill_speech, drill),
            when=lambda query: drill is first or query.get("drill") == drill.name,
        )

    def side_page(side: SidePage) -> Page:
        return page(
            side.drill,
            state=side.state,
            body=side.body,
            speech=lambda _screen: "",
            when=lambda query: query.get("drill") == side.drill and side.part in query,
        )

    first, *others = (drill for drill in drills if drill.label)
    return (*map(side_page, side_pages), *map(drill_page, others), drill_page(first))


def _switch(labels: dict[str, str], current: str) -> Node:
    links = (
        a(href=f"{tabs.DRILLS.address}?drill={name}", aria_current=name == current and "page")[text]
        for name, text in labels.items()
    )
    return nav(".switch.drills", aria_label="Drills")[links]
