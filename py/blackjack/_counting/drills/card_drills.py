"""The counting course's first three drills: single cards, pairs, and a deck against the clock."""

from typing import NamedTuple

from blackjack._core.counting.systems import HI_LO, System
from blackjack._core.rules.cards import DECK, Card, values_of
from blackjack._counting.drills import counting
from blackjack._counting.drills.drill import CountingSection
from blackjack._shell.intents import Handlers
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.drills.results import Drill, DrillResults
from blackjack._study.quiz import NEXT, NUMBER

DECK_SECONDS = 40
"""The time to beat."""

_LONGEST_DECK_SECONDS = 600


class TagScreen(NamedTuple):
    system: System = HI_LO
    cards: tuple[Card, ...] = ()
    wrong_answer: float | None = None
    was_right: bool = False
    """About the cards before these. A right answer brings the next at once."""
    results: DrillResults = DrillResults()

    @property
    def right_answer(self) -> float:
        return self.system.tally(values_of(self.cards))

    @property
    def answers(self) -> list[float]:
        tags = self.system.tags
        return sorted({a + b for a in tags for b in (tags if self.cards[1:] else [0])})


class TagDrill(CountingSection[TagScreen]):
    drill, screen, cards_at_once = Drill.TAGS, TagScreen(), 1

    def visit(self, query: Query) -> None:
        self._ask(was_right=False)

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NUMBER, self._answer)
        handlers.on(NEXT, lambda: None if self.screen.wrong_answer is None else self.visit({}))

    def _ask(self, *, was_right: bool) -> None:
        others = [card for card in DECK if card not in self.screen.cards]
        cards = tuple(self._ports.random.sample(others, self.cards_at_once))
        self._start_timing()
        self._show(TagScreen(self._system, cards, was_right=was_right))

    def _answer(self, number: float) -> None:
        if self.screen.wrong_answer is None:
            is_right = number == self.screen.right_answer
            self._record(None, self._seconds_taken, is_right=is_right)
            self._ask(was_right=True) if is_right else self._change(wrong_answer=number)


class PairDrill(TagDrill):
    drill, cards_at_once = Drill.PAIRS, 2


class DeckScreen(NamedTuple):
    system: System = HI_LO
    cards: tuple[Card, ...] = ()
    shown: int = 0
    """How many have been turned. Once it is past the last, the count is asked for."""
    seconds: float = 0.0
    answer: float | None = None
    results: DrillResults = DrillResults()

    @property
    def is_dealt(self) -> bool:
        return self.shown > len(self.cards)

    @property
    def right_answer(self) -> float:
        return counting.running_count(self.cards, self.system, decks=1)


class DeckDrill(CountingSection[DeckScreen]):
    drill, screen = Drill.DECK, DeckScreen()

    def visit(self, query: Query) -> None:
        self._worker.stop()
        self._show(DeckScreen(self._system))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(NEXT, self._turn)
        handlers.on(NUMBER, self._answer)

    def _turn(self) -> None:
        screen = self.screen
        if not screen.cards or screen.answer is not None:
            length = len(DECK) - counting.CARDS_HELD_BACK
            cards = counting.run_of_cards(self._ports.random, screen.system, 1, length)
            self._start_timing()
            self._show(DeckScreen(screen.system, cards, shown=2))
            self._worker.start(self._tick())
        elif not screen.is_dealt:
            self._change(shown=screen.shown + 2, seconds=self._seconds_taken)

    def _tick(self) -> Job[None]:
        while self._seconds_taken < _LONGEST_DECK_SECONDS:
            yield Sleep(1 - self._seconds_taken % 1)
            if self.screen.is_dealt:
                return
            self._change(seconds=self._seconds_taken)

    def _answer(self, count: float) -> None:
        screen = self.screen
        if screen.is_dealt and screen.answer is None:
            is_right, is_in_time = count == screen.right_answer, int(screen.seconds) <= DECK_SECONDS
            seconds = screen.seconds / len(screen.cards)
            self._record(None, seconds, is_right=is_right, is_in_time=is_in_time)
            self._change(answer=count)
