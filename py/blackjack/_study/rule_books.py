"""The tables' way to each game's rules to remember, which need the game's whole chart."""

from collections.abc import Callable

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.rules.ruleset import Rules
from blackjack._shell.database import Database
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Job, Worker
from blackjack._study.figures import Figures

_REST_SECONDS = 0.004
"""The pause between slices, so that the advice on the hand in play comes first."""


class RuleBooks:
    def __init__(self, figures: Figures, database: Database, clock: Clock) -> None:
        self._figures, self._worker = figures, Worker(clock, database, _REST_SECONDS)
        self._waiting: dict[tuple[Rules, Callable[[], None]], None] = {}

    def find(self, rules: Rules, found: Callable[[], None]) -> RuleBook | None:
        """If the book isn't known yet, it is worked out, and then `found` is called."""
        if not (book := self._figures.rule_book(rules)):
            self._waiting[rules, found] = None
            if not self._worker.is_busy:
                self._worker.start(self._work())
        return book

    def _work(self) -> Job[None]:
        while self._waiting:
            rules, found = wanted = next(reversed(self._waiting))
            yield from self._figures.find_rule_book(rules)
            del self._waiting[wanted]
            found()
