"""The solo table. A tap is played out and saved at once, and then shown a card at a time."""

from collections.abc import Callable
from functools import partial

from blackjack._core.coach.viewpoint import Viewpoint, counting_all
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.dealer.shoe import fresh_seed
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import Event, InsuranceAnswered, Moved, ToppedUp
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Table
from blackjack._play import intents
from blackjack._play.controller import TablePorts
from blackjack._play.counter import switch_plan_on, table_for
from blackjack._play.dealt_table import DealtTable
from blackjack._play.playback import Playback
from blackjack._play.screen import PlanScreen, Situation
from blackjack._play.solo_game.game import (
    Game,
    by_the_chart,
    new_game,
    paced,
    play,
    round_record,
    with_new_shoe,
)
from blackjack._play.solo_game.save import SOLO
from blackjack._services.games.games import NamedGame
from blackjack._services.history.record import Help
from blackjack._shell.settings import CoachMode
from blackjack._solo.planned_bets import BetAdviser, plan_in_use
from blackjack._solo.screen import (
    ASK_COUNT,
    CHANGE_GUESS,
    CHECK_GUESS,
    COMPANIONS,
    SHOW_TRAY,
    USE_PLAN,
    CountQuiz,
    SoloScreen,
)


class SoloTable(DealtTable[SoloScreen]):
    def __init__(
        self,
        ports: TablePorts,
        show: Callable[[SoloScreen], None],
        seeds: Callable[[], bytes] = fresh_seed,
    ) -> None:
        super().__init__(ports, show)
        self._seeds = seeds
        self._game = ports.store.saved(SOLO._replace(default=lambda: new_game(seeds())))
        self._was_played_elsewhere = self._game.watch()
        self._playback = Playback(Table(), ports.clock, self._render)
        self._sits_out = False
        self._quiz, settings, on = CountQuiz(), self._settings, self.handlers.on
        on(intents.DEAL, self._deal)
        on(intents.TOP_UP, self._top_up)
        on(intents.NEW_GAME, self._start_again)
        on(intents.CARRY_ON, self._skip_playback)
        on(ASK_COUNT, lambda: settings.change(ask_count=not settings.value.ask_count))
        on(CHANGE_GUESS, self._quiz.answer)
        on(CHECK_GUESS, partial(self._quiz.answer, is_final=True))
        on(COMPANIONS, self._seat_companions)
        on(SHOW_TRAY, lambda: settings.change(shows_tray=not settings.value.shows_tray))
        on(USE_PLAN, self._switch_plan)

    def start(self) -> None:
        self._skip_playback()
        self.sync()

    @property
    def game(self) -> NamedGame:
        return self._games.value.named(self._games.value.current)

    def look_up(self) -> Situation:
        return self._look_up(self._view, turn=self._view.table)

    @property
    def _game_in_play(self) -> TableSetup:
        return self._game.value.chosen

    def _named(self, table: TableSetup) -> NamedGame:
        return super()._named(self._game_in_play)

    @property
    def _next_plan(self) -> BettingPlan | None:
        return plan_in_use(self._settings.value, self._games.value.current)

    @property
    def _adviser(self) -> BetAdviser | None:
        """None without a plan, or until the table has changed to take its bets."""
        game = self._game.value
        plan = plan_in_use(self._settings.value, game.chosen)
        if not plan or table_for(game.chosen, plan, game.seat) != game.table.setup:
            return None
        return BetAdviser(plan, self._counter_figures)

    def _switch_plan(self) -> None:
        if self._next_plan:
            self._settings.change(uses_plan=False)
        else:
            switch_plan_on(self._settings, self._games)
        self._change_game()

    def _seat_companions(self, number: int) -> None:
        """The first companion brings the discard tray."""
        settings = self._settings.value
        shows_tray = settings.shows_tray or (number > 0 and not settings.companions)
        self._settings.change(companions=number, shows_tray=shows_tray)
        self._change_game()

    @property
    def _view(self) -> Viewpoint:
        return self._game.value.viewpoint

    @property
    def _may_play(self) -> bool:
        """A tap made while cards fall would act on cards that the player has not seen."""
        return not self._tap_is_stale and not self._playback.busy

    def _deal(self) -> None:
        if self._may_play and not self._view.table.in_round and not self._view.is_short:
            plan = self._plan_screen(self._view.table)
            amount = 0 if plan and plan.sits_out else self._bet_for(self._view)
            self._play(self._game.value.bet_of(amount))
            self._uncover_advice()

    def _top_up(self) -> None:
        if self._may_play and not self._view.table.in_round and self._view.is_short:
            self._play(ToppedUp(self._game.value.seat))

    def _move(self, move: Move) -> None:
        if self._may_play and move in self._view.moves:
            self._play(Moved(self._game.value.seat, move))

    def _insure(self, *, taken: bool) -> None:
        if self._may_play and self._view.may_answer_insurance(taken=taken):
            self._play(InsuranceAnswered(self._game.value.seat, taken))

    def _choose_bet(self, amount: Tenths) -> None:
        is_betting = not self._playback.busy and not self._view.table.in_round
        if is_betting and amount <= self._view.own.chips:
            self._sits_out = not amount
            if amount:
                super()._choose_bet(amount)

    def _play(self, choice: Event) -> None:
        before, settings = self._game.value, self._settings.value
        is_advised = self._advised_turn is before.table
        if isinstance(choice, InsuranceAnswered):  # Its advice needs no working out.
            is_advised = settings.coach is CoachMode.ADVISE
        shown = Help(advice=is_advised, count=settings.count_is_shown)
        if before.shoe_is_spent:
            before = with_new_shoe(before, self._seeds())
        book = (
            self._ports.figures.rule_book(before.table.rules, self._render) if before.seat else None
        )
        steps = play(before, choice, shown, partial(by_the_chart, book=book))
        end = steps[-1]
        if end.viewpoint.own.hands and not end.table.in_round and not isinstance(choice, ToppedUp):
            self._record(end)
        self._game.replace(end)
        self._playback.jump_to(before.table)
        self._playback.add(paced(before, steps, settings.pace))

    def _record(self, ended: Game) -> None:
        record = round_record(ended, self._clock.now())
        if adviser := self._adviser:
            record = record._replace(
                planned=adviser.before_deal(ended.round_start, ended.seat).planned
            )
        self._history.add(record)

    def _start_again(self) -> None:
        self._game.start_again()
        self._skip_playback()
        self._change_game()

    def _skip_playback(self) -> None:
        self._playback.jump_to(self._game.value.table)

    def _catch_up(self) -> bool:
        if has_changed := self._was_played_elsewhere():
            self._skip_playback()
        return self._change_game() or has_changed

    def _change_game(self) -> bool:
        """Between hands, changes to the current game. Gives True if it has just done so."""
        game, chosen = self._game.value, self._games.value.current
        if self._is_up_to_date(game) or game.table.in_round or self._playback.busy:
            return False
        own = game.viewpoint.own
        fresh = new_game(self._seeds(), own.chips, own.bought_in, self._next_table, chosen)
        self._game.replace(fresh)
        self._skip_playback()
        return True

    @property
    def _next_table(self) -> TableSetup:
        return table_for(
            self._games.value.current, self._next_plan, self._settings.value.companions
        )

    def _is_up_to_date(self, game: Game) -> bool:
        return (game.chosen, game.table.setup) == (self._games.value.current, self._next_table)

    def _plan_screen(self, table: Table) -> PlanScreen | None:
        adviser = self._adviser
        return adviser.screen(self._game.value, table, sits_out=self._sits_out) if adviser else None

    def _follow(self) -> None:
        game = self._game.value
        self._coach_for(game.viewpoint, game.decisions, game.insurance)
        system = self._settings.value.counting_system
        self._quiz.follow(counting_all(game.last_table, game.seat), system)

    def _screen(self) -> SoloScreen:
        game, playback = self._game.value, self._playback
        landed, moving = (counting_all(at, game.seat) for at in (playback.landed, playback.moving))
        own = self._seat_screen(landed, moving, dealing=playback.busy, turn=game.table)
        if game.shoe_is_spent and playback.landed is game.table:
            own = own._replace(last_shoe=counting_all(game.last_table, game.seat).unseen)
        coming = "a new shoe" if game.chosen == self.game.setup else self.game.name
        return SoloScreen(
            own._replace(plan=self._plan_screen(playback.landed)),
            count_check=self._quiz.check if own.settings.ask_count else None,
            next_game=None if self._is_up_to_date(game) else coming,
            uses_plan=self._next_plan is not None,
        )
