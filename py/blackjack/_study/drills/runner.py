"""Runs any drill: times each answer, keeps the results, and brings misses back."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import Any

from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.drills.drill import (
    AnyDrill,
    DrillContext,
    DrillOption,
    DrillScreen,
    Marking,
    NoQuestion,
    Reveal,
)
from blackjack._study.drills.results import RESULTS, Asked, DrillResults, Results
from blackjack._study.quiz import NEXT
from blackjack._study.section import Section, StudyPorts

RunnerScreen = DrillScreen[Any, Any] | NoQuestion


class DrillRunner(Section[RunnerScreen]):
    """The state of a drill's page."""

    screen: RunnerScreen = NoQuestion("")

    def __init__(self, drill: AnyDrill, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._drill, self._results = drill, ports.store.saved(RESULTS)
        self._last: Any = None
        self._follows_right_answer = False
        self._recall_game = ""
        """The `Recall.game` of the question in view."""
        self._asked_at: float | None = None
        """None while the drill waits for Start."""
        super().__init__(ports, changed)
        self._context = self._new_context(is_first=True)

    def visit(self, query: Query) -> None:
        self._restart(is_first=True)

    def follow(self) -> None:
        self._change()

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.after = self._change
        handlers.on(NEXT, self._go_on)
        for intent in self._drill.answers:
            if isinstance(intent, IntentWith):
                handlers.on(intent, self._answer)
            else:
                handlers.on(intent, partial(self._answer, intent))
        if option := self._drill.option:
            handlers.on(option.intent, partial(self._choose, option))

    def _choose(self, option: DrillOption, value: Any) -> None:
        self._ports.store.saved(option.save).change(**{option.field: value})
        if isinstance(self.screen, DrillScreen):
            self._restart(is_first=False)

    def _restart(self, *, is_first: bool) -> None:
        if reveal := self._drill.reveal:
            self._worker.stop()
            self._asked_at = None
            self._show(DrillScreen(reveal.blank(self._new_context(is_first=is_first))))
        else:
            self._ask(is_first=is_first)

    def _go_on(self) -> None:
        if not isinstance(screen := self.screen, DrillScreen):
            return
        if screen.is_judged or self._asked_at is None:
            self._ask()
        elif reveal := self._drill.reveal:
            self._change(question=reveal.tap(screen.question, self._seconds_taken))

    def _new_context(self, *, is_first: bool) -> DrillContext[Any]:
        system = self._settings.value.counting_system
        return DrillContext(self._ports, system, self._last, is_first)

    def _ask(self, *, is_first: bool = False, follows_right_answer: bool = False) -> None:
        self._worker.stop()
        self._follows_right_answer = follows_right_answer
        context = self._context = self._new_context(is_first=is_first)
        misses: Iterator[Any] = iter(())
        if recall := self._drill.recall:
            self._recall_game = recall.game(context)
            due = self._own_results.due(self._recall_game, self._ports.clock.now())
            misses = (recall.read(context, numbers) for numbers in due)
        self._ask_first_of(misses)

    def _ask_first_of(self, misses: Iterator[Any]) -> None:
        """Puts the first of these that is a question, or else a new question."""

        def put_or_go_on(missed: Any) -> None:
            if missed is None:
                self._ask_first_of(misses)
            else:
                self._put(missed, is_repeat=True)

        missed = next((one for one in misses if one is not None), None)
        if missed is None:
            self._once_found(self._drill.ask(self._context), self._put)
        else:
            self._once_found(missed, put_or_go_on)

    def _once_found(self, found: Any, done: Callable[[Any], None]) -> None:
        """Calls `done` with a question. If `found` is a job that finds one, the page waits."""
        if isinstance(found, Generator):
            self._show(NoQuestion(self._drill.waiting, is_spoken=False))
            self._worker.start(_then(found, done))
        else:
            done(found)

    def _put(self, question: Any, *, is_repeat: bool = False) -> None:
        if isinstance(question, NoQuestion):
            self._show(question)
            return
        self._last, self._asked_at = question, self._ports.clock.monotonic()
        follows = self._follows_right_answer
        self._show(DrillScreen(question, is_repeat=is_repeat, follows_right_answer=follows))
        if reveal := self._drill.reveal:
            self._worker.start(self._tick(reveal))

    def _tick(self, reveal: Reveal[Any]) -> Job[None]:
        while (wait := reveal.wait(self._question, self._seconds_taken)) is not None:
            yield Sleep(wait)
            self._change(question=reveal.tick(self._question, self._seconds_taken))

    def _answer(self, answer: Any) -> None:
        screen = self.screen
        if isinstance(screen, NoQuestion) or screen.answer is not None or self._asked_at is None:
            return
        seconds = self._seconds_taken
        if judging := self._drill.judge(self._context, screen.question, answer):
            self._change(answer=answer)
            if isinstance(judging, Generator):
                self._worker.start(_then(judging, partial(self._settle, seconds)))
            else:
                self._settle(seconds, judging)

    def _settle(self, seconds: float, judgement: Marking[Any]) -> None:
        seconds = seconds if judgement.seconds is None else judgement.seconds
        if step := self._drill.step:
            counts = judgement.is_right and not judgement.is_too_slow
            system = self._context.system
            step.count_answer(self._ports.store, system, self._drill.name, is_right=counts)
        self._record(seconds, is_right=judgement.is_right)
        if judgement.is_right and self._drill.is_rapid:
            self._ask(follows_right_answer=True)
        else:
            question = self._question if judgement.explained is None else judgement.explained
            self._change(question=question, is_judged=True)

    def _record(self, seconds: float, *, is_right: bool) -> None:
        name, recall, now = self._drill.name, self._drill.recall, self._ports.clock.now()
        numbers = recall.write(self._question) if recall else None
        asked = None if numbers is None else Asked(self._recall_game, numbers)

        def with_answer(results: Results) -> Results:
            own = results.get(name, DrillResults())
            return {**results, name: own.after(asked, is_right=is_right, seconds=seconds, now=now)}

        self._results.update(with_answer)

    @property
    def _question(self) -> Any:
        return self.screen.question if isinstance(self.screen, DrillScreen) else None

    @property
    def _seconds_taken(self) -> float:
        return 0.0 if self._asked_at is None else self._ports.clock.monotonic() - self._asked_at

    @property
    def _own_results(self) -> DrillResults:
        return self._results.value.get(self._drill.name, DrillResults())

    def _show(self, screen: RunnerScreen) -> None:
        """Fills in what is stored, which another tab may have changed."""
        if isinstance(screen, DrillScreen):
            screen = screen._replace(results=self._own_results)
            if option := self._drill.option:
                stored = self._ports.store.saved(option.save).value
                screen = screen._replace(option=getattr(stored, option.field))
        super()._show(screen)


def _then(job: Job[Any], done: Callable[[Any], None]) -> Job[None]:
    done((yield from job))
