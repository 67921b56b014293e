"""The calculator's page."""

from blackjack._learn.calculator import views
from blackjack._learn.calculator.section import Calculator
from blackjack._study import tabs
from blackjack._study.calculator_link import PARTS
from blackjack._study.pages import StudyPage

PAGE = StudyPage(
    address="#calculator",
    tab=tabs.CALCULATOR,
    state=Calculator,
    body=views.body,
    speech=views.speech,
    query=dict.fromkeys(PARTS),
).page
