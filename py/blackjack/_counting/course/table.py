"""The test shoe: it deals under casino conditions, with no coach, and marks it all.

The marks are withheld until the end, and nothing goes into Review.
"""

from collections.abc import Callable
from functools import partial

from blackjack._core.coach.betting import BetAdvice
from blackjack._core.coach.viewpoint import Viewpoint, counting_all
from blackjack._core.counting.counter import Counter
from blackjack._core.counting.plays import CountPlays
from blackjack._core.counting.systems import count_of
from blackjack._core.odds.position import Position
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import InsuranceAnswered, Moved
from blackjack._core.rules.setup import MOST_CIRCLES, TableSetup
from blackjack._counting.course import marking
from blackjack._counting.course.course import update_standing
from blackjack._counting.course.screen import CHANGE_COUNT, ShoeExamScreen
from blackjack._counting.course.shoe_exam import TEST_SHOE, ShoeTest
from blackjack._counting.plan_game import game_of_plan
from blackjack._play.circles import ADD_HAND, TAKE_BACK
from blackjack._play.one_player_table import PlayedChoice
from blackjack._play.screen import DealtScreen, PlanScreen
from blackjack._play.solo_game.game import NO_GAME, Game
from blackjack._services.games.games import NamedGame
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import Settings
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.practice_table import PracticeTable
from blackjack._study.section import StudyPorts


class ShoeExamTable(PracticeTable[ShoeExamScreen]):
    def __init__(self, ports: StudyPorts, show: Callable[[ShoeExamScreen], None]) -> None:
        super().__init__(ports, show)
        self._saved = ports.store.saved(TEST_SHOE)
        self._was_played_elsewhere = self._saved.watch()
        self._known: CountPlays
        self._bet: Tenths = 0
        self.handlers.on(CHANGE_COUNT, self._change_count)
        self.handlers.on(ADD_HAND, partial(self._choose_circle, is_bet_on=True))
        self.handlers.on(TAKE_BACK, partial(self._choose_circle, is_bet_on=False))

    # What is dealt.

    @property
    def _game(self) -> Game:
        return test.game if (test := self._saved.value) else NO_GAME

    def _load(self) -> Job[None]:
        if test := self._saved.value:
            plan, figures = test.plan, self._study.figures
            rules, penetration = plan.game.rules, plan.game.penetration
            self._book = yield from figures.find_rule_book(rules)
            own = self._settings.value.indices_for(plan.system, rules.decks)
            counter = Counter(rules, penetration, plan.system, plan.plays, plan.ramp, indices=own)
            self._known = (yield from figures.counting.find_figures_for(counter)).plays
            self._bet = plan.table_bets[0]
        self._skip_playback()

    def _catch_up(self) -> bool:
        if has_changed := self._was_played_elsewhere():
            self._start_loading()  # It may be a new test, with another plan.
        return has_changed

    def _go_on(self) -> None:
        test = self._saved.value
        if not test or test.is_over:
            self._study.go_to(f"{COUNTING_ADDRESS}?marks")
        elif test.asks_count:
            self._give_count(test)
        elif test.game.takes_bet(self._bet):
            self._play(test.game.bet_of(self._bet))

    def _choose_circle(self, circle: int, *, is_bet_on: bool) -> None:
        if self._may_go_on and (test := self._saved.value) and 0 < circle < MOST_CIRCLES:
            game = test.game.with_circle(circle, is_bet_on=is_bet_on)
            self._saved.replace(test._replace(game=game))

    def _keep_bet(self, amount: Tenths) -> None:
        self._bet = amount

    def _bet_for(self, view: Viewpoint) -> Tenths:
        return self._bet

    # What is marked.

    def _mark(self, played: PlayedChoice) -> bool:
        if not (test := self._saved.value):
            return False
        view = played.before.viewpoint
        match played.choice, view.position:
            case Moved(move=move), Position() as position:
                mark = marking.mark_move(position, self._known, move)
            case InsuranceAnswered(taken=taken), _:
                mark = marking.mark_insurance(view, self._known, taken=taken)
            case _:
                test = test.with_round_begun()
                mark = marking.mark_bet(view, test.plan, self._bet, 1 + len(test.game.more_circles))
        self._saved.replace(test.marked(mark)._replace(game=played.after))
        return True

    def _change_count(self, by: float) -> None:
        if self._may_play and (test := self._saved.value) and test.asks_count:
            guess = test.progress.guess_in_halves + round(2 * by)
            self._saved.replace(test.changed(guess_in_halves=guess))

    def _give_count(self, test: ShoeTest) -> None:
        view, system = counting_all(test.game.last_table, test.game.seat), test.plan.system
        mark = marking.mark_count(view, system, test.progress.guess_in_halves / 2)
        self._saved.replace(test := test.marked(mark).changed(last_asked=test.progress.rounds))
        if test.is_over:
            marks = test.progress.marks
            update_standing(self._ports.store, system, lambda old: old.after_test(marks))

    # What is shown.

    @property
    def _is_casino(self) -> bool:
        return self._is_loaded and (test := self._saved.value) is not None and test.is_casino

    @property
    def _settings_in_force(self) -> Settings:
        return self._settings.value.unaided(shows_tray=True)

    def _named(self, table: TableSetup) -> NamedGame:
        """The table has the plan's bets, so its own set-up has no name."""
        test = self._saved.value
        return game_of_plan(test.plan, self._games.value) if test else super()._named(table)

    def _screen_with(self, own: DealtScreen) -> ShoeExamScreen:
        test = self._saved.value
        if own.loading or not test:
            return ShoeExamScreen(has_test=test is not None)
        plan, progress = test.plan, test.progress
        count = count_of(own.landed.unseen, plan.game.rules.decks, plan.system)
        bets = PlanScreen(BetAdvice(plan, count, own.landed.own.chips), sits_out=not self._bet)
        has_circles = plan.hands.most > 1 and not (test.asks_count or test.is_over)
        circles = test.game.more_circles if has_circles else None
        return ShoeExamScreen(
            own=own._replace(plan=bets, more_circles=circles),
            rounds=progress.rounds,
            guess=progress.guess_in_halves / 2 if test.asks_count and not own.dealing else None,
            marks=progress.marks if test.is_over else None,
        )
