"""The chart's page."""

from blackjack._core.rules.rules_text import HOUSE_VALUES
from blackjack._learn.chart.section import Chart
from blackjack._learn.chart.views import chart
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

PAGE = StudyPage(
    address="#chart",
    tab=tabs.CHART,
    state=Chart,
    body=chart.body,
    speech=chart.speech,
    query={"rules": ["house", "home"], **dict.fromkeys(HOUSE_VALUES)},
).page
