"""The two drills that ask for a number: Running count, and True count."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from blackjack._core.rules.cards import Card
from blackjack._play.games.games import NamedGame
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.scheduler import Job, Sleep
from blackjack._shell.stored_value import StoredValue
from blackjack._study.practice import counting
from blackjack._study.practice.progress import Pace, Progress
from blackjack._study.practice.screen import FIRST_GAME
from blackjack._study.quiz import NEXT, Score
from blackjack._study.section import Query, Section, StudyPorts

PACE = IntentWith("pace", Pace)
NUMBER = IntentWith("number", int)


class CountingScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    pace: Pace = Pace.STEADY
    cards: tuple[Card, ...] = ()
    """The cards dealt so far."""
    is_dealing: bool = False
    answer: int | None = None
    score: Score = Score()

    @property
    def is_dealt(self) -> bool:
        return bool(self.cards) and not self.is_dealing

    @property
    def can_deal(self) -> bool:
        return not self.is_dealing and (self.answer is not None or not self.cards)


class TrayScreen(NamedTuple):
    game: NamedGame
    tray: counting.Tray
    answer: int | None = None
    score: Score = Score()


class CountingDrill(Section[CountingScreen]):
    def __init__(
        self, ports: StudyPorts, changed: Callable[[], None], saved: StoredValue[Progress]
    ) -> None:
        super().__init__(ports, changed)
        self.screen, self._saved = CountingScreen(), saved

    def visit(self, query: Query) -> None:
        self._worker.stop()
        game = self._ports.tables.last_game()
        self._show(CountingScreen(game, self._saved.load().pace, score=self.screen.score))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(PACE, self._choose_pace)
        handlers.on(NEXT, self._start)
        handlers.on(NUMBER, self._answer)

    def _choose_pace(self, pace: Pace) -> None:
        self._saved.save(replace(self._saved.load(), pace=pace))
        self.visit({})

    def _start(self) -> None:
        if self.screen.can_deal:
            self._change(cards=(), is_dealing=True, answer=None)
            self._worker.start(self._deal())

    def _answer(self, count: int) -> None:
        if self.screen.is_dealt and self.screen.answer is None:
            is_right = count == counting.running_count(self.screen.cards)
            self._change(answer=count, score=self.screen.score.after(is_right))

    def _deal(self) -> Job[None]:
        for card in counting.run_of_cards(self._ports.random, self.screen.game.setup.rules.decks):
            self._change(cards=(*self.screen.cards, card))
            yield Sleep(counting.SECONDS_A_CARD[self.screen.pace])
        self._change(is_dealing=False)


class TrayDrill(Section[TrayScreen]):
    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        self.screen = TrayScreen(FIRST_GAME, counting.tray(ports.random, FIRST_GAME.setup))

    def visit(self, query: Query) -> None:
        game = self._ports.tables.last_game()
        tray = counting.tray(self._ports.random, game.setup)
        self._show(TrayScreen(game, tray, score=self.screen.score))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NUMBER, self._answer)
        handlers.on(NEXT, lambda: None if self.screen.answer is None else self.visit({}))

    def _answer(self, count: int) -> None:
        _, tray, answer, score = self.screen
        if answer is None:
            self._change(answer=count, score=score.after(tray.accepts(count)))
