"""The parts of index.html that the study fills."""

from htpy import Node, a, div

from blackjack._shell.html import as_html
from blackjack._study.calculator import views as calculator
from blackjack._study.calculator.section import CalculatorScreen
from blackjack._study.chart.section import ChartScreen
from blackjack._study.chart.views import chart
from blackjack._study.data import views as data
from blackjack._study.data.section import DataScreen
from blackjack._study.games.listing import ListScreen
from blackjack._study.games.sheet import SheetScreen
from blackjack._study.games.views import listing, sheet
from blackjack._study.practice.views import practice
from blackjack._study.review.past_hand import HandScreen
from blackjack._study.review.section import ReviewScreen
from blackjack._study.review.views import hand, review
from blackjack._study.section import BadLinkScreen
from blackjack._study.views.parts import intro, link

_TABS = {
    "review": "Review",
    "chart": "Chart",
    "calculator": "Calculator",
    "practice": "Practice",
    "games": "Games",
    "data": "Data",
}


def regions(screen: object) -> dict[str, str]:
    """The HTML of each region, by the id of the element that holds it."""
    tab, body, speech = _tab_body_and_speech(screen)
    tabs = [
        a(href=f"#{name}", aria_current=name == tab and "page")[label]
        for name, label in _TABS.items()
    ]
    return as_html({"study-tabs": tabs, "study-body": body, "study-speech": speech})


def _tab_body_and_speech(screen: object) -> tuple[str, Node, str]:
    match screen:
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
            way_out = div(".buttons")[link(f"Go to {_TABS[page]}", f"#{page}", "primary")]
            return page, [intro(*words), way_out], " ".join(words)
        case _ if isinstance(screen, practice.DrillScreen):
            return "practice", practice.body(screen), practice.speech(screen)
    raise TypeError(f"no view draws a {type(screen).__name__}")
