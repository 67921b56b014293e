"""Every drill's results over time, and the misses that the counting drills bring back."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from blackjack._services.history.reading import LATEST_TIME
from blackjack._shell.storage.format import Format, Held
from blackjack._study.drills.progress import HANDS_BETWEEN, WAITS, is_due, rescheduled
from blackjack._study.quiz import Score

ANSWERS_A_SET = 10
MOST_SETS = 6
LONGEST_ANSWER_SECONDS = 30
"""Any longer, and the player was probably away."""

_MOST_MISSES = 40
_BREAK_SECONDS = 3600


class Drill(StrEnum):
    STRATEGY = "strategy"
    COUNTING = "counting"
    TRUE_COUNT = "true-count"
    INDICES = "indices"
    # The counting course has these too. Version 1 lacks them.
    TAGS = "tags"
    PAIRS = "pairs"
    DECK = "deck"
    BET = "bet"


class AnswerSet(NamedTuple):
    last: int
    """When the last answer was given, in seconds since 1970."""
    asked: int
    right: int
    milliseconds: int
    """For all of the answers together."""


class Asked(NamedTuple):
    game: str
    """What a game must have in common with the one that this was asked in, to ask it again."""
    numbers: tuple[int, ...]
    """Each drill writes its question in its own way."""


class Miss(NamedTuple):
    question: Asked
    step: int
    due: int
    last_asked: int
    """How many answers the drill had had by then."""


class DrillResults(NamedTuple):
    sets: tuple[AnswerSet, ...] = ()
    """Oldest first. Older sets are joined, so that a few of them cover the whole time."""
    misses: tuple[Miss, ...] = ()

    @property
    def score(self) -> Score:
        return Score(sum(one.right for one in self.sets), sum(one.asked for one in self.sets))

    def due(self, game: str, now: float) -> Iterator[tuple[int, ...]]:
        """The questions to ask again, freshest misses first."""
        for miss in sorted(self.misses, key=lambda one: one[1:]):
            has_rested = self.score.asked - miss.last_asked >= HANDS_BETWEEN
            if miss.question.game == game and has_rested and is_due(miss.step, miss.due, now):
                yield miss.question.numbers

    def after(
        self, question: Asked | None, *, is_right: bool, seconds: float, now: float
    ) -> "DrillResults":
        """Strategy gives no question, since it has a schedule of its own."""
        milliseconds = round(1000 * max(0, min(seconds, LONGEST_ANSWER_SECONDS)))
        sets = _with_answer(self.sets, AnswerSet(int(now), 1, int(is_right), milliseconds))
        old = next((one for one in self.misses if one.question == question), None)
        step, due = rescheduled(*(old[1:3] if old else (None, 0)), missed=not is_right, now=now)
        misses = [one for one in self.misses if one is not old]
        if question and step is not None:
            misses.append(Miss(question, step, due, self.score.asked + 1))
        return DrillResults(sets, tuple(misses[-_MOST_MISSES:]))


def _with_answer(old: tuple[AnswerSet, ...], answer: AnswerSet) -> tuple[AnswerSet, ...]:
    sets = [*old, answer]
    if old and old[-1].asked < ANSWERS_A_SET and abs(answer.last - old[-1].last) < _BREAK_SECONDS:
        sets[-2:] = [_joined(old[-1], answer)]
    if len(sets) > MOST_SETS:
        # The first set shows where the player began, and the last ones where they are now.
        sizes = [one.asked + other.asked for one, other in pairwise(sets[1:-2])]
        at = 1 + sizes.index(min(sizes))
        sets[at : at + 2] = [_joined(sets[at], sets[at + 1])]
    return tuple(sets)


def _joined(one: AnswerSet, other: AnswerSet) -> AnswerSet:
    return AnswerSet(other.last, *(a + b for a, b in zip(one[1:], other[1:], strict=True)))


Results = Mapping[Drill, DrillResults]


def _checked(results: Results) -> Results:
    for sets, misses in results.values():
        if len(sets) > MOST_SETS or not all(map(_is_possible, sets)):
            raise ValueError("impossible results")
        if not all(0 <= one.step < len(WAITS) for one in misses):
            raise ValueError("an impossible miss")
    return results


def _is_possible(one: AnswerSet) -> bool:
    is_timed = 0 <= one.last <= LATEST_TIME // 1000 and one.milliseconds >= 0
    return is_timed and one.asked > 0 and 0 <= one.right <= one.asked


def _counting_answers(results: Results) -> int:
    """Strategy's answers are counted in its own save, which goes further back."""
    return sum(one.score.asked for drill, one in results.items() if drill is not Drill.STRATEGY)


RESULTS: Format[Results] = Format(
    key="drills",
    title="The drills’ results",
    version=2,
    shape=Results,
    default=dict,
    load=_checked,
    counts=(Held.DRILL_ANSWERS, _counting_answers),
)
