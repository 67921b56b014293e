"""The games that have been worked out for a counter. Each is quick enough not to be stored."""

from collections.abc import Callable
from typing import TypeVar

from blackjack._core.coach.deriving import Chart
from blackjack._core.counting.counted_game import CountedGame, count_game
from blackjack._core.counting.counter import Counter, CounterFigures
from blackjack._core.counting.ramp import Ramp, Seating
from blackjack._core.counting.removal import ChartGame
from blackjack._core.counting.seated_game import AtTable, seat_game
from blackjack._core.counting.suggesting import usual_ramp
from blackjack._core.counting.systems import System
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.odds.work import ShowProgress, unwatched
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._shell.scheduler import Job

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEPT = 8
_CHART_SHARE, _EFFECTS_SHARE = 0.6, 0.15


class CountedGames:
    def __init__(
        self,
        chart: Callable[[Rules], Chart],
        find_chart: Callable[[Rules, Callable[[], None]], Job[None]],
    ) -> None:
        self._chart, self._find_chart = chart, find_chart
        self._by_chart: dict[Rules, ChartGame] = {}
        self._counted: dict[tuple[Rules, float, System], CountedGame] = {}
        self._seated: dict[tuple[Rules, float, System, Seating], AtTable] = {}
        self._figures: dict[Counter, CounterFigures] = {}

    def counted(self, game: TableSetup, system: System) -> CountedGame | None:
        return self._counted.get((game.rules, game.penetration, system))

    def seated(self, game: TableSetup, system: System, seating: Seating) -> AtTable | None:
        if seating == Seating():
            return self.counted(game, system)
        return self._seated.get((game.rules, game.penetration, system, seating))

    def figures_for(self, counter: Counter) -> CounterFigures | None:
        return self._figures.get(counter)

    def find_chart_game(self, rules: Rules, progress: ShowProgress = unwatched) -> Job[ChartGame]:
        if not (game := self._by_chart.get(rules)):
            yield from self._find_chart(
                rules, lambda: progress(_CHART_SHARE * len(self._chart(rules)) / len(UPCARDS))
            )
            game = ChartGame(rules, self._chart(rules))
            yield from game.work_out()
        return _kept(self._by_chart, rules, game)

    def find(
        self, game: TableSetup, system: System, progress: ShowProgress = unwatched
    ) -> Job[CountedGame]:
        if not (counted := self.counted(game, system)):
            by_chart = yield from self.find_chart_game(game.rules, progress)
            progress(_CHART_SHARE + _EFFECTS_SHARE)
            counted = yield from count_game(by_chart, game.penetration, system)
        return _kept(self._counted, (game.rules, game.penetration, system), counted)

    def find_seated(self, game: TableSetup, system: System, seating: Seating) -> Job[AtTable]:
        counted = yield from self.find(game, system)
        if not (seated := self.seated(game, system, seating)):
            by_chart = yield from self.find_chart_game(game.rules)
            seated = yield from seat_game(by_chart, counted, game.penetration, seating)
        return _kept(self._seated, (game.rules, game.penetration, system, seating), seated)

    def find_ranking(self, counter: Counter) -> Job[tuple[CountedGame, Ramp]]:
        """What the plays are ranked by: the plan's game and ramp, just as on the plan's page.

        With no plan, the ramp is a usual one, and a game that is always shuffled borrows a cut.
        """
        rules, penetration, system, _, ramp, *_ = counter
        cut = penetration if ramp else penetration or HOUSE_GAME.penetration
        counted = yield from self.find(TableSetup(rules, penetration=cut), system)
        return counted, ramp or usual_ramp(counted, rules.decks)

    def find_figures_for(self, counter: Counter) -> Job[CounterFigures]:
        if not (figures := self.figures_for(counter)):
            counted, ramp = yield from self.find_ranking(counter)
            known = counted.played_with(counter.indices).best_plays(counter.plays, ramp)
            edges = {count: at.mean for count, at in counted.by_count(known.plays).items()}
            figures = CounterFigures(known, edges, counted.fresh_value)
        return _kept(self._figures, counter, figures)


def _kept(latest: dict[K, V], key: K, value: V) -> V:
    latest.pop(key, None)
    latest[key] = value
    if len(latest) > _MOST_KEPT:
        del latest[next(iter(latest))]
    return value
