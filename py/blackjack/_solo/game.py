"""A solo game: the current shoe, and all that has happened since it was shuffled."""

from hashlib import sha256
from typing import NamedTuple

from blackjack._core.coach.viewpoint import Viewpoint, viewpoint_at
from blackjack._core.dealer.shoe import Shoe, shuffled
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved, Signal
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.table import Seat, Table, new_table
from blackjack._play.driver import drive, person
from blackjack._play.history.record import (
    Chooser,
    Decision,
    Help,
    Insurance,
    Mode,
    RoundRecord,
    layout_at,
)


class Game(NamedTuple):
    seed: bytes
    shoe: Shoe
    seat: int
    start: Table
    """The table as it stood before this shoe's first event."""
    table: Table
    round_start: Table
    """The table as it stood before the latest round's bet."""
    last_table: Table
    """The same as `table`, except that a shuffle leaves it as it was."""
    events: tuple[Event, ...] = ()
    decisions: tuple[Decision, ...] = ()
    """The decisions of the latest round."""
    insurance: Insurance | None = None
    """The latest round's choice on insurance."""

    @property
    def viewpoint(self) -> Viewpoint:
        return viewpoint_at(self.table, self.seat)

    @property
    def shoe_is_spent(self) -> bool:
        """Whether a shuffle has been announced. The last round stays on view until the next tap."""
        return self.events[-1:] == (Signal.SHUFFLED,)


def new_game(
    seed: bytes,
    chips: Tenths = STARTING_CHIPS,
    bought_in: Tenths = STARTING_CHIPS,
    setup: TableSetup = HOUSE_GAME,
) -> Game:
    seat = setup.seats - 1  # The last to play sees the most cards.
    table = new_table(setup, {seat: Seat(chips, bought_in)})
    return Game(seed, shuffled(seed, setup), seat, table, table, table, table)


def with_new_shoe(game: Game, seed: bytes, setup: TableSetup | None = None) -> Game:
    own = game.viewpoint.own
    return new_game(seed, own.chips, own.bought_in, setup or game.table.setup)


def play(game: Game, choice: Event, shown: Help) -> list[Game]:
    """The game after the player's choice, and after each thing that the dealer then does."""
    view = game.viewpoint
    if isinstance(choice, BetPlaced):
        game = game._replace(round_start=game.table, decisions=(), insurance=None)
    elif isinstance(choice, InsuranceAnswered) and view.own.can_pay_insurance:
        chooser = Chooser.ADVISED if shown.advice else Chooser.UNAIDED
        game = game._replace(insurance=Insurance(view.unseen, choice.taken, chooser))
    elif isinstance(choice, Moved) and (position := view.position):
        decision = Decision(position, choice.move, shown, view.own.chips)
        game = game._replace(decisions=(*game.decisions, decision))
    steps = []
    for before, event, after in drive(game.table, game.shoe, {game.seat: person(choice)}):
        last_table = before if event is Signal.SHUFFLED else after
        game = game._replace(events=(*game.events, event), table=after, last_table=last_table)
        steps.append(game)
    return steps


def round_record(game: Game, now: float) -> RoundRecord:
    """The record of the round that `game` has just finished."""
    before, own = viewpoint_at(game.round_start, game.seat), game.viewpoint.own
    round_id = f"{sha256(game.seed).hexdigest()[:16]}-{game.round_start.dealt:03}"
    bet_at = max(at for at, event in enumerate(game.events) if isinstance(event, BetPlaced))
    return RoundRecord(
        *(round_id, round(now * 1000), Mode.SOLO, game.table.setup, own.hands[0].bet),
        net=own.chips - before.own.chips,
        unseen=before.unseen,
        decisions=game.decisions,
        end=layout_at(game.table, game.seat),
        insurance=game.insurance,
        seat=game.seat,
        chips=before.own.chips,
        events=tuple(event for event in game.events[bet_at:] if event is not Signal.SHUFFLED),
    )
