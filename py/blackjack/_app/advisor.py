"""The questions that the coach is working on for a table, and the answers so far."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack._app.ports import Clock
from blackjack._app.screen import RoundValue
from blackjack._app.slices import Calculations
from blackjack._coach.analysis import Analysis, analyse
from blackjack._odds.position import Position
from blackjack._odds.round_value import upcard_share
from blackjack._odds.shortage import NoAnswerError
from blackjack._odds.work import T, Work
from blackjack._rules.cards import VALUES, Counts
from blackjack._rules.ruleset import Rules

Shoe = tuple[Counts, Rules]


class Advisor:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self._calculations = Calculations(clock, changed)
        self._known: dict[Shoe, RoundValue] = {}
        self._table_rules: Rules | None = None

    def follow(
        self,
        positions: Iterable[Position | None],
        shoes: Iterable[Shoe | None],
        table_rules: Rules | None = None,
    ) -> None:
        """Advice comes first. A round is valued an upcard at a time, to show its progress.

        `table_rules` is as for `analyse`.
        """
        self._table_rules = table_rules
        questions: dict[Hashable, Callable[[], Work[Any]]] = {}
        for position in filter(None, positions):
            asked = (position, table_rules)
            questions[asked] = partial(_answer_or_why_not, analyse, *asked)
        for shoe in map(_as_valued, filter(None, shoes)):
            if shoe not in self._known:
                for up in VALUES:
                    questions[up, shoe] = partial(_answer_or_why_not, upcard_share, up, *shoe)
        self._calculations.want(questions)

    def advice(self, position: Position | None) -> Analysis | NoAnswerError | None:
        asked = (position, self._table_rules)
        answer: Analysis | NoAnswerError | None = self._calculations.result(asked)
        return answer

    def round_value(self, shoe: Shoe) -> RoundValue:
        shoe = _as_valued(shoe)
        if shoe in self._known:
            return self._known[shoe]
        shares = [self._calculations.result((up, shoe)) for up in VALUES]
        if any(isinstance(share, NoAnswerError) for share in shares):
            return RoundValue(1.0)
        if None in shares:
            return RoundValue(1 - shares.count(None) / len(shares))
        self._known[shoe] = RoundValue(1.0, sum(shares))
        return self._known[shoe]


def _as_valued(shoe: Shoe) -> Shoe:
    """Resplits are not valued, so allowing them needs no new calculation."""
    return shoe[0], replace(shoe[1], max_hands=2)


def _answer_or_why_not(start: Callable[..., Work[T]], *question: Any) -> Work[T | NoAnswerError]:
    try:
        return (yield from start(*question))
    except NoAnswerError as error:
        return error
