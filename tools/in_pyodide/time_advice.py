"""Times the coach from each decision to its advice as HTML, in slices as at the table."""

import json
from collections.abc import Callable
from time import perf_counter

from pyscript import document

from blackjack._browser.ports import BrowserClock
from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Rules, legal_moves
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._play.screen import Opened
from blackjack._play.views.explanation import before_move
from blackjack._services.figures.figures import Figures
from blackjack._shell.html import as_html
from blackjack._shell.scheduler import Worker
from tools.plain import Enumerator

_PAUSE_SECONDS = 0.02


class Run:
    def __init__(self, positions: list[Position], done: Callable[[str], None]) -> None:
        self._positions, self._done, self._clock = positions, done, BrowserClock()
        self._worker = Worker(self._clock)
        charts = json.loads(document.getElementById("charts").textContent)
        # Only the offered games' charts are in the page. Any game's rules take as long to word.
        self._book = Figures(charts).rule_book(HOUSE_GAME.rules)
        self._seconds: list[float] = []
        self._longest_steps: list[float] = []
        self._start = 0.0

    def ask(self) -> None:
        position, self._start = self._positions[len(self._seconds)], perf_counter()
        self._worker.start(self._answer(position))

    def _answer(self, position: Position) -> Work[None]:
        analysis = yield from self._timing_steps(analyse(position))
        analysis = analysis._replace(book=self._book)
        as_html({"advice": before_move(analysis, HOUSE_GAME.bets[0], Opened(True, odds=True))})
        self._seconds.append(perf_counter() - self._start)
        if len(self._seconds) < len(self._positions):
            self._clock.call_later(_PAUSE_SECONDS, self.ask)
        else:
            figures = {"advice": self._seconds, "steps": self._longest_steps}
            self._done(json.dumps(figures | {"plain": self._plain_seconds()}))

    def _timing_steps(self, work: Work[Analysis]) -> Work[Analysis]:
        longest = 0.0
        while True:
            start = perf_counter()
            try:
                next(work)
            except StopIteration as done:
                self._longest_steps.append(max(longest, perf_counter() - start))
                analysis: Analysis = done.value
                return analysis
            longest = max(longest, perf_counter() - start)
            yield

    def _plain_seconds(self) -> list[float]:
        """The seconds that the plain method takes to value a hit, for a sample of the positions.

        All of them would take many minutes.
        """
        seconds = []
        for hand, up, unseen, *_ in self._positions[::40]:
            start = perf_counter()
            Enumerator(up).hit(hand, unseen)
            seconds.append(perf_counter() - start)
        return seconds


def main(given: str, done: Callable[[str], None]) -> None:
    changes, decisions = json.loads(given)
    rules, positions = Rules(**changes), []
    for hand, up, unseen, hands in decisions:
        moves = legal_moves(hand, up, rules, hands=hands)
        positions.append(Position(tuple(hand), up, tuple(unseen), moves, rules, hands))
    Run(positions, done).ask()
