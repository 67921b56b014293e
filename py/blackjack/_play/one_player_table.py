"""The controller of every table that one player plays on this device.

A tap is played out and kept at once, and then shown a card at a time. The controller takes the
taps, refuses those made while cards fall, plays the dealer and any companions, and runs the coach.

A subclass is a policy, such as the solo table, a lesson or the test shoe. It says:

- What is dealt: `_game` is the game, `_go_on` deals its next hand with `_play`, and `_catch_up`
  follows what other tabs have saved.
- What is marked: `_mark` is given each of the player's choices, and may refuse it.
- What is shown: `_settings_in_force` can overrule the player's, to turn off the coach or the count,
  and `_screen_with` adds the policy's own part of the screen. `_is_casino` turns on casino
  conditions.
"""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.coach.basis import Basis
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.coach.viewpoint import Viewpoint, counting_all, seat_on_turn
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import Choice, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup, is_possible_bet
from blackjack._core.rules.table import Table
from blackjack._play import intents
from blackjack._play.controller import ScreenT, TablePorts
from blackjack._play.dealer_clock import (
    SECONDS_OF_WARNING,
    DealerClock,
    seconds_allowed,
    silent_answer,
)
from blackjack._play.dealt_table import DealtTable
from blackjack._play.pages import Shown
from blackjack._play.playback import Playback
from blackjack._play.screen import Casino, DealtScreen, Situation
from blackjack._play.solo_game.game import Game, by_the_chart, paced, play, with_new_shoe
from blackjack._services.games.games import NamedGame
from blackjack._services.history.record import Help, Insurance
from blackjack._shell.settings import CoachMode, CountMode


class PlayedChoice(NamedTuple):
    """One of the player's choices, with the game before it and after all that it led to."""

    before: Game
    """It has the new shoe, if the last one was spent."""
    choice: Choice
    after: Game


