"""A solo game: the current shoe, and all that has happened since it was shuffled."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from blackjack._app.screen import SEAT
from blackjack._coach.knowledge import position_of
from blackjack._dealer.dealing import deal_on
from blackjack._dealer.shoe import Shoe, shuffled
from blackjack._odds.position import Position
from blackjack._rules.chips import STARTING_CHIPS, Tenths
from blackjack._rules.events import BetPlaced, Event, Moved, Signal
from blackjack._rules.play import apply
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Need, Seat, Table


@dataclass(frozen=True, slots=True)
class Help:
    """What the player had been shown for a move."""

    advice: bool
    count: bool


class Decision(NamedTuple):
    position: Position
    chips: Tenths
    move: Move
    help: Help


class Game(NamedTuple):
    seed: bytes
    shoe: Shoe
    start: Table
    """The table as it stood before this shoe's first event."""
    events: tuple[Event, ...]
    table: Table
    round_start: Table
    """The table as it stood before the latest round's bet."""
    decisions: tuple[Decision, ...]
    """The latest round's."""
    last_table: Table
    """The same as `table`, except that a shuffle leaves it as it was."""

    @property
    def shoe_is_spent(self) -> bool:
        """The shuffle is announced, but the last round stays on view until the player acts."""
        return self.events[-1:] == (Signal.SHUFFLED,)


def new_game(
    seed: bytes, chips: Tenths = STARTING_CHIPS, bought_in: Tenths = STARTING_CHIPS
) -> Game:
    table = Table(seats=(Seat(chips, bought_in),))
    return Game(seed, shuffled(seed, table.rules.decks), table, (), table, table, (), table)


def with_new_shoe(game: Game, seed: bytes) -> Game:
    seat = game.table.seats[SEAT]
    return new_game(seed, seat.chips, seat.bought_in)


def play(game: Game, choice: Event, shown: Help) -> list[Game]:
    """The game after the player's choice, and after each thing that the dealer then does."""
    if isinstance(choice, BetPlaced):
        game = game._replace(round_start=game.table, decisions=())
    elif isinstance(choice, Moved) and (position := position_of(game.table, SEAT)):
        decision = Decision(position, game.table.seats[SEAT].chips, choice.move, shown)
        game = game._replace(decisions=(*game.decisions, decision))
    steps = []
    for event, table in _consequences(game, choice):
        last_table = game.table if event is Signal.SHUFFLED else table
        game = game._replace(events=(*game.events, event), table=table, last_table=last_table)
        steps.append(game)
    return steps


def _consequences(game: Game, choice: Event) -> Iterator[tuple[Event, Table]]:
    table = apply(game.table, choice)
    yield choice, table
    if isinstance(choice, BetPlaced):
        table = apply(table, Signal.BETS_CLOSED)
        yield Signal.BETS_CLOSED, table
    dealt = list(deal_on(table, game.shoe))
    yield from dealt
    if dealt and dealt[-1][1].wait.need is Need.SHUFFLE:
        yield Signal.SHUFFLED, apply(dealt[-1][1], Signal.SHUFFLED)
