"""What one player's table and the friends' table share: the app deals, and chips are bet."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import Counts, full_shoe
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._play import intents
from blackjack._play.coach import ShoeState
from blackjack._play.controller import ScreenT, TableController, TablePorts
from blackjack._play.screen import AnalysedMove, DealtScreen, Situation
from blackjack._services.games.games import NamedGame
from blackjack._services.history.record import Decision, Insurance
from blackjack._shell.settings import CoachMode, CountMode


class DealtTable(TableController[ScreenT]):
    """Changes the settings, and makes the screen for the player's own seat from their viewpoint."""

    def __init__(self, ports: TablePorts, show: Callable[[ScreenT], None]) -> None:
        super().__init__(ports, show)
        stored = self._settings
        self._to_grade: Sequence[Decision] = ()
        self._insurance_to_grade: Insurance | None = None
        self._wants_hint = False
        self._hinted_hand: object = None
        on = self.handlers.on
        on(intents.HINT, self._ask_for_hint)
        on(intents.CHOOSE_BET, self._choose_bet)
        on(intents.COACH_MODE, lambda mode: stored.change(coach=mode))
        on(intents.COACH_BASIS, lambda basis: stored.change(basis=basis))
        on(intents.COUNT_MODE, self._choose_count_mode)
        on(intents.DEAL_PACE, lambda pace: stored.change(pace=pace))
        on(intents.SHOW_COUNT, lambda: stored.change(show_count=not stored.value.show_count))
        on(intents.SOUNDS, lambda: stored.change(sounds=not stored.value.sounds))
        on(intents.SHORTCUTS, lambda: stored.change(shortcuts=not stored.value.shortcuts))
        on(intents.INSURE, partial(self._insure, taken=True))
        on(intents.NO_INSURANCE, partial(self._insure, taken=False))
        for move, intent in intents.MOVES.items():
            on(intent, partial(self._move, move))

    @abstractmethod
    def _move(self, move: Move) -> None: ...

    @abstractmethod
    def _insure(self, *, taken: bool) -> None: ...

    def _named(self, table: TableSetup) -> NamedGame:
        return self._games.value.named(table)

    def _choose_count_mode(self, mode: CountMode) -> None:
        if mode is CountMode.ASKED:  # A table with no quiz goes on showing or hiding the count.
            self._settings.change(ask_count=True)
        else:
            self._settings.change(ask_count=False, show_count=mode is CountMode.SHOWN)

    def _ask_for_hint(self) -> None:
        """Has the hand in play advised to its end. Only the tables that offer it have a button."""
        self._wants_hint = not self._tap_is_stale

    def _choose_bet(self, amount: Tenths) -> None:
        self._keep_bet(amount)

    def _keep_bet(self, amount: Tenths) -> None:
        """Remembers the chip that the player has chosen for their next bet."""
        self._settings.change(bet=amount)

    def _bet_for(self, view: Viewpoint) -> Tenths:
        """The bet in play, or else the chosen chip, or the largest that the player can afford."""
        table, own = view.table, view.own
        if table.in_round and own.hands:
            return own.hands[0].bet
        return own.bet or table.setup.bet_up_to(min(self._settings_in_force.bet, own.chips))

    def _coach_for(
        self, view: Viewpoint, decisions: Sequence[Decision], insurance: Insurance | None = None
    ) -> None:
        mode = self._settings_in_force.coach
        is_off, wait = mode is CoachMode.OFF, view.table.wait
        hand = (wait.seat, wait.hand) if is_off and view.table.in_round else None
        self._hinted_hand = hand if self._wants_hint or hand == self._hinted_hand else None
        self._wants_hint = False
        self._to_grade = () if is_off else decisions
        self._insurance_to_grade = None if is_off else insurance
        in_play = None if is_off and not self._hinted_hand else view.position
        past = [made.position for made in self._to_grade]
        positions = [*past, in_play] if mode is CoachMode.GRADE else [in_play, *past]
        self._coach.follow(positions, _next_shoe(view), view.table.rules, self._basis)

    def _seat_screen(
        self, landed: Viewpoint, moving: Viewpoint, *, dealing: bool, turn: object
    ) -> DealtScreen:
        """The screen of the player's seat and coach.

        `turn` tells this turn from any other, and is None while no advice should show.
        """
        settings = self._settings_in_force
        has_hint = self._hinted_hand is not None
        is_asked = settings.coach is CoachMode.ADVISE or has_hint
        is_advising = is_asked and not dealing and turn is not None
        return DealtScreen(
            landed=landed,
            moving=moving,
            game_name=self._named(landed.table.setup).name,
            dealing=dealing,
            settings=settings,
            basis=self._basis,
            bet=self._bet_for(landed),
            advice=self._advice_to_show(landed.position, turn) if is_advising else None,
            graded=tuple(
                AnalysedMove(analysis, made.move)
                for made in self._to_grade
                if isinstance(analysis := self._coach.advice(made.position), Analysis)
            ),
            chart_move=self._chart_move_to_show(landed.position, turn) if is_advising else None,
            insured=self._insurance_to_grade,
            next_hand=self._coach.next_hand(_next_shoe(landed)),
            estimate=self._estimate(_unseen_at_next_deal(landed), landed.table.rules),
            panel=self._panel,
            has_hint=has_hint,
        )

    def _chart_move_to_show(self, position: Position | None, turn: object) -> Move | None:
        if move := self._coach.chart_move(position):
            self._advised_turn = turn
        return move

    def _look_up(self, view: Viewpoint, turn: object) -> Situation:
        """The situation for the chart. That gives the move away, so it counts as advised."""
        self._advised_turn = turn
        return Situation(self._named(view.table.setup), view.unseen, view.position)


def _unseen_at_next_deal(view: Viewpoint) -> Counts:
    return full_shoe(view.table.rules.decks) if view.table.cut_is_out else view.unseen


def _next_shoe(view: Viewpoint) -> ShoeState | None:
    return None if view.table.in_round else (view.unseen, view.table.rules)
