"""The two drills that ask for a move."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from blackjack._app.kept import Kept
from blackjack._app.ports import StorageError
from blackjack._app.slot import Slots
from blackjack._app.study import graded
from blackjack._app.study.grader import BATCH
from blackjack._app.study.jobs import Job
from blackjack._app.study.screens import IndexScreen, Quiz, StrategyScreen
from blackjack._app.study.section import Device, Query, Section
from blackjack._app.study.shelves import ALL
from blackjack._coach.analysis import analyse
from blackjack._odds.chart import cell_of
from blackjack._odds.work import Work
from blackjack._practice import strategy
from blackjack._practice.dealt import DealtHands
from blackjack._practice.indices import PLAYS, IndexPlay, index_of, rule_says
from blackjack._practice.progress import Focus, Progress
from blackjack._review.grades import WHOLE, CellInRules
from blackjack._review.summary import Moves, Summary
from blackjack._rules.rules_text import playing_rules_text
from blackjack._rules.ruleset import Move


def _answered(quiz: Quiz | None, move: str) -> Quiz | None:
    """None unless this is a first and legal answer."""
    if quiz and not quiz.answer and move in quiz.question.position.moves:
        return quiz._replace(answer=Move(move))
    return None


class StrategyDrill(Section[StrategyScreen]):
    def __init__(self, device: Device, changed: Callable[[], None], saved: Kept[Progress]) -> None:
        super().__init__(device, changed, StrategyScreen())
        self._saved, self._slots = saved, Slots(saved.slot)
        self._at_tables = Summary()

    def visit(self, query: Query) -> None:
        self._update(self.screen._replace(quiz=None, focus=self._saved.load().focus))
        self._worker.start(self._begin())

    def tap(self, words: list[str]) -> None:
        quiz = self.screen.quiz
        match words:
            case ["focus", name]:
                self._saved.change(replace(self._saved.load(), focus=Focus(name)))
                if quiz:
                    self._ask()
            case ["answer", move] if answered := _answered(quiz, move):
                self._update(self.screen._replace(quiz=answered))
                self._worker.start(self._mark(answered, Move(move)))
            case ["next"] if quiz and quiz.analysis:
                self._ask()
            case ["dismiss"]:
                self._slots.acknowledge()
            case ["set-aside"]:
                self._slots.set_newer_aside()
        self._update(self.screen._replace(focus=self._saved.load().focus))

    def _begin(self) -> Job[None]:
        with suppress(StorageError):
            yield from graded.kept_up(self._learn_from_tables)
        if not self.screen.quiz:
            self._ask()

    def _learn_from_tables(self, ungraded: int) -> Job[None]:
        """Waits for one batch at most: a backlog is for Review to get through."""
        if not 0 < ungraded <= BATCH:
            self._at_tables = yield from graded.summary_of(ALL)
            progress = self._saved.load()
            if not ungraded and (checked := progress.within(self._at_tables.misses)) != progress:
                self._saved.change(checked)
            self._ask()

    def _ask(self) -> None:
        self._worker.stop()
        now, random = self._device.clock.now(), self._device.random
        cells, misses = self._at_tables.cells, self._at_tables.misses
        question = strategy.next_hand(self._saved.load(), cells, misses, now, random)
        self._update(self.screen._replace(quiz=Quiz(question), comes_back_in=None))

    def _mark(self, quiz: Quiz, move: Move) -> Work[None]:
        position = quiz.question.position
        analysis = yield from analyse(position)
        quiz, now = quiz._replace(analysis=analysis), self._device.clock.now()
        cell = CellInRules(cell_of(position), playing_rules_text(position.rules))
        lost = 0 if move is analysis.chart_move else round(analysis.cost_of(move) * WHOLE)
        missed = not quiz.is_right
        errors = self._at_tables.misses.get(cell, Moves()).errors
        self._saved.change(progress := self._saved.load().after(cell, lost, missed, errors, now))
        drilled = progress.of(cell)
        self._update(
            self.screen._replace(
                quiz=quiz,
                score=self.screen.score.after(not missed),
                comes_back_in=None if drilled.step is None else max(drilled.due - int(now), 0),
            )
        )

    def _update(self, screen: StrategyScreen) -> None:
        self._show(screen._replace(notices=self._slots.notices(history_failing=False)))


class IndexDrill(Section[IndexScreen]):
    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        super().__init__(device, changed, IndexScreen())
        self._hands = DealtHands(device.random)

    def visit(self, query: Query) -> None:
        self._show(self.screen._replace(quiz=None, shows_all="rules" in query))
        self._worker.start(self._derive_all() if self.screen.shows_all else self._ask())

    def tap(self, words: list[str]) -> None:
        quiz, play = self.screen.quiz, self.screen.play
        match words:
            case ["answer", move] if play and (answered := _answered(quiz, move)):
                self._show(self.screen._replace(quiz=answered))
                self._worker.start(self._mark(answered, play))
            case ["next"] if quiz and quiz.analysis:
                self.visit({})

    def _ask(self) -> Work[None]:
        question, play = yield from self._hands.next_hand()
        indices = {**self.screen.indices, play: (yield from index_of(play))}
        self._show(self.screen._replace(quiz=Quiz(question), play=play, indices=indices))

    def _mark(self, quiz: Quiz, play: IndexPlay) -> Work[None]:
        """By the rule alone: the player is shown the count, and not which cards are left."""
        position = quiz.question.position
        by_rule = rule_says(play, self.screen.indices[play], position)
        quiz = quiz._replace(analysis=(yield from analyse(position)), by_rule=by_rule)
        self._show(self.screen._replace(quiz=quiz, score=self.screen.score.after(quiz.is_right)))

    def _derive_all(self) -> Work[None]:
        for play in PLAYS:
            index = yield from index_of(play)
            self._show(self.screen._replace(indices={**self.screen.indices, play: index}))
