"""A table's coach: the questions that it is working on, and its answers so far."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.coach.basis import Basis, GoesBy
from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.position import Position
from blackjack._core.odds.round_value import upcard_share
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import T, Work
from blackjack._core.rules.cards import VALUES, Counts
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._play.screen import RoundValue
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Worker

ShoeState = tuple[Counts, Rules]
"""The unseen cards between two rounds, and the rules that the next round is played under."""

FindRuleBook = Callable[[Rules, Callable[[], None]], RuleBook | None]
"""Gives a game's rules to remember. If they aren't known yet, it calls back once they are."""


class Coach:
    """Works out advice between taps. It keeps each answer by its question, and so by its hand."""

    def __init__(self, clock: Clock, find_book: FindRuleBook, answered: Callable[[], None]) -> None:
        self._worker, self._find_book, self._answered = Worker(clock), find_book, answered
        self._unanswered: dict[Hashable, Work[Any]] = {}
        self._answers: dict[Hashable, Any] = {}
        self._round_values: dict[ShoeState, RoundValue] = {}
        self._chart_moves: dict[Position | None, Move] = {}
        self._asked_with: tuple[Rules | None, GoesBy] = (None, Basis.CARDS)
        self._wants_exact_value = False
        self._asked_about: ShoeState | None = None

    def ask_exact_value(self) -> None:
        """Asks for the next round's exact value. The work begins at the next `follow`."""
        self._wants_exact_value = True

    def follow(
        self,
        positions: Iterable[Position | None],
        next_shoe: ShoeState | None,
        table_rules: Rules | None = None,
        basis: GoesBy = Basis.CARDS,
    ) -> None:
        """Starts on what the table now calls for, positions first, and drops all other work.

        A round is valued an upcard at a time, to show progress. `table_rules` is as for `analyse`.
        Advice by the count waits until `basis` holds the player's plays.
        """
        is_asked = self._wants_exact_value or self._asked_about == next_shoe
        self._asked_about, self._wants_exact_value = next_shoe if is_asked else None, False
        self._asked_with = table_rules, basis
        questions: list[tuple[Any, ...]] = [
            (self._advise, one, table_rules, basis)
            for one in positions
            if one and basis is not Basis.COUNT
        ]
        if (shoe := self._asked_about) and shoe not in self._round_values:
            questions += [(upcard_share, up, *shoe) for up in VALUES]
        self._answers = {key: self._answers[key] for key in questions if key in self._answers}
        self._unanswered = {
            key: self._unanswered.get(key) or _answer_or_why_not(*key)
            for key in questions
            if key not in self._answers
        }
        if self._unanswered and not self._worker.is_busy:
            self._worker.start(self._work())

    def advice(self, position: Position | None) -> Analysis | NoAnswerError | None:
        """The answer for a position that was given to `follow`, or None until it is ready."""
        answer = self._answers.get((self._advise, position, *self._asked_with))
        if not isinstance(answer, Analysis):
            return answer
        rules = self._asked_with[0] or answer.position.rules
        return answer._replace(book=self._find_book(rules, self._answered))

    def chart_move(self, position: Position | None) -> Move | None:
        """The chart's move, for a position that has turned out to have no exact answer."""
        return self._chart_moves.get(position)

    def next_hand(self, shoe: ShoeState | None) -> RoundValue | None:
        """The next round's exact value, if the player has asked for it."""
        return self._round_value(shoe) if shoe and shoe == self._asked_about else None

    def _round_value(self, shoe: ShoeState) -> RoundValue:
        if shoe not in self._round_values:
            shares: list[Any] = [self._answers.get((upcard_share, up, *shoe)) for up in VALUES]
            if any(isinstance(share, NoAnswerError) for share in shares):
                return RoundValue(1.0)
            if None in shares:
                return RoundValue(1 - shares.count(None) / len(shares))
            self._round_values[shoe] = RoundValue(1.0, sum(shares))
        return self._round_values[shoe]

    def _advise(
        self, position: Position, table_rules: Rules | None, basis: GoesBy
    ) -> Work[Analysis]:
        # Asked for now, so that it is ready by the time that the cards have landed.
        self._find_book(table_rules or position.rules, self._answered)
        try:
            return (yield from analyse(position, table_rules, basis))
        except NoAnswerError:
            self._chart_moves = {position: (yield from chart_move(position))}
            raise

    def _work(self) -> Work[None]:
        while queue := self._unanswered:
            question, work = next(iter(queue.items()))
            try:
                while queue is self._unanswered:  # `follow` replaces it.
                    yield next(work)
            except StopIteration as done:
                del queue[question]
                self._answers[question] = done.value
                self._answered()


def _answer_or_why_not(start: Callable[..., Work[T]], *question: Any) -> Work[T | NoAnswerError]:
    try:
        return (yield from start(*question))
    except NoAnswerError as error:
        return error
