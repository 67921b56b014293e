"""The two drills that ask for a number: Running count, and True count."""

from functools import partial
from typing import NamedTuple

from blackjack._core.rules.cards import DECK, Card
from blackjack._play.games.games import NamedGame
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.notices import Notice
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.practice import counting
from blackjack._study.practice.drill import DrillSection
from blackjack._study.practice.progress import Pace
from blackjack._study.practice.results import Asked, Drill, DrillResults
from blackjack._study.practice.screen import FIRST_GAME
from blackjack._study.quiz import NEXT
from blackjack._study.section import Query

PACE = IntentWith("pace", Pace)
NUMBER = IntentWith("number", int)


class CountingScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    pace: Pace = Pace.STEADY
    cards: tuple[Card, ...] = ()
    """The cards dealt so far."""
    is_dealing: bool = False
    answer: int | None = None
    is_repeat: bool = False
    """Whether the player has missed this one before."""
    results: DrillResults = DrillResults()
    notices: tuple[Notice, ...] = ()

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
    is_repeat: bool = False
    """Whether the player has missed this one before."""
    results: DrillResults = DrillResults()
    notices: tuple[Notice, ...] = ()


class CountingDrill(DrillSection[CountingScreen]):
    drill, screen = Drill.COUNTING, CountingScreen()

    def visit(self, query: Query) -> None:
        self._worker.stop()
        self._show(CountingScreen(self._ports.tables.last_game(), self._saved.load().pace))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(PACE, self._choose_pace)
        handlers.on(NEXT, self._start)
        handlers.on(NUMBER, self._answer)

    def _choose_pace(self, pace: Pace) -> None:
        self._saved.change(pace=pace)
        self.visit({})

    def _start(self) -> None:
        if self.screen.can_deal:
            decks = self.screen.game.setup.rules.decks
            missed = self._due_miss(str(decks), counting.run_in)
            self._change(cards=(), is_dealing=True, answer=None, is_repeat=bool(missed))
            self._worker.start(
                self._deal(missed or counting.run_of_cards(self._ports.random, decks))
            )

    def _answer(self, count: int) -> None:
        game, pace, cards, *_ = self.screen
        if self.screen.is_dealt and self.screen.answer is None:
            asked = Asked(str(game.setup.rules.decks), tuple(map(DECK.index, cards)))
            is_right = count == counting.running_count(cards)
            self._record(asked, counting.SECONDS_A_CARD[pace], is_right=is_right)
            self._change(answer=count)

    def _deal(self, cards: tuple[Card, ...]) -> Job[None]:
        for card in cards:
            self._change(cards=(*self.screen.cards, card))
            yield Sleep(counting.SECONDS_A_CARD[self.screen.pace])
        self._change(is_dealing=False)


class TrayDrill(DrillSection[TrayScreen]):
    drill = Drill.TRUE_COUNT

    def visit(self, query: Query) -> None:
        game = self._ports.tables.last_game()
        decks = game.setup.rules.decks
        missed = self._due_miss(str(decks), partial(counting.tray_in, decks=decks))
        tray = missed or counting.tray(self._ports.random, game.setup)
        self._start_timing()
        self._show(TrayScreen(game, tray, is_repeat=bool(missed)))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NUMBER, self._answer)
        handlers.on(NEXT, lambda: None if self.screen.answer is None else self.visit({}))

    def _answer(self, count: int) -> None:
        if self.screen.answer is None:
            tray = self.screen.tray
            asked = Asked(str(tray.decks), tray.numbers)
            self._record(asked, self._seconds_taken, is_right=tray.accepts(count))
            self._change(answer=count)
