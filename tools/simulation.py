"""Playing by the chart through the real table and dealer, against figures known elsewhere."""

from collections import Counter
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from blackjack._coach.knowledge import position_of
from blackjack._dealer.dealing import answer
from blackjack._dealer.shoe import SEED_BYTES, Shoe, shuffled
from blackjack._odds.chart import chart_move
from blackjack._odds.work import finish
from blackjack._rules.chips import BETS
from blackjack._rules.events import BetPlaced, Moved, Signal
from blackjack._rules.play import apply, replay
from blackjack._rules.table import Need, Seat, Table

STANDARD_ERRORS_ALLOWED = 3

_BET = BETS[0]
_DEEP_POCKETS = 10**12

# See tests/reference/README.md. The edge is for a cut at 234 cards; the rates are for a full shoe.
_EDGE, _EDGE_ERROR = -0.00487, 0.00004
_RATES = {"win": (1, 0.4334), "tie": (0, 0.0879), "lose": (-1, 0.4787)}


class Comparison(NamedTuple):
    name: str
    measured: float
    reference: float
    error: float

    @property
    def agrees(self) -> bool:
        return abs(self.measured - self.reference) <= STANDARD_ERRORS_ALLOWED * self.error


def simulate(rounds: int, seed: int) -> Counter[float]:
    """How often each net result came up, in bets."""
    random = Random(seed)
    table = Table(seats=(Seat(_DEEP_POCKETS),))
    shoe = shuffled(random.randbytes(SEED_BYTES), table.rules.decks)
    results: Counter[float] = Counter()
    for _ in range(rounds):
        if table.wait.need is Need.SHUFFLE:
            table = apply(table, Signal.SHUFFLED)
            shoe = shuffled(random.randbytes(SEED_BYTES), table.rules.decks)
        before = table.seats[0].chips
        table = _play_round(table, shoe)
        results[(table.seats[0].chips - before) / _BET] += 1
    return results


def _play_round(table: Table, shoe: Shoe) -> Table:
    table = replay(table, [BetPlaced(0, _BET), Signal.BETS_CLOSED])
    while True:
        if event := answer(table, shoe):
            table = apply(table, event)
        elif position := position_of(table, 0):
            table = apply(table, Moved(0, finish(chart_move(position))))
        else:
            return table


def compare(results: Counter[float]) -> list[Comparison]:
    rounds = results.total()
    mean = sum(net * count for net, count in results.items()) / rounds
    variance = sum((net - mean) ** 2 * count for net, count in results.items()) / rounds
    comparisons = [Comparison("edge", mean, _EDGE, hypot(sqrt(variance / rounds), _EDGE_ERROR))]
    for name, (sign, rate) in _RATES.items():
        seen = sum(count for net, count in results.items() if (net > 0) - (net < 0) == sign)
        comparisons.append(Comparison(name, seen / rounds, rate, sqrt(rate * (1 - rate) / rounds)))
    return comparisons
