"""All that Review's views are given, and the taps that they offer."""

from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._play.history.record import RoundRecord
from blackjack._shell.intents import Intent, IntentWith
from blackjack._study.quiz import Quiz
from blackjack._study.review.grades import Grade
from blackjack._study.review.summary import Summary


class Period(StrEnum):
    SITTING = "sitting"
    ALL_TIME = "all-time"


class Order(StrEnum):
    COSTLIEST = "costliest"
    LATEST = "latest"


class ReviewScreen(NamedTuple):
    period: Period = Period.SITTING
    tables: str = "all"
    order: Order = Order.COSTLIEST
    summary: Summary | None = None
    """None while it is being read."""
    hands: tuple[Grade, ...] = ()
    page: int = 0
    has_more: bool = False
    ungraded: int = 0
    unreadable: int = 0
    is_blocked: bool = False
    starts_at_hands: bool = False


class HandScreen(NamedTuple):
    """One round, replayed or tried again."""

    played: RoundRecord | None = None
    is_missing: bool = False
    step: int = 0
    """A turn's number, or one more for the end."""
    analyses: tuple[Analysis | None, ...] = ()
    """Of the turns, so far. None where too few cards were left."""
    retry: Quiz | None = None
    lacks_move: bool = False
    """The link asked to try a move that this round doesn't have."""


PERIOD = IntentWith("period", Period)
WHICH_TABLES = IntentWith("tables", str)
ORDER = IntentWith("order", Order)
NEXT_PAGE = Intent("page:next")
PREVIOUS_PAGE = Intent("page:back")
REPLAY_STEP = IntentWith("step", int)
