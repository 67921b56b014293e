"""Playing by the chart through the real table and dealer, against figures known elsewhere."""

from collections import Counter
from itertools import islice
from math import hypot, sqrt
from typing import NamedTuple

from blackjack._core.counting.plays import CountPlays
from blackjack._core.counting.systems import HI_LO
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._simulation import rounds_played

STANDARD_ERRORS_ALLOWED = 3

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


def simulate(rounds: int, seed: int, setup: TableSetup = HOUSE_GAME) -> Counter[float]:
    """How often each net result came up, in bets."""
    played = rounds_played(setup, CountPlays(HI_LO), seed)
    return Counter(one.result for one in islice(played, rounds))


def compare_edge(name: str, results: Counter[float], value: float, error: float = 0) -> Comparison:
    """Compares the simulated mean result with `value`.

    `error` is the standard error of `value`, if that was simulated too.
    """
    rounds = results.total()
    mean = sum(net * count for net, count in results.items()) / rounds
    variance = sum((net - mean) ** 2 * count for net, count in results.items()) / rounds
    return Comparison(name, mean, value, hypot(sqrt(variance / rounds), error))


def compare(results: Counter[float]) -> list[Comparison]:
    """Compares the simulated edge and rates with those known for the house game."""
    rounds, comparisons = results.total(), [compare_edge("edge", results, _EDGE, _EDGE_ERROR)]
    for name, (sign, rate) in _RATES.items():
        seen = sum(count for net, count in results.items() if (net > 0) - (net < 0) == sign)
        comparisons.append(Comparison(name, seen / rounds, rate, sqrt(rate * (1 - rate) / rounds)))
    return comparisons
