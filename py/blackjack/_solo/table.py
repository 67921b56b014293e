"""The solo table. A tap is played out and saved at once, and then shown a card at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from blackjack._core.coach.viewpoint import Viewpoint, viewpoint_at
from blackjack._core.dealer.shoe import fresh_seed
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved, ToppedUp
from blackjack._core.rules.ruleset import Move
from blackjack._play import intents
from blackjack._play.controller import TablePorts
from blackjack._play.dealt_table import DealtTable
from blackjack._play.games.games import NamedGame
from blackjack._play.history.record import Help
from blackjack._play.playback import Playback, seconds_for
from blackjack._play.screen import Situation
from blackjack._shell.settings import CoachMode
from blackjack._shell.stored_value import StoredValue
from blackjack._solo.game import new_game, play, round_record, with_new_shoe
from blackjack._solo.save import GAME_VERSION, decode_game, encode_game
from blackjack._solo.screen import ASK_COUNT, CHANGE_GUESS, CHECK_GUESS, CountQuiz, SoloScreen


class SoloTable(DealtTable[SoloScreen]):
    def __init__(
        self,
        ports: TablePorts,
        show: Callable[[SoloScreen], None],
        seeds: Callable[[], bytes] = fresh_seed,
    ) -> None:
        super().__init__(ports, show)
        self._seeds, game = seeds, new_game(seeds())
        self._game = StoredValue(
            ports.storage, ports.clock, "solo", GAME_VERSION, game, encode_game, decode_game
        )
        self._playback = Playback(game.table, ports.clock, self._render)
        self._quiz, settings, on = CountQuiz(), self._settings, self.handlers.on
        on(intents.DEAL, self._deal)
        on(intents.TOP_UP, self._top_up)
        on(intents.NEW_GAME, self._start_again)
        on(intents.CARRY_ON, self._skip_playback)
        on(ASK_COUNT, lambda: settings.change(ask_count=not settings.value.ask_count))
        on(CHANGE_GUESS, self._quiz.answer)
        on(CHECK_GUESS, partial(self._quiz.answer, is_final=True))

    def start(self) -> None:
        self._history.store_pending()
        self.sync()

    @property
    def game(self) -> NamedGame:
        return self._games.value.named(self._games.value.current)

    def look_up(self) -> Situation:
        return self._look_up(self._view, turn=self._view.table)

    @property
    def _view(self) -> Viewpoint:
        return self._game.value.viewpoint

    @property
    def _may_play(self) -> bool:
        """A tap made while cards fall would act on cards that the player has not seen."""
        return not self._tap_is_stale and not self._playback.busy

    def _deal(self) -> None:
        if self._may_play and not self._view.table.in_round and not self._view.is_short:
            self._play(BetPlaced(self._game.value.seat, self._bet_for(self._view)))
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
            super()._choose_bet(amount)

    def _play(self, choice: Event) -> None:
        before, settings = self._game.value, self._settings.value
        count_shown = settings.show_count and not settings.ask_count
        is_advised = self._advised_turn is before.table
        if isinstance(choice, InsuranceAnswered):  # Its advice needs no working out.
            is_advised = settings.coach is CoachMode.ADVISE
        shown = Help(advice=is_advised, count=count_shown)
        if before.shoe_is_spent:
            before = with_new_shoe(before, self._seeds())
        steps = play(before, choice, shown)
        if not steps[-1].table.in_round and not isinstance(choice, ToppedUp):
            self._history.add(round_record(steps[-1], self._clock.now()))
        self._game.save(steps[-1])
        self._settings.save_if_failing()
        self._games.save_if_failing()
        self._playback.jump_to(before.table)
        self._playback.add(
            (seconds_for(step.events[-1], last.table, settings.pace), step.table)
            for last, step in pairwise([before, *steps])
        )

    def _start_again(self) -> None:
        self._game.set_aside()
        self._game.value = new_game(self._seeds(), setup=self._games.value.current)
        self._skip_playback()

    def _skip_playback(self) -> None:
        self._playback.jump_to(self._game.value.table)

    @property
    def _saves(self) -> Sequence[StoredValue[Any]]:
        return self._game, self._settings, self._games

    def _load(self) -> bool:
        self._settings.load()
        if has_changed := self._game.load_if_changed():
            self._skip_playback()
        return self._change_game() or has_changed

    def _change_game(self) -> bool:
        """Between hands, changes to the current game. Gives True if it has just done so."""
        game, chosen = self._game.value, self._games.load().current
        if game.table.setup == chosen or game.table.in_round or self._playback.busy:
            return False
        self._game.save(with_new_shoe(game, self._seeds(), chosen))
        self._skip_playback()
        return True

    def _follow(self) -> None:
        game = self._game.value
        self._coach_for(game.viewpoint, game.decisions, game.insurance)
        self._quiz.follow(viewpoint_at(game.last_table, game.seat))

    def _screen(self) -> SoloScreen:
        game, playback = self._game.value, self._playback
        landed, moving = (viewpoint_at(at, game.seat) for at in (playback.landed, playback.moving))
        own = self._seat_screen(landed, moving, dealing=playback.busy, turn=game.table)
        if game.shoe_is_spent and playback.landed is game.table:
            own = own._replace(last_shoe=viewpoint_at(game.last_table, game.seat).unseen)
        next_game = None if self.game.setup == game.table.setup else self.game.name
        return SoloScreen(own, self._quiz.check if own.settings.ask_count else None, next_game)
