"""Every drill's results over time, and the misses that the counting drills bring back."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from blackjack._core.rules.unknown import UnknownValueError
from blackjack._services.history.reading import LATEST_TIME
from blackjack._shell.codec import decode
from blackjack._shell.storage.format import Format, Held
from blackjack._study.drills.schedule import HANDS_BETWEEN, WAITS, is_due, rescheduled

STRATEGY = "strategy"
"""The name of the one drill whose answers are also counted in the `practice` save."""

ANSWERS_A_SET = 10
MOST_SETS = 6
LONGEST_ANSWER_SECONDS = 30
"""Any longer, and the player was probably away."""

_MOST_MISSES = 40
_BREAK_SECONDS = 3600


class DrillScore(NamedTuple):
    right: int
    asked: int


class AnswerSet(NamedTuple):
    last: int
    """When the last answer was given, in seconds since 1970."""
    asked: int
    right: int
    milliseconds: int
    """For all of the answers together."""


class Asked(NamedTuple):
    """A question as it is stored."""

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
    def score(self) -> DrillScore:
        return DrillScore(sum(one.right for one in self.sets), sum(one.asked for one in self.sets))

    def due(self, game: str, now: float) -> Iterator[tuple[int, ...]]:
        """The questions to ask again, freshest misses first."""
        for miss in sorted(self.misses, key=lambda one: one[1:]):
            has_rested = self.score.asked - miss.last_asked >= HANDS_BETWEEN
            if miss.question.game == game and has_rested and is_due(miss.step, miss.due, now):
                yield miss.question.numbers

    def after(
        self, question: Asked | None, *, is_right: bool, seconds: float, now: float
    ) -> "DrillResults":
        """The results with one more answer. Without its question, a miss doesn't come back."""
        milliseconds = round(1000 * max(0, min(seconds, LONGEST_ANSWER_SECONDS)))
        sets = _with_answer(self.sets, AnswerSet(int(now), 1, int(is_right), milliseconds))
        old = next((one for one in self.misses if one.question == question), None)
        step, due = (old.step, old.due) if old else (None, 0)
        step, due = rescheduled(step, due, missed=not is_right, now=now)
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


Results = Mapping[str, DrillResults]
"""The results by the drill's name. Those of a drill that this release lacks are kept unchanged."""


def _load(fields: dict[str, Any]) -> Results:
    for name, stored in fields.items():
        if not isinstance(stored, list | dict):  # A later release's field, which is no drill's.
            raise UnknownValueError(f"no field is called {name[:30]!r}")
    results = decode(dict[str, DrillResults], fields)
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
    """How many answers there are, apart from Strategy's, whose own save goes further back."""
    return sum(one.score.asked for name, one in results.items() if name != STRATEGY)


RESULTS: Format[Results] = Format(
    key="drills",
    title="The drills’ results",
    version=2,
    shape=dict,
    default=dict,
    load=_load,
    counts=(Held.DRILL_ANSWERS, _counting_answers),
)
