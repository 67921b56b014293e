"""The drills that have a place under the Drills tab."""

from collections.abc import Callable
from typing import Any

from htpy import Node, a, nav

from blackjack._play.pages import Page
from blackjack._study import tabs
from blackjack._study.drills.drill import DrillSection
from blackjack._study.drills.results import Drill
from blackjack._study.pages import StudyPage

_LABELS = {
    Drill.STRATEGY: "Strategy",
    Drill.COUNTING: "Running count",
    Drill.TRUE_COUNT: "True count",
    Drill.INDICES: "Count plays",
}


def drill_page(
    state: type[DrillSection[Any]], question: Callable[[Any], Node], speech: Callable[[Any], str]
) -> Page:
    def body(screen: Any) -> Node:
        links = (
            a(href=f"#practice?drill={drill}", aria_current=drill is state.drill and "page")[label]
            for drill, label in _LABELS.items()
        )
        return [nav(".switch.drills", aria_label="Drills")[links], question(screen)]

    return StudyPage(
        address="#practice",
        tab=tabs.DRILLS,
        state=state,
        body=body,
        speech=speech,
        query={"drill": _LABELS, "rules": [""]},
        when=lambda query: state.drill in (query.get("drill"), Drill.STRATEGY),
    ).page
