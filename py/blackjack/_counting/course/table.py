"""The test shoe's table: three companions, no count and no coach. Nothing goes into Review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from blackjack._core.coach.betting import BetAdvice
from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.coach.viewpoint import counting_all
from blackjack._core.counting.counter import Counter
from blackjack._core.counting.plays import CountPlays
from blackjack._core.counting.systems import count_of
from blackjack._core.dealer.shoe import SEED_BYTES
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import Event, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Table
from blackjack._counting.course import marking
from blackjack._counting.course.course import update_standing
from blackjack._counting.course.screen import CHANGE_COUNT, TestShoeScreen
from blackjack._counting.course.shoe_exam import TEST_SHOE, ShoeTest
from blackjack._play import intents
from blackjack._play.playback import DOUBLE_TAP_SECONDS, Playback
from blackjack._play.screen import DealtScreen, PlanScreen
from blackjack._play.solo_game.game import by_the_chart, paced, play, with_new_shoe
from blackjack._services.history.record import Help
from blackjack._shell.intents import Handlers
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import CoachMode
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.section import Section, StudyPorts

_UNAIDED = Help(advice=False, count=False)


class TestShoeTable(Section[TestShoeScreen]):
    screen = TestShoeScreen()

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._saved = ports.store.saved(TEST_SHOE)
        self._was_played_elsewhere = self._saved.watch()
        self._playback = Playback(Table(), ports.clock, self._draw)
        self._known: CountPlays
        self._book: RuleBook
        self._bet: Tenths = 0
        self._is_open = False
        super().__init__(ports, changed)

    def visit(self, query: Query) -> None:
        self._is_open = False
        self._was_played_elsewhere()
        self._show(TestShoeScreen(has_test=self._saved.value is not None))
        self._worker.start(self._open())

    def follow(self) -> None:
        if self._was_played_elsewhere():
            self.visit({})

    def leave(self) -> None:
        super().leave()
        self._is_open = False

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(intents.DEAL, self._go_on)
        handlers.on(intents.CHOOSE_BET, self._choose_bet)
        handlers.on(CHANGE_COUNT, self._change_count)
        handlers.on(intents.INSURE, partial(self._insure, taken=True))
        handlers.on(intents.NO_INSURANCE, partial(self._insure, taken=False))
        for move, intent in intents.MOVES.items():
            handlers.on(intent, partial(self._move, move))
        handlers.after = self._draw

    def _open(self) -> Job[None]:
        if test := self._saved.value:
            (game, system, plays, *_), figures = test.plan, self._ports.figures
            self._book = yield from figures.find_rule_book(game.rules)
            counter = Counter(game.rules, game.penetration, system, plays, test.plan.ramp)
            self._known = (yield from figures.counting.find_figures_for(counter)).plays
            self._playback.jump_to(test.game.table)
            self._bet, self._is_open = test.plan.table_bets[0], True
            self._draw()

    @property
    def _test(self) -> ShoeTest | None:
        """None while it can't take a tap."""
        return self._saved.value if self._is_open and not self._playback.busy else None

    def _choose_bet(self, amount: Tenths) -> None:
        if (test := self._test) and not test.game.table.in_round:
            self._bet = amount

    def _change_count(self, by: float) -> None:
        if (test := self._test) and test.asks_count:
            self._saved.replace(
                test.changed(guess_in_halves=test.progress.guess_in_halves + round(2 * by))
            )

    def _go_on(self) -> None:
        test = self._test
        if not self._saved.value or (test and test.is_over):
            self._ports.go_to(f"{COUNTING_ADDRESS}?marks")
        elif test and test.asks_count:
            self._give_count(test)
        elif test and not test.game.table.in_round:
            self._deal(test)

    def _give_count(self, test: ShoeTest) -> None:
        view, system = counting_all(test.game.last_table, test.game.seat), test.plan.system
        mark = marking.mark_count(view, system, test.progress.guess_in_halves / 2)
        self._saved.replace(test := test.marked(mark).changed(last_asked=test.progress.rounds))
        if test.is_over:
            marks = test.progress.marks
            update_standing(self._ports.store, system, lambda old: old.after_test(marks))
        self._playback.add([(DOUBLE_TAP_SECONDS, test.game.table)])

    def _deal(self, test: ShoeTest) -> None:
        if test.game.shoe_is_spent:
            game = with_new_shoe(test.game, self._ports.random.randbytes(SEED_BYTES))
            test = test._replace(game=game).with_fresh_count()
        mark = marking.mark_bet(test.game.viewpoint, test.plan, self._bet)
        test = test.changed(rounds=test.progress.rounds + 1).marked(mark)
        self._play(test, test.game.bet_of(self._bet))

    def _move(self, move: Move) -> None:
        if (
            (test := self._test)
            and (position := test.game.viewpoint.position)
            and move in position.moves
        ):
            mark = marking.mark_move(position, self._known, move)
            self._play(test.marked(mark), Moved(test.game.seat, move))

    def _insure(self, *, taken: bool) -> None:
        if (test := self._test) and test.game.viewpoint.is_offered_insurance:
            mark = marking.mark_insurance(test.game.viewpoint, self._known, taken=taken)
            self._play(test.marked(mark), InsuranceAnswered(test.game.seat, taken))

    def _play(self, test: ShoeTest, choice: Event) -> None:
        steps = play(test.game, choice, _UNAIDED, partial(by_the_chart, book=self._book))
        self._saved.replace(test._replace(game=steps[-1]))
        self._playback.jump_to(test.game.table)
        self._playback.add(paced(test.game, steps, self._settings.value.pace))

    def _draw(self) -> None:
        if not (self._is_open and (test := self._saved.value)):
            return
        playback, plan, seat = self._playback, test.plan, test.game.seat
        landed = counting_all(playback.landed, seat)
        count = count_of(landed.unseen, plan.game.rules.decks, plan.system)
        own = DealtScreen(
            landed=landed,
            moving=counting_all(playback.moving, seat),
            game_name="Test shoe",
            dealing=playback.busy,
            settings=replace(self._settings.value, coach=CoachMode.OFF),
            bet=self._bet,
            plan=PlanScreen(BetAdvice(plan, count, landed.own.chips), sits_out=not self._bet),
        )
        guess = test.progress.guess_in_halves / 2 if test.asks_count and not playback.busy else None
        marks = test.progress.marks if test.is_over else None
        self._show(TestShoeScreen(own, True, test.progress.rounds, guess, marks))
