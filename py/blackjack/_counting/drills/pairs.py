"""The drill of cards in pairs, which is that of the tags with two cards at once."""

from functools import partial

from blackjack._counting.course.step import CountingStep
from blackjack._counting.drills import tags

DRILL = tags.DRILL._replace(
    name="pairs",
    step=CountingStep(
        title="Cards in pairs",
        about="Cards land too fast to add one at a time. Learn to read two at a glance. Many pairs "
        "cancel, and you can skip them.",
        goal=15,
    ),
    ask=partial(tags.ask, cards=2),
)
