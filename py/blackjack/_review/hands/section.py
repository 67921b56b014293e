"""Review: the summary of the player's hands, and one page of those hands."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.rules.ruleset import HOUSE_RULES
from blackjack._core.rules.setup_text import GameText
from blackjack._services.games.names import name_of_rules
from blackjack._services.grading import index, queries
from blackjack._services.grading.grader import BATCH
from blackjack._services.grading.grades import Grade, rules_of
from blackjack._services.grading.money import Unit
from blackjack._services.grading.scope import ALL, EVERYTHING, Scope
from blackjack._services.grading.summary import Summary
from blackjack._shell.database import REVIEW, ROUNDS, Scan
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.ports import StorageError
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.history_count import HISTORY_COUNT, HistoryCount
from blackjack._study.section import Section


class Period(StrEnum):
    SITTING = "sitting"
    ALL_TIME = "all-time"


class Order(StrEnum):
    COSTLIEST = "costliest"
    LATEST = "latest"


class ReviewScreen(NamedTuple):
    period: Period = Period.SITTING
    tables: str = ALL
    game: GameText = ALL
    games: Mapping[GameText, str] = {}
    """The name of each game in the whole history."""
    order: Order = Order.COSTLIEST
    summary: Summary | None = None
    """None while the summary is being read."""
    hands: tuple[Grade, ...] = ()
    page: int = 0
    has_more: bool = False
    ungraded: int = 0
    unreadable: int = 0
    is_blocked: bool = False
    starts_at_hands: bool = False
    book: RuleBook | None = None
    """The rules to remember in the game that the player is now playing."""

    @property
    def scope(self) -> Scope:
        return Scope(self.tables, self.game)


PERIOD = IntentWith("period", Period)
WHICH_TABLES = IntentWith("tables", str)
WHICH_GAME = IntentWith("game", str)
ORDER = IntentWith("order", Order)
NEXT_PAGE = Intent("page:next")
PREVIOUS_PAGE = Intent("page:back")

HANDS_A_PAGE = 8
MOST_UNREADABLE = 1000
_REDRAW_SECONDS = 2.0

_Page = list[tuple[str, Grade]]
"""A page of hands with their sort keys. An extra hand at the end shows that there are more."""


class Review(Section[ReviewScreen]):
    screen = ReviewScreen()
    _period_is_chosen = False
    _page_starts: tuple[str, ...] = ("",)
    _last_rank = ""
    _read_at = 0.0
    _rules = HOUSE_RULES
    _history: HistoryCount | None = None
    """As it was when the hands were last read."""

    def check(self, query: Query) -> None:
        if "try" in query:
            raise ValueError("it doesn’t say which hand to try")

    def visit(self, query: Query) -> None:
        self._rules, self._read_at = self._ports.tables.last_game().setup.rules, 0.0
        book = self._ports.figures.rule_book(self._rules)
        self.screen = self.screen._replace(starts_at_hands="hands" in query, book=book)
        self._worker.start(self._grade_and_show())

    def follow(self) -> None:
        store = self._ports.store
        if store.saved(HISTORY_COUNT).value != self._history and not store.waiting(ROUNDS):
            self._worker.start(self._grade_and_show())

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(PERIOD, self._choose_period)
        handlers.on(WHICH_TABLES, lambda name: self._reload(tables=name))
        handlers.on(WHICH_GAME, lambda game: self._reload(game=game))
        handlers.on(ORDER, lambda order: self._reload(order=order))
        handlers.on(NEXT_PAGE, self._next_page)
        handlers.on(PREVIOUS_PAGE, lambda: self._reload(self._page_starts[:-1] or ("",)))

    def _choose_period(self, period: Period) -> None:
        self._period_is_chosen = True
        self._reload(period=period)

    def _next_page(self) -> None:
        if self.screen.has_more and self._last_rank != self._page_starts[-1]:
            self._reload((*self._page_starts, self._last_rank))

    def _reload(self, page_starts: tuple[str, ...] = ("",), **choices: Any) -> None:
        # Until this page is read, nobody knows where the next one starts.
        self._page_starts, self._last_rank = page_starts, page_starts[-1]
        self._change(**choices)
        self.visit({})

    def _grade_and_show(self) -> Job[None]:
        is_first_visit = self._history is None
        self._history = self._ports.store.saved(HISTORY_COUNT).value
        try:
            if is_first_visit:
                yield from queries.retry_unreadable(MOST_UNREADABLE)
            yield from queries.grade_pending(self._refresh, self._ports.figures)
        except StorageError:
            self._change(is_blocked=True)
        if self.screen.summary and self.screen.summary.counts.rounds and not self.screen.book:
            book = yield from self._ports.figures.find_rule_book(self._rules)
            self._change(book=book)

    def _refresh(self, ungraded: int) -> Job[None]:
        clock = self._ports.clock
        if not self._read_at and 0 < ungraded <= BATCH:
            self.screen = self.screen._replace(summary=None)  # It is about to change.
        elif not ungraded or clock.monotonic() - self._read_at > _REDRAW_SECONDS:
            yield from self._read()
            self._read_at = clock.monotonic()
        self._change(ungraded=ungraded, is_blocked=False)

    def _read(self) -> Job[None]:
        screen, sitting = self.screen, []
        whole, summary = yield from queries.summaries_of(screen.scope)
        if screen.game != ALL and (screen.game not in whole.games or len(whole.games) == 1):
            # Hands have been undone, and the filter would be left on with no way to see it.
            self.screen, self._page_starts = screen._replace(game=ALL), ("",)
            return (yield from self._read())
        if screen.period is Period.SITTING or not self._period_is_chosen:
            sitting = yield from queries.latest_sitting(self._ports.clock.now())
        if not self._period_is_chosen:
            screen = screen._replace(period=Period.SITTING if sitting else Period.ALL_TIME)
        if screen.period is Period.SITTING:
            grades = [one for one in sitting if screen.scope.holds(one.source)]
            summary = Summary()
            for one in reversed(grades):
                summary.add(one)
                yield None
            page = self._page_from(grades, summary.unit)
        else:
            page = yield from self._stored_page(summary)
        unreadable = yield Scan(REVIEW, MOST_UNREADABLE, index.UNREADABLE_ROUNDS)
        shown = page[:HANDS_A_PAGE]
        self._last_rank = shown[-1][0] if shown else ""
        games = self._games.value
        self.screen = screen._replace(
            games={game: name_of_rules(rules_of(game), games) for game in whole.games},
            summary=summary,
            hands=tuple(one for _, one in shown),
            page=len(self._page_starts) - 1,
            has_more=len(page) > HANDS_A_PAGE,
            unreadable=len(unreadable),
        )
        return None

    def _rank(self, grade: Grade, unit: Unit) -> str:
        if self.screen.order is Order.LATEST:
            return index.time_rank(grade)
        return index.cost_rank(grade, unit) or ""

    def _page_from(self, grades: list[Grade], unit: Unit) -> _Page:
        ranked = {self._rank(one, unit): one for one in grades}
        ranks = sorted(rank for rank in ranked if rank > self._page_starts[-1])
        return [(rank, ranked[rank]) for rank in ranks[: HANDS_A_PAGE + 1]]

    def _stored_page(self, summary: Summary) -> Job[_Page]:
        unit, by_time = summary.unit, self.screen.order is Order.LATEST
        lists = [
            index.latest_first(source) if by_time else index.costliest_first(source, unit)
            for source in ([None] if self.screen.scope == EVERYTHING else summary.sources)
        ]
        ids = yield from queries.first_listed(lists, HANDS_A_PAGE + 1, self._page_starts[-1])
        grades = yield from queries.grades_of(ids)
        return [(self._rank(one, unit), one) for one in grades]
