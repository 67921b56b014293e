"""The public check on a plan: a counter who plays it through the real table and dealer.

It takes only the list of indices from the plan. Its moves are the coach's, by the exact chart.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from math import hypot, inf, sqrt
from random import Random
from typing import NamedTuple

from blackjack._core.coach.viewpoint import counting_all
from blackjack._core.counting.outlook import AtCount
from blackjack._core.counting.plays import CountPlays, count_move
from blackjack._core.counting.ramp import Ramp, Seating
from blackjack._core.counting.systems import Count, count_of
from blackjack._core.dealer.shoe import SEED_BYTES, shuffled
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import hand_values, value_of
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, Rules, quoted
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.table import BETS, Seat, Table, new_table
from blackjack._core.rules.totals import hand_total, is_pair
from blackjack._library.counting import (
    HandsArgument,
    RampArgument,
    RampFigures,
    SystemArgument,
    read_counter,
    read_seating,
)
from blackjack._play.driver import NoBet, play_round

MOST_ROUNDS = 10**9

_DEEP_POCKETS = 10**12
_ALONE = Seating()


@dataclass(frozen=True, slots=True)
class Simulation(RampFigures):
    """What a plan won when it was played out, with standard errors, as `simulate` gives it.

    An error is infinite if too little was dealt to tell, as when every round had one result.
    """

    rounds: int
    win_rate_error: float
    deviation_error: float
    by_count_error: dict[int, float]
    """The standard error of each count's mean."""

    @property
    def n0_error(self) -> float:
        return self._error_of(self.n0)

    @property
    def score_error(self) -> float:
        return self._error_of(self.score)

    def _error_of(self, figure: float) -> float:
        if self.win_rate <= 0 or not self.deviation:
            return inf
        shares = (self.win_rate_error / self.win_rate, self.deviation_error / self.deviation)
        return 2 * figure * hypot(*shares)


class PlayedRound(NamedTuple):
    shoe: int
    at_count: int
    result: float
    """For a bet of one unit on each hand."""


class _Sums:
    def __init__(self) -> None:
        self.number, self.total, self.squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.number += 1
        self.total += value
        self.squares += value**2

    @property
    def mean(self) -> float:
        return self.total / self.number

    @property
    def variance(self) -> float:
        return max(self.squares / self.number - self.mean**2, 0.0)

    @property
    def error(self) -> float:
        return sqrt(self.variance / (self.number - 1)) if self.variance else inf


def simulate(
    *,
    rules: Rules = HOUSE_RULES,
    system: SystemArgument = "hi-lo",
    penetration: float = HOUSE_GAME.penetration,
    plays: int = 0,
    ramp: RampArgument = None,
    others: int = 0,
    hands: HandsArgument = None,
    rounds: int = 100_000,
    seed: int = 0,
) -> Simulation:
    """Plays so many rounds of a plan. The other arguments, and the errors, are `plan`'s.

    The same seed always gives the same figures.
    """
    if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
        raise ValueError(
            f"rounds must be a whole number from 1 to {MOST_ROUNDS:,}, not {quoted(rounds)}"
        )
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {quoted(seed)}")
    seating = read_seating(others, hands)
    setup, bets, known = read_counter(rules, system, penetration, plays, ramp, seating)
    return _summed(islice(rounds_played(setup, known, seed, seating), rounds), bets)


def rounds_played(
    setup: TableSetup, known: CountPlays, seed: int, seating: Seating = _ALONE
) -> Iterator[PlayedRound]:
    """Yields the count and the result of each round that a counter plays, shoe after shoe.

    Every round is played for the smallest bet, so one that is sat out still uses its cards.
    """
    random, seats = _random_for(seed), range(seating.others + seating.hands.most)
    start = new_table(setup._replace(seats=len(seats)), dict.fromkeys(seats, Seat(_DEEP_POCKETS)))
    counter = _Counter(setup, known, seating)
    by_the_chart = _Counter(setup, CountPlays(known.system), Seating(seating.others))
    own = seats[seating.others :]
    policies = {at: (counter if at in own else by_the_chart).choose for at in seats}
    for number in range(MOST_ROUNDS):
        shoe, table = shuffled(random.randbytes(SEED_BYTES), setup), start
        while table.wait.need is BETS:
            at_bet, table, won = table, play_round(table, shoe, policies), 0
            for at in own:
                won += table.seats[at].chips - at_bet.seats[at].chips
            yield PlayedRound(number, counter.count_at(at_bet), won / setup.bets[0])


