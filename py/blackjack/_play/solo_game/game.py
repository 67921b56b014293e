"""A solo game: the current shoe, and all that has happened since it was shuffled."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.coach.viewpoint import Viewpoint, counting_all
from blackjack._core.dealer.shoe import Shoe, shuffled
from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import Card
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved, Signal
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import HOUSE_GAME, MOST_CIRCLES, TableSetup
from blackjack._core.rules.table import Need, Seat, Table, new_table
from blackjack._play.circles import circles_paid_for
from blackjack._play.driver import NoBet, Policy, bot, drive
from blackjack._play.playback import CARD_SECONDS, SLOWNESS, seconds_for
from blackjack._services.history.record import (
    Chooser,
    Decision,
    Help,
    Insurance,
    Mode,
    RoundRecord,
    layout_at,
)
from blackjack._shell.settings import DealPace

ChooseMove = Callable[[Position], Move]

_COMPANION = Seat(chips=10**7)
"""No shoe is long enough for a companion to run short."""


class PutBy(NamedTuple):
    """The ordinary bankroll, while the player has a plan's."""

    chips: Tenths
    bought_in: Tenths
    plan_start: int
    """The settings' `plan_starts` when the plan's bankroll was taken."""


class Game(NamedTuple):
    seed: bytes
    shoe: Shoe
    seat: int
    """The first of the player's seats. They have one for each betting circle."""
    chosen: TableSetup
    """The game as the player chose it. The table's own adds any companions, and a plan's bets."""
    start: Table
    """The table as it stood before this shoe's first event."""
    table: Table
    round_start: Table
    """The table as it stood before the latest round's bet."""
    last_table: Table
    """The same as `table`, except that a shuffle leaves it as it was."""
    events: tuple[Event, ...] = ()
    first_bet_at: int = 0
    """Where the latest round begins in `events`."""
    decisions: tuple[Decision, ...] = ()
    """The decisions of the latest round."""
    insurances: tuple[tuple[int, Insurance], ...] = ()
    """The latest round's choices on insurance, each after its seat."""
    more_circles: tuple[int, ...] = ()
    """The circles that the player bets on besides their first, which is number 0."""
    put_by: PutBy | None = None

    @property
    def seats_after(self) -> int:
        """How many companions play after the player."""
        return self.table.setup.seats - 1 - self.seat

    @property
    def ordinary_bankroll(self) -> tuple[Tenths, Tenths]:
        """The chips that the player has without a plan, and what they have bought in."""
        own = self.put_by or self.viewpoint.own
        return own.chips, own.bought_in

    @property
    def insurance(self) -> Insurance | None:
        """The latest round's last choice on insurance."""
        return self.insurances[-1][1] if self.insurances else None

    @property
    def viewpoint(self) -> Viewpoint:
        return counting_all(self.table, self.seat)

    @property
    def shoe_is_spent(self) -> bool:
        """Whether a shuffle has been announced. The last round stays on view until the next tap."""
        return self.events[-1:] == (Signal.SHUFFLED,)

    def bet_of(self, amount: Tenths) -> BetPlaced:
        """The event that begins a round. If the player sits out, with 0, a companion bets."""
        if amount:
            return BetPlaced(self.seat, amount)
        return BetPlaced(0 if self.seat else MOST_CIRCLES, self.table.setup.bets[0])

    def takes_bet(self, amount: Tenths) -> bool:
        setup = self.table.setup
        return amount in setup.bets if amount else setup.seats > 1

    def with_circle(self, circle: int, *, is_bet_on: bool) -> "Game":
        others = {*self.more_circles} - {circle}
        return self._replace(more_circles=tuple(sorted(others | {circle} if is_bet_on else others)))

    def is_own(self, seat: int) -> bool:
        return seat in self.table.seats_of(self.seat)


def new_game(
    seed: bytes,
    chips: Tenths = STARTING_CHIPS,
    bought_in: Tenths = STARTING_CHIPS,
    setup: TableSetup = HOUSE_GAME,
    chosen: TableSetup | None = None,
    *,
    seats_after: int = 0,
) -> Game:
    """By default the player is the last to play, and so sees the most cards."""
    seat = setup.seats - 1 - seats_after
    own = (Seat(chips, bought_in),) * MOST_CIRCLES
    seats = (_COMPANION,) * seat + own + (_COMPANION,) * seats_after
    table = Table(setup, seats, one_bankroll=tuple(range(seat, seat + MOST_CIRCLES)))
    chosen = chosen or setup._replace(seats=1)
    return Game(seed, shuffled(seed, setup), seat, chosen, table, table, table, table)


def stacked_game(setup: TableSetup, cards: tuple[Card, ...] = ()) -> Game:
    """A game for a lone player that deals these cards in order. It can't be saved."""
    table = new_table(setup, {0: Seat()})
    return Game(b"", Shoe(cards), 0, setup, table, table, table, table)


NO_GAME = stacked_game(HOUSE_GAME)
"""An empty table, for a policy that has nothing to deal."""


