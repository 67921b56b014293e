"""A hand that the player is asked about, in a drill or when they try a past move again."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.odds.position import Position
from blackjack._core.rules.ruleset import Move
from blackjack._play.history.record import Layout
from blackjack._shell.intents import Intent, IntentWith

ANSWER = IntentWith("answer", Move)
NEXT = Intent("next")


class Why(Enum):
    """Why this hand, and now."""

    MISSED_AT_TABLE = auto()
    MISSED_HERE = auto()
    DRAWN = auto()


class Question(NamedTuple):
    position: Position
    layout: Layout
    why: Why = Why.DRAWN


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

    def answered(self, move: Move) -> "Quiz | None":
        """None unless this is a first and legal answer."""
        is_allowed = not self.answer and move in self.question.position.moves
        return self._replace(answer=move) if is_allowed else None


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    def after(self, is_right: bool) -> "Score":
        return Score(self.right + is_right, self.asked + 1)
