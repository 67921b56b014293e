"""The betting plan's page."""

from blackjack._counting.plan.link import PARTS, PLAN_ADDRESS
from blackjack._counting.plan.section import PlanPage
from blackjack._counting.plan.views import plan
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

PAGE = StudyPage(
    address=PLAN_ADDRESS,
    tab=tabs.PLAN,
    state=PlanPage,
    body=plan.body,
    speech=plan.speech,
    query=dict.fromkeys(PARTS),
).page
