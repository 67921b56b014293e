"""The parts of index.html that the study fills."""

from htpy import Node, a, div

from blackjack._app.study import screens
from blackjack._app.study.screens import SectionScreen
from blackjack._views.html import as_html
from blackjack._views.study import calculator, chart, data, hand, practice, review
from blackjack._views.study.parts import lead, link

_TABS = {
    "review": "Review",
    "chart": "Chart",
    "calculator": "Calculator",
    "practice": "Practice",
    "data": "Data",
}


def regions(screen: SectionScreen) -> dict[str, str]:
    """HTML by the id of the element that holds it."""
    tab, body, speech = _drawn(screen)
    tabs = [
        a(href=f"#{name}", aria_current=name == tab and "page")[label]
        for name, label in _TABS.items()
    ]
    return as_html({"study-tabs": tabs, "study-body": body, "study-speech": speech})


def _drawn(screen: SectionScreen) -> tuple[str, Node, str]:
    match screen:
        case screens.ReviewScreen():
            return "review", review.body(screen), review.speech(screen)
        case screens.HandScreen():
            return "review", hand.body(screen), hand.speech(screen)
        case screens.ChartScreen():
            return "chart", chart.body(screen), chart.speech(screen)
        case screens.CalculatorScreen():
            return "calculator", calculator.body(screen), calculator.speech(screen)
        case screens.DataScreen():
            return "data", data.body(screen), data.speech(screen)
        case screens.BadLinkScreen(page, fault):
            words = ("That link can’t be opened.", f"It may be cut short or mistyped: {fault}.")
            way_on = div(".buttons")[link(f"Go to {_TABS[page]}", f"#{page}", "primary")]
            return page, [lead(*words), way_on], " ".join(words)
    return "practice", practice.body(screen), practice.speech(screen)
