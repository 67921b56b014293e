"""What the coach is asked at a dealt table, where it may also grade the moves made."""

from collections.abc import Callable, Iterable

from blackjack._app.advisor import Advisor, Shoe
from blackjack._app.ports import Clock
from blackjack._app.screen import SEAT, Graded, RoundValue
from blackjack._app.settings import CoachMode
from blackjack._coach.analysis import Analysis
from blackjack._coach.knowledge import position_of, unseen_by
from blackjack._odds.position import Position
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Table


class Coaching:
    def __init__(self, clock: Clock, changed: Callable[[], None]) -> None:
        self._advisor = Advisor(clock, changed)
        self._made: list[tuple[Position, Move]] = []
        self._shoe_asked_about: Shoe | None = None

    def ask_exact_value(self, table: Table) -> None:
        self._shoe_asked_about = _next_shoe(table)

    def follow(self, table: Table, made: Iterable[tuple[Position, Move]], mode: CoachMode) -> None:
        """Starts on what this table calls for, and drops whatever it no longer does."""
        self._made = list(made) if mode is CoachMode.GRADE else []
        in_play = None if mode is CoachMode.OFF else position_of(table, SEAT)
        if self._shoe_asked_about != _next_shoe(table):
            self._shoe_asked_about = None
        positions = [*(position for position, _ in self._made), in_play]
        self._advisor.follow(positions, [self._shoe_asked_about], table.rules)

    def advice(self, table: Table) -> Analysis | None:
        return self._analysis(position_of(table, SEAT))

    def graded(self) -> tuple[Graded, ...]:
        return tuple(
            Graded(analysis, move)
            for position, move in self._made
            if (analysis := self._analysis(position))
        )

    def next_hand(self, table: Table) -> RoundValue | None:
        shoe = self._shoe_asked_about
        return self._advisor.round_value(shoe) if shoe and shoe == _next_shoe(table) else None

    def _analysis(self, position: Position | None) -> Analysis | None:
        answer = self._advisor.advice(position)
        return answer if isinstance(answer, Analysis) else None


def _next_shoe(table: Table) -> Shoe | None:
    return None if table.in_round else (unseen_by(table, SEAT), table.rules)
