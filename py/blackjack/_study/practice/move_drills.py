"""The two drills that ask for a move: Strategy, and Count plays."""

from collections.abc import Callable
from contextlib import suppress

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.indices import IndexPlay, index_of, plays_in, rule_says
from blackjack._core.odds.chart import cell_of
from blackjack._core.odds.work import Work
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Move
from blackjack._shell.intents import Handlers
from blackjack._shell.notices import DISMISS, SET_ASIDE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.stored_value import StoredValue
from blackjack._study.practice import strategy
from blackjack._study.practice.dealt import DealtHands
from blackjack._study.practice.progress import Focus, Progress
from blackjack._study.practice.screen import FIRST_GAME, FOCUS, IndexScreen, StrategyScreen
from blackjack._study.quiz import ANSWER, NEXT, Quiz
from blackjack._study.review import queries
from blackjack._study.review.grader import BATCH
from blackjack._study.review.grades import MILLION, CellInRules, game_of
from blackjack._study.review.scope import Scope
from blackjack._study.review.summary import MoveTotals, Summary
from blackjack._study.section import Query, Section, StudyPorts


class StrategyDrill(Section[StrategyScreen]):
    def __init__(
        self, ports: StudyPorts, changed: Callable[[], None], saved: StoredValue[Progress]
    ) -> None:
        self.screen, self._saved = StrategyScreen(), saved
        self._summary = self._game_summary = Summary()
        super().__init__(ports, changed)

    def visit(self, query: Query) -> None:
        self._saved.load()
        self._game_summary = Summary()
        self._change(game=self._ports.tables.last_game(), quiz=None)
        self._worker.start(self._start())

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(FOCUS, self._choose_focus)
        handlers.on(ANSWER, self._answer)
        handlers.on(NEXT, lambda: self._ask() if _is_judged(self.screen.quiz) else None)
        handlers.on(DISMISS, self._saved.dismiss_notice)
        handlers.on(SET_ASIDE, self._saved.set_aside_if_newer)
        handlers.before, handlers.after = self._saved.load, self._change

    def _choose_focus(self, focus: Focus) -> None:
        self._saved.change(focus=focus)
        if self.screen.quiz:
            self._ask()

    def _answer(self, move: Move) -> None:
        if answered := self.screen.quiz and self.screen.quiz.with_answer(move):
            self._change(quiz=answered)
            self._worker.start(self._judge(answered, move))

    def _start(self) -> Job[None]:
        with suppress(StorageError):
            yield from queries.grade_pending(self._learn_from_tables, self._ports.figures)
        if not self.screen.quiz:
            self._ask()

    def _learn_from_tables(self, ungraded: int) -> Job[None]:
        """Reads the misses made at the tables. It waits for one batch, but not for a backlog."""
        if not 0 < ungraded <= BATCH:
            scope = Scope(game=game_of(self.screen.game.setup.rules))
            self._summary, self._game_summary = yield from queries.summaries_of(scope)
            progress = self._saved.load()
            if not ungraded and (checked := progress.capped_at(self._summary.misses)) != progress:
                self._saved.save(checked)
            self._ask()

    def _ask(self) -> None:
        self._worker.stop()
        now, random = self._ports.clock.now(), self._ports.random
        rules, cells = self.screen.game.setup.rules, self._game_summary.cells
        misses = self._summary.misses
        question = strategy.next_hand(rules, self._saved.load(), cells, misses, now, random)
        self._change(quiz=Quiz(question), comes_back_in=None)

    def _judge(self, quiz: Quiz, move: Move) -> Work[None]:
        position = quiz.question.position
        analysis = yield from analyse(position)
        quiz, now = quiz._replace(analysis=analysis), self._ports.clock.now()
        cell = CellInRules(cell_of(position), playing_rules_text(position.rules))
        lost = 0 if move is analysis.chart_move else round(analysis.cost_of(move) * MILLION)
        missed = not quiz.is_right
        errors = self._summary.misses.get(cell, MoveTotals()).errors
        self._saved.save(progress := self._saved.load().after(cell, lost, missed, errors, now))
        drilled = progress.of(cell)
        wait = None if drilled.step is None else max(drilled.due - int(now), 0)
        self._change(quiz=quiz, score=self.screen.score.after(not missed), comes_back_in=wait)

    def _show(self, screen: StrategyScreen) -> None:
        notices = (self._saved.notice,) if self._saved.notice else ()
        super()._show(screen._replace(focus=self._saved.value.focus, notices=notices))


class IndexDrill(Section[IndexScreen]):
    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        self.screen, self._hands = IndexScreen(), DealtHands(ports.random, FIRST_GAME.setup.rules)

    def visit(self, query: Query) -> None:
        game = self._ports.tables.last_game()
        if game.setup.rules != self.screen.game.setup.rules:
            self.screen = self.screen._replace(indices={})
            self._hands = DealtHands(self._ports.random, game.setup.rules)
        self._change(game=game, quiz=None, shows_all="rules" in query)
        self._worker.start(self._work_out_indices() if self.screen.shows_all else self._ask())

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(ANSWER, self._answer)
        handlers.on(NEXT, lambda: self.visit({}) if _is_judged(self.screen.quiz) else None)

    def _answer(self, move: Move) -> None:
        quiz, play = self.screen.quiz, self.screen.play
        if quiz and play and (answered := quiz.with_answer(move)):
            self._change(quiz=answered)
            self._worker.start(self._judge(answered, play))

    def _ask(self) -> Work[None]:
        question, play, index = yield from self._hands.next_hand()
        self._change(quiz=Quiz(question), play=play, play_index=index)

    def _judge(self, quiz: Quiz, play: IndexPlay) -> Work[None]:
        """Judges by the index alone, since the player sees the count and not the cards left."""
        position = quiz.question.position
        count_move = rule_says(play, self.screen.play_index, position)
        quiz = quiz._replace(analysis=(yield from analyse(position)), count_move=count_move)
        self._change(quiz=quiz, score=self.screen.score.after(quiz.is_right))

    def _work_out_indices(self) -> Work[None]:
        rules = self.screen.game.setup.rules
        for play in plays_in(rules):
            index = yield from index_of(play, rules)
            self._change(indices={**self.screen.indices, play: index})


def _is_judged(quiz: Quiz | None) -> bool:
    return bool(quiz and quiz.analysis)
