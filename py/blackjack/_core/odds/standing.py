"""What standing brings back, for many hands at once.

A hand's *return* is the bets that come back: 2 for a win, 1 for a tie, and nothing if it loses or
the dealer has blackjack. Every return here is *weighted*: it is multiplied by the chance of drawing
the hand's cards, in one order. The weighted return of taking a card is then just the sum of those
of the hands that it can make, with no chances to work out on the way.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from operator import mul

from blackjack._core.odds.chances import Chances, chance_of_one_dealer_hand
from blackjack._core.odds.dealer_hands import Ending, standing_hands
from blackjack._core.odds.draws import SIZE_SHIFT, Draw
from blackjack._core.odds.lanes import Lanes, Layout, count_ways, lay_out
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.totals import blackjack_partner

Score = float
"""A hand's strength: it beats a dealer's total that is lower, and ties with one that is equal."""

CHARLIE: Score = 22
_STIFF: Score = 16


def score_of(points: int, loses_ties: bool) -> Score:
    """All hands that win only when the dealer busts share one score."""
    if loses_ties:
        return points - 0.5 if points > 17 else _STIFF
    return max(points, _STIFF)


class Standing:
    """The weighted returns of standing against one upcard, each worked out only once."""

    def __init__(self, up: int, shoe: Counts, hit_soft_17: bool) -> None:
        self._up, self._shoe, self._hit_soft_17 = up, shoe, hit_soft_17
        # The very last card is the one that settles whether the dealer has blackjack.
        self.chances = Chances(shoe, kept_back=0 if blackjack_partner(up) is None else 1)
        self.returns: Mapping[Score, dict[Draw, float]] = defaultdict(dict)
        self.wanted: dict[Score, set[Draw]] = defaultdict(set)
        """What the next `work_out` is to add to `returns`. The shoe must hold each draw."""

    def work_out(self) -> Work[None]:
        """The dealer's hands are gone through once, however many returns are wanted."""
        missing = {}
        while self.wanted:
            score, draws = self.wanted.popitem()
            if new := draws.difference(self.returns[score]):
                missing[score] = new
            yield
        if not missing:
            return
        hands = yield from standing_hands(self._up, self._hit_soft_17)
        layout = yield from lay_out(chain.from_iterable(missing.values()))
        ways = yield from count_ways(hands, self._shoe, layout)
        for score, draws in missing.items():
            yield from self._add(score, draws, layout, ways)

    def _add(
        self, score: Score, draws: set[Draw], layout: Layout, ways: dict[Ending, Lanes]
    ) -> Work[None]:
        losses = yield from _losses_by_size(score, ways)
        columns = []
        for lanes in losses.values():
            columns.append(layout.unpack(lanes))
            yield
        cards = sum(self._shoe)
        one_way = [
            [chance[size] for size in losses]
            for drawn in range((max(draws) >> SIZE_SHIFT) + 1)
            for chance in [chance_of_one_dealer_hand(cards - drawn)]
        ]
        for batch in batches(draws):
            places = layout.lanes_of(batch)
            rows = zip(*[map(column.__getitem__, places) for column in columns], strict=True)
            returns = [
                2 - sum(map(mul, row, one_way[draw >> SIZE_SHIFT]))
                for draw, row in zip(batch, rows, strict=True)
            ]
            weighted = map(mul, returns, self.chances.of_each(batch))
            self.returns[score].update(zip(batch, weighted, strict=True))
            yield


def _losses_by_size(score: Score, ways: dict[Ending, Lanes]) -> Work[dict[int, Lanes]]:
    """The dealer's ways to tie, and twice those to win, by the number of cards that they take."""
    losses: dict[int, Lanes] = defaultdict(int, {1: 0})  # Never empty, so every draw has a row.
    for (total, size), lanes in ways.items():
        if total >= score:
            losses[size] += lanes if total == score else lanes << 1
            yield
    return losses
