"""The drills that ask for a number: the running count, the true count and the bet."""

from functools import partial
from typing import NamedTuple

from blackjack._core.counting.plan import BettingPlan
from blackjack._core.counting.systems import HI_LO, System
from blackjack._core.rules.cards import DECK, Card
from blackjack._counting.drills import counting
from blackjack._counting.drills.drill import CountingSection
from blackjack._play.counter import own_plan
from blackjack._services.games.games import NamedGame
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.drills.progress import Pace
from blackjack._study.drills.results import Asked, Drill, DrillResults
from blackjack._study.drills.screen import FIRST_GAME
from blackjack._study.quiz import NEXT, NUMBER

PACE = IntentWith("pace", Pace)


class CountingScreen(NamedTuple):
    game: NamedGame = FIRST_GAME
    pace: Pace = Pace.STEADY
    system: System = HI_LO
    cards: tuple[Card, ...] = ()
    """The cards dealt so far."""
    is_dealing: bool = False
    answer: float | None = None
    is_repeat: bool = False
    """Whether the player has missed this one before."""
    results: DrillResults = DrillResults()

    @property
    def is_dealt(self) -> bool:
        return bool(self.cards) and not self.is_dealing

    @property
    def can_deal(self) -> bool:
        return not self.is_dealing and (self.answer is not None or not self.cards)

    def count_after(self, cards: int | None = None) -> float:
        return counting.running_count(self.cards[:cards], self.system, self.game.setup.rules.decks)


class TrayScreen(NamedTuple):
    game: NamedGame
    system: System
    tray: counting.Tray
    answer: float | None = None
    is_repeat: bool = False
    """Whether the player has missed this one before."""
    results: DrillResults = DrillResults()


class BetScreen(NamedTuple):
    plan: BettingPlan | None = None
    """None until the player has made one for their system."""
    tray: counting.Tray = counting.Tray(0, 0, 1)
    answer: float | None = None
    results: DrillResults = DrillResults()


class CountingDrill(CountingSection[CountingScreen]):
    drill, screen = Drill.COUNTING, CountingScreen()

    def visit(self, query: Query) -> None:
        self._worker.stop()
        game = self._ports.tables.last_game()
        self._show(CountingScreen(game, self._saved.value.pace, self._system))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(PACE, self._choose_pace)
        handlers.on(NEXT, self._start)
        handlers.on(NUMBER, self._answer)

    def _choose_pace(self, pace: Pace) -> None:
        self._saved.change(pace=pace)
        self.visit({})

    def _start(self) -> None:
        if self.screen.can_deal:
            system, decks = self.screen.system, self.screen.game.setup.rules.decks
            read = partial(counting.run_in, system=system, decks=decks)
            missed = self._due_miss(self._with_system(str(decks)), read)
            self._change(cards=(), is_dealing=True, answer=None, is_repeat=bool(missed))
            random = self._ports.random
            cards = missed or counting.run_of_cards(random, system, decks, counting.RUN_LENGTH)
            self._worker.start(self._deal(cards))

    def _answer(self, count: float) -> None:
        game, pace, _, cards, *_ = self.screen
        if self.screen.is_dealt and self.screen.answer is None:
            asked = Asked(
                self._with_system(str(game.setup.rules.decks)), tuple(map(DECK.index, cards))
            )
            is_right = count == self.screen.count_after()
            self._record(asked, counting.SECONDS_A_CARD[pace], is_right=is_right)
            self._change(answer=count)

    def _deal(self, cards: tuple[Card, ...]) -> Job[None]:
        for card in cards:
            self._change(cards=(*self.screen.cards, card))
            yield Sleep(counting.SECONDS_A_CARD[self.screen.pace])
        self._change(is_dealing=False)


class TrayDrill(CountingSection[TrayScreen]):
    drill = Drill.TRUE_COUNT

    def visit(self, query: Query) -> None:
        game = self._ports.tables.last_game()
        decks = game.setup.rules.decks
        missed = self._due_miss(str(decks), partial(counting.tray_in, decks=decks))
        tray = missed or counting.tray(self._ports.random, game.setup)
        self._start_timing()
        self._show(TrayScreen(game, self._system, tray, is_repeat=bool(missed)))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NUMBER, self._answer)
        handlers.on(NEXT, lambda: None if self.screen.answer is None else self.visit({}))

    def _answer(self, count: float) -> None:
        _, system, tray, answer, *_ = self.screen
        if answer is None and system.is_balanced:
            asked = Asked(str(tray.decks), tray.numbers)
            self._record(
                asked, self._seconds_taken, is_right=count == tray.counted_by(system).whole
            )
            self._change(answer=count)


class BetDrill(CountingSection[BetScreen]):
    drill, screen = Drill.BET, BetScreen()

    def visit(self, query: Query) -> None:
        plan = own_plan(self._settings.value)
        self._start_timing()
        self._show(
            BetScreen(plan, counting.tray_to_bet_on(self._ports.random, plan))
            if plan
            else BetScreen()
        )

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NUMBER, self._answer)
        handlers.on(NEXT, lambda: None if self.screen.answer is None else self.visit({}))

    def _answer(self, bet: float) -> None:
        plan, tray, answer, *_ = self.screen
        if plan and answer is None:
            is_right = bet == plan.ramp.bet_at(tray.counted_by(plan.system).whole)
            self._record(None, self._seconds_taken, is_right=is_right)
            self._change(answer=bet)
