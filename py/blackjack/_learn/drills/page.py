"""The Strategy drill's page."""

from blackjack._learn.drills import views
from blackjack._learn.drills.strategy_drill import StrategyDrill
from blackjack._study.drills.pages import drill_page

PAGE = drill_page(StrategyDrill, views.question, views.speech)
