"""The page of the counting systems."""

from blackjack._counting.systems import views
from blackjack._counting.systems.section import SYSTEMS_ADDRESS, SystemsPage
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

PAGE = StudyPage(SYSTEMS_ADDRESS, tabs.PLAN, SystemsPage, views.body, views.speech).page