class _Counter:
    """A player who counts every seat's cards. With no plays, they go by the chart.

    The coach is asked about each hand once, or once at each count if a play depends on that.
    """

    def __init__(self, setup: TableSetup, known: CountPlays, seating: Seating) -> None:
        self._known, self._seating = known, seating
        system, size = known.system, setup.shoe_size
        start = system.start(setup.rules.decks)
        self._count = cache(lambda tally, seen: Count(system, start + tally, size - seen).whole)
        self._bet = cache(lambda seat: BetPlaced(seat, setup.bets[0]))
        self._moves: dict[Hashable, Moved] = {}

    def choose(self, table: Table, seat: int) -> Event | NoBet:
        if table.wait.need is BETS:
            others, hands = self._seating
            is_played = seat <= others or seat - others < hands.at(self.count_at(table))
            return self._bet(seat) if is_played else NoBet.SITS_OUT
        if moves := table.moves_for(seat):
            return self._move(table, seat, moves)
        count = count_of(counting_all(table, seat).unseen, table.rules.decks, self._known.system)
        return InsuranceAnswered(seat, self._known.insures_at(count))

    def count_at(self, table: Table) -> int:
        """The count that bets and plays go by."""
        system = self._known.system
        tally, seen = system.sum_of(table.dealer_shown), sum(table.dealer_shown)
        for seat in table.seats:
            tally += system.sum_of(seat.shown)
            seen += sum(seat.shown)
        return self._count(tally, seen)

    def _move(self, table: Table, seat: int, moves: tuple[Move, ...]) -> Moved:
        hands = table.seats[seat].hands
        cards, up = hands[table.wait.hand].cards, value_of(table.dealer[0])
        # This is all that the chart and the plays know of a hand.
        shape = (hand_total(cards), len(cards) == 2, is_pair(hand_values(cards)))
        at_any_count = (seat, shape, len(hands), up, moves)
        if moved := self._moves.get(at_any_count):
            return moved
        at_this_count = (at_any_count, self.count_at(table))
        if moved := self._moves.get(at_this_count):
            return moved
        position = counting_all(table, seat).position
        assert position
        move, play = finish(count_move(position, self._known))
        moved = self._moves[at_this_count if play else at_any_count] = Moved(seat, move)
        return moved


def _random_for(seed: int) -> Random:
    """A generator that no other seed gives. `Random` takes -2 and 2**32 + 2 both for 2."""
    return Random(seed if 0 <= seed < 2**32 else hex(seed))


def _summed(played: Iterator[PlayedRound], ramp: Ramp) -> Simulation:
    results, counts = _Sums(), defaultdict[int, _Sums](_Sums)
    shoes, bet_at = _ShoeSquares(), cache(ramp.bet_at)
    for shoe, count, result in played:
        results.add(won := bet_at(count) * result)
        counts[count].add(result)
        shoes.add(shoe, won**2)
    deviation, by_count = sqrt(results.variance), dict(sorted(counts.items()))
    return Simulation(
        win_rate=results.mean,
        deviation=deviation,
        by_count={
            n: AtCount(at.number / results.number, at.mean, at.variance)
            for n, at in by_count.items()
        },
        rounds=results.number,
        win_rate_error=results.error,
        deviation_error=shoes.error() / (2 * deviation) if deviation else inf,
        by_count_error={count: at.error for count, at in by_count.items()},
    )


class _ShoeSquares:
    """Sums the squared results shoe by shoe, to give the error of their mean.

    Large bets come in runs, so that error can't be measured round by round.
    """

    def __init__(self) -> None:
        self._shoe, self._rounds, self._square = 0, 0, 0.0
        self._squares, self._lengths, self._products = _Sums(), _Sums(), 0.0

    def add(self, shoe: int, square: float) -> None:
        if shoe != self._shoe:
            self._squares.add(self._square)
            self._lengths.add(self._rounds)
            self._products += self._square * self._rounds
            self._shoe, self._rounds, self._square = shoe, 0, 0.0
        self._rounds += 1
        self._square += square

    def error(self) -> float:
        squares, lengths = self._squares, self._lengths
        if squares.number < 2:
            return inf
        ratio = squares.total / lengths.total
        scatter = squares.squares - 2 * ratio * self._products + ratio**2 * lengths.squares
        return sqrt(max(scatter, 0.0)) / lengths.total
