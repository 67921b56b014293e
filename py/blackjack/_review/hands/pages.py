"""Review's pages: the summary, and one past hand."""

from blackjack._review.hands.past_hand import PastHand
from blackjack._review.hands.section import Review
from blackjack._review.hands.views import hand, review
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

_SUMMARY = StudyPage(
    address="#review",
    tab=tabs.HANDS,
    state=Review,
    body=review.body,
    speech=review.speech,
    query={"hands": [""], "hand": None, "try": None},
    is_overview=True,
)
_PAST_HAND = _SUMMARY._replace(
    state=PastHand, body=hand.body, speech=hand.speech, when=lambda query: "hand" in query
)

PAGES = (_PAST_HAND.page, _SUMMARY.page)
