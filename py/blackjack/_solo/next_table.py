"""The table at which the next hand is dealt: its game, its seats, its bets and its bankroll."""

from typing import NamedTuple

from blackjack._core.counting.plan import BettingPlan
from blackjack._core.rules.chips import CHIP, STARTING_CHIPS, Tenths
from blackjack._core.rules.setup import TableSetup
from blackjack._play.counter import others_at, table_for
from blackjack._play.solo_game.game import Game, PutBy, new_game
from blackjack._shell.settings import Settings
from blackjack._solo.planned_bets import plan_in_use


class NextTable(NamedTuple):
    chosen: TableSetup
    setup: TableSetup
    """The chosen game with its companions, and a plan's bets."""
    seats_after: int
    plan: BettingPlan | None
    plan_start: int
    """Which start of the plan has the bankroll, or 0 for the player's ordinary chips."""

    def is_dealt_in(self, game: Game) -> bool:
        start = game.put_by.plan_start if game.put_by else 0
        dealt = game.chosen, game.table.setup, game.seats_after, start
        return dealt == (self.chosen, self.setup, self.seats_after, self.plan_start)

    def game_after(self, game: Game, seed: bytes) -> Game:
        """A new shoe at this table, for the player of `game`."""
        chips, bought_in, put_by = self._bankroll_after(game)
        fresh = new_game(
            seed, chips, bought_in, self.setup, self.chosen, seats_after=self.seats_after
        )
        return fresh._replace(more_circles=game.more_circles, put_by=put_by)

    def _bankroll_after(self, game: Game) -> tuple[Tenths, Tenths, PutBy | None]:
        """The chips and the buy-in, and the ordinary bankroll if those are a plan's."""
        if not (self.plan and self.plan_start):
            return *game.ordinary_bankroll, None
        if game.put_by and game.put_by.plan_start == self.plan_start:
            return game.viewpoint.own.chips, game.viewpoint.own.bought_in, game.put_by
        chips = self.plan.bankroll * CHIP
        return chips, max(chips, STARTING_CHIPS), PutBy(*game.ordinary_bankroll, self.plan_start)


def next_table(settings: Settings, chosen: TableSetup) -> NextTable:
    """The table that the settings ask for."""
    plan = plan_in_use(settings, chosen)
    setup = table_for(chosen, plan, others_at(settings, plan), is_casino=settings.casino)
    seats_after = min(settings.seats_after, setup.seats - 1) if settings.casino else 0
    # A plan that an earlier release switched on has no starts, and so no bankroll.
    return NextTable(chosen, setup, seats_after, plan, settings.plan_starts if plan else 0)
