"""The chances of the dealer's final totals."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import perm

from blackjack._core.odds.dealer_hands import standing_hands
from blackjack._core.odds.draws import NOTHING, Draw, how_many
from blackjack._core.odds.lanes import Lanes, count_ways, unpack
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.totals import blackjack_partner

STANDING_TOTALS = range(17, 22)
STIFF = 16
"""Stands for any total under 17, since all of them win only when the dealer busts."""
_LONGEST_HAND = 16


class DealerOdds:
    """What standing is worth after each of the given draws from one shoe."""

    def __init__(
        self, shoe: Counts, draws: Sequence[Draw], ways: dict[tuple[int, int], Lanes]
    ) -> None:
        self._lane_of = {draw: lane for lane, draw in enumerate(draws)}
        self._losses = {
            points: [
                (size, unpack(lanes, len(draws)))
                for size, lanes in _losses_by_size(points, ways).items()
            ]
            for points in (STIFF, *STANDING_TOTALS)
        }
        self._cards = sum(shoe)

    def shortfall(self, points: int, draw: Draw, drawn: int) -> float:
        """How far standing falls short of a sure win, in bets: 2 for a loss, 1 for a tie.

        `drawn` is the number of cards in `draw`. A dealer's blackjack adds nothing.
        """
        lane, chance = self._lane_of[draw], _chance_of_one_way(self._cards - drawn)
        return sum([ways[lane] * chance[size] for size, ways in self._losses[max(points, STIFF)]])


@cache
def _chance_of_one_way(cards: int) -> list[float]:
    """For each number of cards, the chance of drawing just those from `cards` in one order."""
    return [1 / perm(cards, size) if size <= cards else 0.0 for size in range(_LONGEST_HAND + 1)]


def _losses_by_size(points: int, ways: dict[tuple[int, int], Lanes]) -> dict[int, Lanes]:
    losses: dict[int, Lanes] = defaultdict(int)
    for (total, size), lanes in ways.items():
        if total >= points:
            losses[size] += lanes if total == points else 2 * lanes
    return losses


def dealer_odds(
    up: int, shoe: Counts, draws: Sequence[Draw], hit_soft_17: bool
) -> Work[DealerOdds]:
    hands = yield from standing_hands(up, hit_soft_17)
    return DealerOdds(shoe, draws, (yield from count_ways(hands, shoe, draws)))


def no_blackjack(up: int, shoe: Counts, draw: Draw = NOTHING, drawn: int = 0) -> float:
    """The chance that the hole card, one of `shoe` less `draw`, makes no blackjack."""
    partner = blackjack_partner(up)
    if partner is None:
        return 1.0
    return 1 - (shoe[partner - 1] - how_many(draw, partner)) / (sum(shoe) - drawn)


def played_out(up: int, shoe: Counts, rules: Rules, draw: Draw = NOTHING, drawn: int = 0) -> float:
    """The chance that no peek ends the round before the player's turn."""
    return no_blackjack(up, shoe, draw, drawn) if rules.peek else 1.0


def final_totals(up: int, shoe: Counts, rules: Rules) -> Work[dict[int, float]]:
    """The chance of each of 17 to 21, given that any peek found nothing. The rest is a bust."""
    hands = yield from standing_hands(up, rules.hit_soft_17)
    ways = yield from count_ways(hands, shoe, [NOTHING])
    played = played_out(up, shoe, rules)
    chances = dict.fromkeys(STANDING_TOTALS, 0.0)
    chances[21] = played - no_blackjack(up, shoe)  # A blackjack, where there is no peek.
    for (total, size), count in ways.items():
        chances[total] += count / perm(sum(shoe), size) / played
    return chances
