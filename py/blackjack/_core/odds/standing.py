"""What standing brings back, for many hands at once.

A hand's *return* is the bets that come back: 2 for a win, 1 for a tie, and nothing if it loses or
the dealer has blackjack. Every return here is *weighted*: it is multiplied by the chance of drawing
the hand's cards, in one order. The weighted return of taking a card is then just the sum of those
of the hands that it can make, with no chances to work out on the way.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain
from operator import itemgetter, mul

from blackjack._core.odds.chances import Chances, chance_of_one_dealer_hand
from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.dealer_hands import standing_hands
from blackjack._core.odds.draws import SIZE_SHIFT, Draw, size_of
from blackjack._core.odds.lanes import LaneLayout, Lanes, count_ways, lay_out
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.totals import blackjack_partner

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(p: Iterable[float], q: Iterable[float]) -> float:
        total: float = sum(map(mul, p, q))
        return total


Score = float
"""A hand's strength: it beats a dealer's total that is lower, and ties with one that is equal."""

CHARLIE: Score = 22
_STIFF: Score = 16


def score_of(points: int, loses_ties: bool) -> Score:
    """What a standing total counts as against the dealer's.

    All hands that win only when the dealer busts share one score.
    """
    if loses_ties:
        return points - 0.5 if points > 17 else _STIFF
    return max(points, _STIFF)


class Standing:
    """The weighted returns of standing against one upcard, each worked out only once."""

    def __init__(self, up: int, shoe: Counts, hit_soft_17: bool) -> None:
        self.up, self.shoe, self._hit_soft_17 = up, shoe, hit_soft_17
        self._stakes: dict[tuple[Draw, bool], float] = {}
        # The very last card is the one that settles whether the dealer has blackjack.
        self.chances = Chances(shoe, kept_back=0 if blackjack_partner(up) is None else 1)
        self.returns: Mapping[Score, dict[Draw, float]] = defaultdict(dict)
        self.wanted: dict[Score, set[Draw]] = defaultdict(set)
        """What the next `work_out` is to add to `returns`. The shoe must hold each draw."""

    def stake(self, draw: Draw, peek: bool) -> float:
        """One bet, weighted like a return: by the chance of the draw, and of being played out."""
        if (stake := self._stakes.get((draw, peek))) is None:
            stake = self.chances.of(draw)
            if peek and stake:
                stake *= no_blackjack(self.up, self.shoe, draw)
            self._stakes[draw, peek] = stake
        return stake

    def work_out(self) -> Work[None]:
        """Works out every return that is wanted, in one pass over the dealer's hands."""
        missing = {}
        while self.wanted:
            score, draws = self.wanted.popitem()
            draws.difference_update(self.returns[score])
            if draws:
                missing[score] = draws
            yield
        if not missing:
            return
        hands = yield from standing_hands(self.up, self._hit_soft_17)
        layout = yield from lay_out(chain.from_iterable(missing.values()))
        ways = yield from count_ways(hands, self.shoe, layout)
        # From the top down, so that the dealer's wins over one score carry over to the next.
        wins: dict[int, Lanes] = {1: 0}
        for score in sorted(missing, reverse=True):
            for total, size in [ending for ending in ways if ending[0] > score]:
                wins[size] = wins.get(size, 0) + (ways.pop((total, size)) << 1)
                yield
            losses = dict(wins)
            for total, size in [ending for ending in ways if ending[0] == score]:
                losses[size] = losses.get(size, 0) + ways[total, size]
            yield from self._add(score, missing.pop(score), layout, losses)

    def _add(
        self, score: Score, draws: set[Draw], layout: LaneLayout, losses: dict[int, Lanes]
    ) -> Work[None]:
        """Stores the weighted return of standing on `score` after each of the draws.

        `losses` has the dealer's ways to tie, and twice those to win, by the cards they take.
        """
        columns = []
        for lanes in losses.values():
            columns.append(layout.unpack(lanes))
            yield
        cards = sum(self.shoe)
        one_way = [
            [chance[size] for size in losses]
            for drawn in range(size_of(max(draws)) + 1)
            for chance in [chance_of_one_dealer_hand(cards - drawn)]
        ]
        for batch in batches(draws):
            # The spare lane makes the getter give a tuple, even for a batch of one.
            rows = zip(*map(itemgetter(*layout.lanes_of(batch), 0), columns), strict=True)
            lost = map(sumprod, rows, [one_way[draw >> SIZE_SHIFT] for draw in batch])
            chances = self.chances.of_each(batch)
            weighted = [chance * (2 - loss) for chance, loss in zip(chances, lost, strict=True)]
            self.returns[score].update(zip(batch, weighted, strict=True))
            yield
