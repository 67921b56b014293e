"""A hand that the player is asked about, in a drill or when they try a past move again."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.judging import judge
from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.chips import CHIP
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.ruleset import Move
from blackjack._services.history.record import Layout
from blackjack._shell.intents import Intent, IntentWith

ANSWER = IntentWith("answer", Move)
NUMBER = IntentWith("number", float)
NEXT = Intent("next")


class Reason(Enum):
    """Why the drill chose a hand."""

    MISSED_AT_TABLE = auto()
    MISSED_IN_DRILL = auto()
    RANDOM = auto()


class Question(NamedTuple):
    position: Position
    layout: Layout
    reason: Reason = Reason.RANDOM


class Quiz(NamedTuple):
    question: Question
    answer: Move | None = None
    analysis: Analysis | None = None
    """The coach's analysis, which is withheld until the player has answered."""
    count_move: Move | None = None
    """The move that the count calls for. Only Count plays sets it, once there is an answer."""

    @property
    def right_move(self) -> Move | None:
        return self.count_move or (self.analysis.advised if self.analysis else None)

    @property
    def is_right(self) -> bool:
        """Whether the answer is right. Both the score and the headline go by this."""
        answer, analysis = self.answer, self.analysis
        if answer and self.count_move:
            return judge(answer, self.count_move).is_right
        if not (answer and analysis):
            return False
        return judge(
            answer, analysis.advised, analysis.values, accepted=[analysis.chart_move]
        ).is_right

    def with_answer(self, move: Move) -> "Quiz | None":
        """The quiz with this answer, or None if the move is illegal or it already has an answer."""
        is_allowed = not self.answer and move in self.question.position.moves
        return self._replace(answer=move) if is_allowed else None


def laid_out(position: Position, reason: Reason, random: Random) -> Question:
    *cards, upcard = _different_cards((*position.hand, position.up), random)
    return Question(
        position, Layout((upcard,), (Hand(CHIP, tuple(cards), position.hands > 1),)), reason
    )


def _different_cards(values: tuple[int, ...], random: Random) -> list[Card]:
    """Picks a card of each value, with no card twice, since the game may have only one deck."""
    cards: list[Card] = []
    for value in values:
        cards.append(random.choice([c for c in DECK if value_of(c) == value and c not in cards]))
    return cards
