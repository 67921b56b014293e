"""The Strategy drill."""

from collections.abc import Callable
from contextlib import suppress

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.figures import MILLION
from blackjack._core.odds.chart import cell_of
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Move
from blackjack._learn.drills import strategy
from blackjack._learn.drills.past_games import turn_to_game
from blackjack._learn.drills.screen import FOCUS, StrategyScreen
from blackjack._services.grading import queries
from blackjack._services.grading.grader import BATCH
from blackjack._services.grading.grades import CellInRules, game_of
from blackjack._services.grading.scope import Scope
from blackjack._services.grading.summary import MoveTotals, Summary
from blackjack._services.mastery.from_tables import take_in_rounds
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import StorageError
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.drills.drill import DrillSection
from blackjack._study.drills.progress import Focus
from blackjack._study.drills.results import Drill
from blackjack._study.quiz import ANSWER, NEXT, Quiz
from blackjack._study.section import StudyPorts


class StrategyDrill(DrillSection[StrategyScreen]):
    drill, screen = Drill.STRATEGY, StrategyScreen()

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        self._summary = self._game_summary = Summary()
        self._learning = ports.store.saved(LEARNING)

    def visit(self, query: Query) -> None:
        self._game_summary = Summary()
        self._change(game=self._ports.tables.last_game(), quiz=None)
        self._worker.start(self._start())

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(FOCUS, self._choose_focus)
        handlers.on(ANSWER, self._answer)
        handlers.on(NEXT, lambda: self._ask() if _is_judged(self.screen.quiz) else None)

    def _choose_focus(self, focus: Focus) -> None:
        self._saved.change(focus=focus)
        if self.screen.quiz:
            self._ask()

    def _answer(self, move: Move) -> None:
        if answered := self.screen.quiz and self.screen.quiz.with_answer(move):
            self._change(quiz=answered)
            self._worker.start(self._judge(answered, move, self._seconds_taken))

    def _start(self) -> Job[None]:
        rules = self.screen.game.setup.rules
        yield from turn_to_game(self._ports.store, playing_rules_text(rules))
        yield from self._ports.figures.find_rule_book(rules)
        with suppress(StorageError):
            yield from queries.grade_pending(self._learn_from_tables, self._ports.figures)
        if not self.screen.quiz:
            self._ask()

    def _learn_from_tables(self, ungraded: int) -> Job[None]:
        """Reads the misses made at the tables. It waits for one batch, but not for a backlog."""
        if not 0 < ungraded <= BATCH:
            scope = Scope(game=game_of(self.screen.game.setup.rules))
            self._summary, self._game_summary = yield from queries.summaries_of(scope)
            if not ungraded:
                self._saved.update(lambda progress: progress.capped_at(self._summary.misses))
                yield from take_in_rounds(self._ports.store)
            self._ask()

    def _ask(self) -> None:
        self._worker.stop()
        now, random = self._ports.clock.now(), self._ports.random
        rules, cells = self.screen.game.setup.rules, self._game_summary.cells
        misses = self._summary.misses
        question = strategy.next_hand(rules, self._saved.value, cells, misses, now, random)
        self._start_timing()
        self._change(quiz=Quiz(question), comes_back_in=None)

    def _judge(self, quiz: Quiz, move: Move, seconds: float) -> Job[None]:
        position = quiz.question.position
        book = yield from self._ports.figures.find_rule_book(position.rules)
        # Off a full shoe, the count has nothing to add to the chart.
        basis = Basis.CARDS if self._settings.value.basis is Basis.CARDS else Basis.CHART
        analysis = (yield from analyse(position, basis=basis))._replace(book=book)
        quiz, now = quiz._replace(analysis=analysis), self._ports.clock.now()
        cell = CellInRules(cell_of(position), playing_rules_text(position.rules))
        lost = 0 if move is analysis.chart_move else round(analysis.cost_of(move) * MILLION)
        missed = not quiz.is_right
        errors = self._summary.misses.get(cell, MoveTotals()).errors
        progress = self._saved.update(lambda old: old.after(cell, lost, missed, errors, now))
        drilled = progress.of(cell)
        wait = None if drilled.step is None else max(drilled.due - int(now), 0)
        self._record(None, seconds, is_right=not missed)
        # An answer that is accepted as a near-tie neither shows the rule nor counts against it.
        if (use := book.judge(position, move)) and use.is_right != missed:
            self._learning.update(lambda old: old._replace(mastery=old.mastery.after(use, now)))
        self._change(quiz=quiz, comes_back_in=wait)

    def _show(self, screen: StrategyScreen) -> None:
        super()._show(screen._replace(focus=self._saved.value.focus))


def _is_judged(quiz: Quiz | None) -> bool:
    return bool(quiz and quiz.analysis)
