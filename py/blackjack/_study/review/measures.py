"""What the sums mean: how accurate the play was, and how unusual the luck."""

from math import erfc, sqrt

from blackjack._study.review.grades import BLUNDER_FROM, WHOLE
from blackjack._study.review.summary import Frequency, Money, Moves

ROUND_DEVIATION = 1.1464
"""In bets, by the chart under the house rules. See tests/reference/README.md."""
LIKELY_DEVIATIONS = 1.645
"""Nine runs in ten stay this close to what is expected."""
FEWEST_HANDS = 10
"""Under this, results are too lumpy for a bell curve."""

_USUAL_DEVIATIONS = 2.576
"""99 in 100, so that five honest checks seldom raise an alarm between them."""


def accuracy(moves: Moves) -> float:
    """All of it with nothing lost, and half when the average move is a blunder."""
    return 1 / (1 + moves.lost / moves.made / BLUNDER_FROM)


def deviation(money: Money) -> float:
    """Of luck, in millionths."""
    return ROUND_DEVIATION * sqrt(money.squared_bets) * WHOLE


def share_going_worse(money: Money) -> float:
    """Of runs with these bets and these mistakes."""
    return erfc(-money.luck / max(deviation(money), 1) / sqrt(2)) / 2


def usual_range(frequency: Frequency) -> tuple[int, int]:
    """Counts are whole, and a rare event's run further up than a bell curve: hence the slack."""
    middle, reach = frequency.expected / WHOLE, _USUAL_DEVIATIONS * sqrt(frequency.variance / WHOLE)
    return max(round(middle - reach), 0), min(round(middle + reach + 0.5), frequency.chances)
