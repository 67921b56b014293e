"""All that the study's views are given."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack._app.screen import Notice
from blackjack._coach.analysis import Analysis
from blackjack._library import Advice
from blackjack._odds.chart import Cell, Column
from blackjack._odds.position import Position
from blackjack._practice.counting import Tray
from blackjack._practice.indices import IndexPlay
from blackjack._practice.progress import Focus, Pace
from blackjack._practice.questions import Question
from blackjack._review.grades import Grade
from blackjack._review.rounds import Round
from blackjack._review.summary import Moves, Summary
from blackjack._rules.cards import ACE, Card
from blackjack._rules.ruleset import HOUSE_RULES, Move, Rules


class Quiz(NamedTuple):
    question: Question
    answer: Move | None = None
    analysis: Analysis | None = None
    """Only once there is an answer."""
    by_rule: Move | None = None
    """In Count plays, once there is an answer: the move for the count that was shown."""

    @property
    def right_move(self) -> Move | None:
        return self.by_rule or (self.analysis.best if self.analysis else None)

    @property
    def is_right(self) -> bool:
        """The one judgement behind both the score and the words."""
        if self.by_rule or not (self.answer and self.analysis):
            return self.answer is not None and self.answer is self.by_rule
        return self.answer is self.analysis.chart_move or not self.analysis.is_mistake(self.answer)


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

    played: Round | None = None
    is_missing: bool = False
    step: int = 0
    """A turn's number, or one more for the end."""
    analyses: tuple[Analysis | None, ...] = ()
    """Of the turns, so far. None where too few cards were left."""
    retry: Quiz | None = None
    lacks_move: bool = False
    """The link asked to try a move that this round doesn't have."""


class Overlay(StrEnum):
    NONE = "none"
    SHOE = "shoe"
    LOSSES = "losses"


class ChartScreen(NamedTuple):
    is_home: bool = False
    rules: Rules = HOUSE_RULES
    overlay: Overlay = Overlay.NONE
    columns: Mapping[int, Column] = {}
    shoe_columns: Mapping[int, Column] = {}
    cards_seen: int = 0
    losses: Mapping[Cell, Moves] | None = None
    """The costliest cells, in order. None until they are known."""
    position: Position | None = None
    """The hand in play at the table."""
    chosen: Cell | None = None
    analysis: Analysis | str | None = None
    """Of the chosen cell, or why it has none."""


class Entry(NamedTuple):
    """What the calculator has been told."""

    hand: str = "10 6"
    up: str = "10"
    seen: str = ""
    after_split: bool = False
    rules: Rules = HOUSE_RULES


class Origin(Enum):
    """Where the calculator's entry came from."""

    EXAMPLE = auto()
    ENTERED = auto()
    """Typed, or from a whole link."""
    EARLIER = auto()
    """Left from the last visit."""
    PART_OF_LINK = auto()


class CalculatorScreen(NamedTuple):
    entry: Entry = Entry()
    link: str = ""
    link_fault: str | None = None
    origin: Origin = Origin.EXAMPLE
    shows_rules: bool = False
    position: Position | None = None
    answer: Analysis | Advice | None = None
    """Advice is for 21, where there is nothing to choose."""
    complaint: tuple[str, str] | None = None
    """The field at fault, or "" for none alone, and the cause."""

    @property
    def holds_split_aces(self) -> bool:
        """They allow no move, whatever the engine would make of the cards."""
        position = self.position
        return position is not None and position.hands > 1 and position.hand[:2] == (ACE, ACE)


class Drill(StrEnum):
    STRATEGY = "strategy"
    COUNTING = "counting"
    TRUE_COUNT = "true-count"
    INDICES = "indices"


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    def after(self, is_right: bool) -> "Score":
        return Score(self.right + is_right, self.asked + 1)


class StrategyScreen(NamedTuple):
    focus: Focus = Focus.ALL
    quiz: Quiz | None = None
    score: Score = Score()
    comes_back_in: int | None = None
    """Seconds, for the hand just answered."""
    notices: tuple[Notice, ...] = ()


class CountingScreen(NamedTuple):
    pace: Pace = Pace.STEADY
    cards: tuple[Card, ...] = ()
    """Those dealt so far."""
    is_dealing: bool = False
    answer: int | None = None
    score: Score = Score()

    @property
    def is_dealt(self) -> bool:
        return bool(self.cards) and not self.is_dealing

    @property
    def can_deal(self) -> bool:
        return not self.is_dealing and (self.answer is not None or not self.cards)


class TrayScreen(NamedTuple):
    tray: Tray
    answer: int | None = None
    score: Score = Score()


class IndexScreen(NamedTuple):
    quiz: Quiz | None = None
    play: IndexPlay | None = None
    indices: Mapping[IndexPlay, int] = {}
    shows_all: bool = False
    score: Score = Score()


class Holdings(NamedTuple):
    """What a device or a backup has."""

    rounds: int = 0
    solo_chips: int | None = None
    has_real_table: bool = False
    rooms: int = 0
    drilled: int = 0


class Asking(Enum):
    RESTORE = auto()
    ERASE = auto()


class DataScreen(NamedTuple):
    here: Holdings | None = None
    asking: Asking | None = None
    incoming: tuple[Holdings, int] | None = None
    """What the chosen backup has, and when it was made."""
    working: str | None = None
    news: str | None = None
    complaint: str | None = None


class BadLinkScreen(NamedTuple):
    page: str = ""
    """Such as "practice"."""
    fault: str = ""


SectionScreen = (
    ReviewScreen
    | HandScreen
    | ChartScreen
    | CalculatorScreen
    | StrategyScreen
    | CountingScreen
    | TrayScreen
    | IndexScreen
    | DataScreen
    | BadLinkScreen
)