class OnePlayerTable(DealtTable[ScreenT]):
    def __init__(
        self, ports: TablePorts, show: Callable[[ScreenT], None], seeds: Callable[[], bytes]
    ) -> None:
        """`seeds` gives the seed of each new shoe."""
        super().__init__(ports, show)
        self._seeds = seeds
        self._playback = Playback(Table(), ports.clock, self._render)
        self.handlers.on(intents.DEAL, self._press_main_button)
        self.handlers.on(intents.CARRY_ON, self._skip_playback)
        self.handlers.on(intents.ADD_CHIP, self._add_chip)
        self._is_in_view = False
        self._dealer = DealerClock(ports.clock, ports.is_watched or (lambda: False), self._on_tick)
        self._too_slow_at: Table | None = None
        """The table that followed the latest answer that the dealer gave for the player."""
        self._swept: object = None
        """The dealer's hand of the latest round to be swept away."""

    @property
    @abstractmethod
    def _game(self) -> Game:
        """The game as it now stands, which is ahead of the screen while cards fall."""

    @abstractmethod
    def _go_on(self) -> None:
        """Does what the main button says between hands, which is usually to deal."""

    @abstractmethod
    def _mark(self, played: PlayedChoice) -> bool:
        """Marks a choice and keeps the game after it, or returns False to refuse the choice."""

    @abstractmethod
    def _screen_with(self, own: DealtScreen) -> ScreenT:
        """The whole screen, given the player's seat and coach."""

    @property
    def game(self) -> NamedGame:
        return self._named(self._game_in_play)

    def visit(self, fragment: str) -> bool:
        self._is_in_view = True
        return super().visit(fragment)

    def leave(self) -> None:
        self._is_in_view = False
        self._time_the_player()

    def look_up(self) -> Situation:
        return self._look_up(self._view, turn=self._view.table)

    @property
    def _game_in_play(self) -> TableSetup:
        return self._game.chosen

    def _named(self, table: TableSetup) -> NamedGame:
        """The game as the player chose it, since a plan can give the table other bets."""
        return super()._named(self._game_in_play)

    @property
    def _view(self) -> Viewpoint:
        return self._game.viewpoint

    @property
    def _seat_on_turn(self) -> int:
        return seat_on_turn(self._game.table, self._game.seat)

    @property
    def _may_play(self) -> bool:
        """Whether a tap counts. One made while cards fall would act on cards not yet seen."""
        return not self._tap_is_stale and not self._playback.busy

    @property
    def _may_go_on(self) -> bool:
        return self._may_play and not self._view.table.in_round

    def _press_main_button(self) -> None:
        if self._may_go_on:
            self._go_on()

    def _choose_bet(self, amount: Tenths) -> None:
        is_betting = not self._playback.busy and not self._view.table.in_round
        if is_betting and amount <= self._view.own.chips:
            self._keep_bet(amount)

    def _add_chip(self, value: Tenths) -> None:
        amount = self._bet_for(self._view) + value
        if self._is_casino and is_possible_bet(value) and amount <= self._view.table.setup.bets[-1]:
            self._choose_bet(amount)

    def _move(self, move: Move) -> None:
        if self._may_play and move in self._view.moves:
            self._play(Moved(self._seat_on_turn, move))

    def _insure(self, *, taken: bool) -> None:
        if self._may_play and self._view.may_answer_insurance(taken=taken):
            self._play(InsuranceAnswered(self._seat_on_turn, taken))

    def _play(self, choice: Choice, *, timed_out: bool = False) -> None:
        """Plays on from a choice until the player's next one, and shows it if the policy agrees."""
        before, shown = self._game, self._help_with(choice)
        if before.shoe_is_spent:
            before = with_new_shoe(before, self._seeds())
        has_companions = before.table.setup.seats > 1
        book = self._rule_book(before.table.rules, self._render) if has_companions else None
        steps = play(before, choice, shown, partial(by_the_chart, book=book), timed_out=timed_out)
        if self._mark(PlayedChoice(before, choice, steps[-1])):
            self._playback.jump_to(before.table)
            self._playback.add(paced(before, steps, self._settings_in_force.pace))

    # Casino conditions.

    @property
    def _is_casino(self) -> bool:
        return False

    @property
    def _is_swept(self) -> bool:
        return self._swept is self._game.table.dealer

    def _time_the_player(self) -> None:
        """Runs the dealer's clock while cards lie still on a table that is in view."""
        table = self._game.table
        is_timed = self._is_casino and self._is_in_view and self._ports.is_watched
        is_waiting = is_timed and table.dealer and not (self._playback.busy or self._is_swept)
        seconds = seconds_allowed(table, self._settings_in_force.pace)
        self._dealer.wait_at(table if is_waiting else None, seconds)

    def _on_tick(self) -> None:
        if self._dealer.seconds_left == 0 and not self._game.table.in_round:
            self._swept = self._game.table.dealer
        elif self._dealer.seconds_left == 0:
            self._before_tap()
            if self._may_play:
                self._play(silent_answer(self._seat_on_turn, self._view.moves), timed_out=True)
                self._too_slow_at = self._game.table
            self._follow()
        self._render()

    def _casino_screen(self) -> Casino:
        table, left = self._game.table, self._dealer.seconds_left
        return Casino(
            is_hurried=table.in_round and left is not None and left <= SECONDS_OF_WARNING,
            was_too_slow=self._too_slow_at is table,
            is_swept=self._is_swept,
        )

    def _render(self) -> None:
        self._time_the_player()
        super()._render()

    def _help_with(self, choice: Choice) -> Help:
        """The help that the player had on the screen when they made a choice."""
        settings = self._settings_in_force
        is_advised = self._advised_turn is self._game.table
        if isinstance(choice, InsuranceAnswered):  # Its advice needs no working out.
            is_advised = settings.coach is CoachMode.ADVISE
        return Help(advice=is_advised, count=settings.count_mode is CountMode.SHOWN)

    def _skip_playback(self) -> None:
        self._playback.jump_to(self._game.table)

    def _follow(self) -> None:
        game = self._game
        self._coach_for(game.viewpoint, game.decisions, self._insurance_to_discuss)

    @property
    def _insurance_to_discuss(self) -> Insurance | None:
        """The round's choice on insurance. Of several, it is a wrong one if there is any."""
        game, basis = self._game, self._basis
        if len(game.insurances) > 1 and basis is not Basis.COUNT:
            for _, answer in game.insurances:
                advice = InsuranceAdvice(answer.unseen, game.table.rules.decks, basis)
                if answer.taken != advice.takes:
                    return answer
        return game.insurance

    def _screen(self) -> ScreenT:
        game, playback = self._game, self._playback
        landed = counting_all(playback.landed, game.seat)
        moving = counting_all(playback.moving, game.seat)
        own = self._seat_screen(landed, moving, dealing=playback.busy, turn=game.table)
        if game.shoe_is_spent and playback.landed is game.table:
            own = own._replace(last_shoe=counting_all(game.last_table, game.seat).unseen)
        return self._screen_with(
            own._replace(casino=self._casino_screen()) if self._is_casino else own
        )


def as_shown(screen: Any, regions: Callable[[Any], dict[str, str]]) -> Shown:
    """A policy's screen as the router takes it. Its `own` is what `_screen_with` was given."""
    own: DealtScreen = screen.own
    if own.loading:
        return Shown(screen, partial(regions, screen))
    return Shown(screen, partial(regions, screen), own, has_seats=own.table.setup.seats > 1)
