"""The page of the player's data."""

from blackjack._review.data import views
from blackjack._review.data.section import Data
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

PAGE = StudyPage(tabs.DATA.address, tabs.DATA, Data, views.body, views.speech).page