def with_new_shoe(game: Game, seed: bytes) -> Game:
    own, setup, after = game.viewpoint.own, game.table.setup, game.seats_after
    fresh = new_game(seed, own.chips, own.bought_in, setup, game.chosen, seats_after=after)
    return fresh._replace(more_circles=game.more_circles, put_by=game.put_by)


def by_the_chart(position: Position, book: RuleBook | None = None) -> Move:
    """The chart's move. The game's rules to remember give it at once, if they are known."""
    move = book.move_at(position) if book else None
    return move or finish(chart_move(position))


def play(
    game: Game,
    choice: Event,
    shown: Help,
    choose: ChooseMove = by_the_chart,
    *,
    timed_out: bool = False,
) -> list[Game]:
    """The game after the player's choice, and after each thing that the others then do.

    `choose` makes the companions' moves. The player's bet goes on each of their circles.
    """
    view, choices = game.viewpoint, [choice]
    if isinstance(choice, BetPlaced):
        game = game._replace(round_start=game.table, first_bet_at=len(game.events))
        game = game._replace(decisions=(), insurances=())
        if choice.seat == game.seat:
            circles = circles_paid_for(game.more_circles, choice.amount, view.own.chips)
            choices += [BetPlaced(game.seat + circle, choice.amount) for circle in circles]
    elif isinstance(choice, InsuranceAnswered) and view.own.can_pay_insurance:
        chooser = Chooser.ADVISED if shown.advice else Chooser.UNAIDED
        chooser = Chooser.CLOCK if timed_out else chooser
        answer = choice.seat, Insurance(view.unseen, choice.taken, chooser)
        game = game._replace(insurances=(*game.insurances, answer))
    elif isinstance(choice, Moved) and (position := view.position):
        decision = Decision(position, choice.move, shown, view.own.chips, timed_out=timed_out)
        game = game._replace(decisions=(*game.decisions, decision))
    steps = []
    for before, event, after in drive(game.table, game.shoe, _policies(game, choices, choose)):
        last_table = before if event is Signal.SHUFFLED else after
        game = game._replace(events=(*game.events, event), table=after, last_table=last_table)
        steps.append(game)
    return steps


def _policies(game: Game, made: list[Event], choose: ChooseMove) -> dict[int, Policy[Event]]:
    """Each seat's policy. The companions bet only once the player's choice has begun a round."""
    choices, by_chart = iter(made), bot(choose)

    def player(table: Table, _seat: int) -> Event | NoBet | None:
        return next(choices, NoBet.SITS_OUT if table.has_bets else None)

    def companion(table: Table, at: int) -> Event | NoBet | None:
        return by_chart(table, at) if table.in_round or table.has_bets else None

    others = (at for at in range(len(game.table.seats)) if not game.is_own(at))
    own = game.table.seats_of(game.seat)
    return {**dict.fromkeys(own, player), **dict.fromkeys(others, companion)}


def paced(before: Game, steps: list[Game], pace: DealPace) -> Iterator[tuple[float, Table]]:
    """Each table to show, with its seconds. A companion takes a moment over a move."""
    for last, step in pairwise([before, *steps]):
        event = step.events[-1]
        if isinstance(event, Moved | InsuranceAnswered) and not step.is_own(event.seat):
            # A split lands at once, since the views pair each moving hand with a landed one.
            is_split = isinstance(event, Moved) and event.move is Move.SPLIT
            pauses = last.table.wait.need is Need.MOVE and not is_split
            yield CARD_SECONDS * SLOWNESS[pace] * pauses, step.table
        else:
            yield seconds_for(event, last.table, pace), step.table


def round_records(game: Game, now: float) -> list[RoundRecord]:
    """A record for each circle of the round just finished, or one if the player sat it out."""
    return [round_record(game, now, seat) for seat in game.viewpoint.seats_played or [game.seat]]


def round_record(game: Game, now: float, seat: int | None = None) -> RoundRecord:
    """The record of one of the player's seats in the round just finished: by default, the first."""
    seat = game.seat if seat is None else seat
    table, before = game.table, counting_all(game.round_start, game.seat)
    own, played = table.seats[seat], game.viewpoint.seats_played
    events = tuple(e for e in game.events[game.first_bet_at :] if e is not Signal.SHUFFLED)
    movers = (e.seat for e in events if isinstance(e, Moved) and game.is_own(e.seat))
    bettors = (e.seat for e in events if isinstance(e, BetPlaced))
    round_id = f"{sha256(game.seed).hexdigest()[:16]}-{game.round_start.dealt:03}"
    return RoundRecord(
        round_id if seat == game.seat else f"{round_id}-{list(played).index(seat) + 1}",
        round(now * 1000),
        Mode.SOLO,
        table.setup._replace(seats=max([table.setup.seats, *(at + 1 for at in bettors)])),
        own.hands[0].bet if own.hands else 0,
        net=own.net_against(table.dealer_values, table.rules),
        unseen=before.unseen,
        decisions=tuple(one for one, by in zip(game.decisions, movers, strict=True) if by == seat),
        end=layout_at(table, seat),
        insurance=dict(game.insurances).get(seat),
        seat=seat,
        chips=before.own.chips,
        events=events,
        own_seats=tuple(played) if len(played) > 1 else (),
    )
