"""The solo table: it deals the player's chosen game, and records every round."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from blackjack._core.coach.viewpoint import Viewpoint, counting_all
from blackjack._core.dealer.shoe import fresh_seed
from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._core.rules.events import ToppedUp
from blackjack._core.rules.setup import MOST_CIRCLES
from blackjack._core.rules.table import Table
from blackjack._play import intents
from blackjack._play.circles import ADD_HAND, TAKE_BACK
from blackjack._play.controller import TablePorts
from blackjack._play.counter import is_table_for, switch_plan_on
from blackjack._play.one_player_table import OnePlayerTable, PlayedChoice
from blackjack._play.screen import DealtScreen, PlanScreen
from blackjack._play.solo_game.game import Game, new_game, round_records
from blackjack._play.solo_game.save import SOLO
from blackjack._services.games.games import NamedGame
from blackjack._shell.settings import MOST_COMPANIONS, CoachMode, Settings
from blackjack._solo.count_quiz import CountQuiz
from blackjack._solo.next_table import NextTable, next_table
from blackjack._solo.planned_bets import BetAdviser, plan_in_use
from blackjack._solo.screen import (
    CASINO,
    CHANGE_GUESS,
    CHECK_GUESS,
    COMPANIONS,
    SEATS_AFTER,
    SHOW_TRAY,
    USE_PLAN,
    SoloScreen,
)


@lru_cache(1)
def _at_a_casino(settings: Settings) -> Settings:
    """The settings with nothing that gives an answer away."""
    coach = CoachMode.GRADE if settings.coach is CoachMode.ADVISE else settings.coach
    return replace(settings, coach=coach, show_count=False, shows_tray=True)


class SoloTable(OnePlayerTable[SoloScreen]):
    def __init__(
        self,
        ports: TablePorts,
        show: Callable[[SoloScreen], None],
        seeds: Callable[[], bytes] = fresh_seed,
    ) -> None:
        super().__init__(ports, show, seeds)
        self._saved = ports.store.saved(SOLO._replace(default=lambda: new_game(seeds())))
        self._was_played_elsewhere = self._saved.watch()
        self._sits_out = False
        self._built: Tenths | None = None
        """The chips put out under casino conditions, which may be short of the minimum."""
        self._quiz, settings, on = CountQuiz(), self._settings, self.handlers.on
        on(intents.TOP_UP, self._top_up)
        on(intents.NEW_GAME, self._start_again)
        on(ADD_HAND, partial(self._choose_circle, is_bet_on=True))
        on(TAKE_BACK, partial(self._choose_circle, is_bet_on=False))
        on(CHANGE_GUESS, self._quiz.answer)
        on(CHECK_GUESS, partial(self._quiz.answer, is_final=True))
        on(COMPANIONS, self._seat_companions)
        on(SHOW_TRAY, lambda: settings.change(shows_tray=not settings.value.shows_tray))
        on(CASINO, self._switch_casino)
        on(SEATS_AFTER, self._choose_seat)
        on(USE_PLAN, self._switch_plan)

    def start(self) -> None:
        self._skip_playback()
        self.sync()

    # What is dealt.

    @property
    def game(self) -> NamedGame:
        return self._games.value.named(self._games.value.current)

    @property
    def _game(self) -> Game:
        return self._saved.value

    def _go_on(self) -> None:
        if not self._view.is_short:
            plan = self._plan_screen(self._view.table)
            amount = 0 if plan and plan.sits_out else self._bet_for(self._view)
            if self._game.takes_bet(amount):
                self._play(self._game.bet_of(amount))
                self._uncover_advice()

    def _top_up(self) -> None:
        if self._may_go_on and self._view.is_short:
            self._play(ToppedUp(self._game.seat))

    def _keep_bet(self, amount: Tenths) -> None:
        self._sits_out, self._built = not amount, amount
        if amount:
            super()._keep_bet(amount)

    def _bet_for(self, view: Viewpoint) -> Tenths:
        if self._is_casino and self._built is not None and not view.table.in_round:
            return min(self._built, view.own.chips // CHIP * CHIP)
        return super()._bet_for(view)

    def _choose_circle(self, circle: int, *, is_bet_on: bool) -> None:
        if self._may_go_on and 0 < circle < MOST_CIRCLES:
            self._saved.replace(self._game.with_circle(circle, is_bet_on=is_bet_on))

    def _start_again(self) -> None:
        self._saved.start_again()
        self._skip_playback()
        self._change_game()

    def _switch_plan(self) -> None:
        if self._next.plan:
            self._settings.change(uses_plan=False)
        else:
            switch_plan_on(self._settings, self._games)
        self._change_game()

    def _switch_casino(self) -> None:
        self._settings.change(casino=not self._is_casino)
        self._change_game()

    def _choose_seat(self, seats_after: int) -> None:
        if 0 <= seats_after <= MOST_COMPANIONS:
            self._settings.change(seats_after=seats_after)
            self._change_game()

    def _seat_companions(self, number: int) -> None:
        """Sets the number of companions. The first one brings the discard tray."""
        settings = self._settings.value
        shows_tray = settings.shows_tray or (number > 0 and not settings.companions)
        self._settings.change(companions=number, shows_tray=shows_tray)
        self._change_game()

    def _catch_up(self) -> bool:
        if has_changed := self._was_played_elsewhere():
            self._skip_playback()
        return self._change_game() or has_changed

    def _change_game(self) -> bool:
        """Between hands, moves to the next table. Gives True if it has just done so."""
        if self._next.is_dealt_in(self._game) or self._game.table.in_round or self._playback.busy:
            return False
        self._saved.replace(self._next.game_after(self._game, self._seeds()))
        self._sits_out, self._built = False, None
        self._skip_playback()
        return True

    @property
    def _next(self) -> NextTable:
        return next_table(self._settings.value, self._games.value.current)

    # What is marked.

    def _mark(self, played: PlayedChoice) -> bool:
        """Saves the game, and adds a finished round to the history, for Review to grade."""
        after = played.after
        if not after.table.in_round and not isinstance(played.choice, ToppedUp):
            self._record(after)
        self._saved.replace(after)
        return True

    def _record(self, ended: Game) -> None:
        adviser = self._adviser
        planned = adviser.before_deal(ended.round_start, ended.seat).planned if adviser else None
        for played in round_records(ended, self._clock.now()):
            record = played._replace(planned=planned)
            if record.bet or record.is_off_ramp:  # Rightly sitting out leaves nothing to go over.
                self._history.add(record)

    # What is shown.

    @property
    def _is_casino(self) -> bool:
        return self._settings.value.casino

    @property
    def _settings_in_force(self) -> Settings:
        return _at_a_casino(self._settings.value) if self._is_casino else self._settings.value

    @property
    def _adviser(self) -> BetAdviser | None:
        """The adviser on the plan's bets, if there is a plan and the table takes its bets."""
        game = self._game
        plan = plan_in_use(self._settings.value, game.chosen)
        if not plan or not is_table_for(plan, game.table.setup):
            return None
        return BetAdviser(plan, self._counter_figures)

    def _plan_screen(self, table: Table) -> PlanScreen | None:
        adviser = self._adviser
        return adviser.screen(self._game, table, sits_out=self._sits_out) if adviser else None

    def _follow(self) -> None:
        super()._follow()
        game, system = self._game, self._settings.value.counting_system
        self._quiz.follow(counting_all(game.last_table, game.seat), system)

    def _screen_with(self, own: DealtScreen) -> SoloScreen:
        table = self._next
        coming = None if table.is_dealt_in(self._game) else self.game
        return SoloScreen(
            own._replace(plan=self._plan_screen(own.table), more_circles=self._game.more_circles),
            count_check=self._quiz.check if own.settings.ask_count else None,
            next_game=coming.title if coming else None,
            next_plan=table.plan,
            only_table_changes=coming is not None and coming.setup == self._game.chosen,
        )
