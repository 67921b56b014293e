"""Which questions the coach is working on for the solo table, and the answers so far."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

from blackjack._app.ports import Clock
from blackjack._app.screen import SEAT, Graded
from blackjack._app.settings import CoachMode
from blackjack._app.slices import Calculations
from blackjack._coach.analysis import Analysis, analyse
from blackjack._coach.knowledge import position_of, unseen_by
from blackjack._odds.position import Position
from blackjack._odds.round_value import round_value
from blackjack._odds.work import Work
from blackjack._rules.cards import Counts
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Table


class Coaching:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self._calculations = Calculations(clock, changed)
        self._made: list[tuple[Position, Move]] = []
        self._shoe_asked_about: Counts | None = None

    def ask_exact_value(self, table: Table) -> None:
        self._shoe_asked_about = unseen_by(table, SEAT)

    def follow(self, table: Table, made: Iterable[tuple[Position, Move]], mode: CoachMode) -> None:
        """Starts on what this table calls for, and drops whatever it no longer does."""
        self._made = list(made) if mode is CoachMode.GRADE else []
        positions = [position for position, _ in self._made]
        if mode is not CoachMode.OFF and (position := position_of(table, SEAT)):
            positions.append(position)
        questions: dict[Hashable, Callable[[], Work[Any]]] = {
            position: partial(analyse, position) for position in positions
        }
        if self.exact_wanted(table):
            shoe = unseen_by(table, SEAT)
            questions[shoe] = partial(round_value, shoe, table.rules)
        else:
            self._shoe_asked_about = None
        self._calculations.want(questions)

    def advice(self, table: Table) -> Analysis | None:
        analysis: Analysis | None = self._calculations.result(position_of(table, SEAT))
        return analysis

    def graded(self) -> tuple[Graded, ...]:
        return tuple(
            Graded(analysis, move)
            for position, move in self._made
            if (analysis := self._calculations.result(position))
        )

    def exact_wanted(self, table: Table) -> bool:
        return not table.in_round and unseen_by(table, SEAT) == self._shoe_asked_about

    def exact_value(self, table: Table) -> float | None:
        value: float | None = self._calculations.result(unseen_by(table, SEAT))
        return value
