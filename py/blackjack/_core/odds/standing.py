"""What standing brings back, for many hands at once.

A hand's *return* is the bets that come back: 2 for a win, 1 for a tie, and nothing if it loses or
the dealer has blackjack. Every return here is *weighted*: it is multiplied by the chance of drawing
the hand's cards, in one order. The weighted return of taking a card is then just the sum of those
of the hands that it can make, with no chances to work out on the way.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat

from blackjack._core.odds.chances import Chances, chance_of_one_way
from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.dealer_hands import standing_hands
from blackjack._core.odds.draws import Draw
from blackjack._core.odds.lanes import add_aces, count_other_cards
from blackjack._core.odds.stands import Run, Stands
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.totals import blackjack_partner


class Standing:
    """The weighted returns of standing against one upcard."""

    def __init__(self, up: int, shoe: Counts, hit_soft_17: bool) -> None:
        self.up, self.shoe, self._hit_soft_17 = up, shoe, hit_soft_17
        self._cards = sum(shoe)
        self._stakes: dict[tuple[Draw, bool], float] = {}
        # The very last card is the one that settles whether the dealer has blackjack.
        self.chances = Chances(shoe, kept_back=0 if blackjack_partner(up) is None else 1)

    def stake(self, draw: Draw, peek: bool) -> float:
        """One bet, weighted like a return: by the chance of the draw, and of being played out."""
        if (stake := self._stakes.get((draw, peek))) is None:
            stake = self.chances.of(draw)
            if peek and stake:
                stake *= no_blackjack(self.up, self.shoe, draw)
            self._stakes[draw, peek] = stake
        return stake

    def returns(self, stands: Stands) -> Work[list[float]]:
        """Each hand's return, from one pass over the dealer's hands."""
        hands = yield from standing_hands(self.up, self._hit_soft_17)
        ways = yield from count_other_cards(hands, self.shoe, stands.layout, stands.width_for)
        others: list[float] = []
        for batch in batches(stands.layout.places):
            others += self.chances.other_ways(batch)
            yield
        returns: list[float] = []
        # An ending takes one bet from a hand that ties with it, and two from a lower one.
        # The scores come from the top down, so the losses of each carry over to the next.
        takings = sorted((total - less, total, size) for total, size in ways for less in (0, 0.5))
        losses: dict[int, Counter[int]] = defaultdict(Counter)
        for score, group in stands.groups.items():
            while takings and takings[-1][0] >= score:
                _, total, size = takings.pop()
                losses[size].update(ways[total, size])
                yield
            finished = {}
            for size, by_aces in losses.items():
                finished[size] = add_aces(by_aces, self.shoe, group.widths)
                yield
            for run in group.runs:
                returns += self._returns_of(run, finished, others)
                yield
        return returns

    def _returns_of(
        self, run: Run, losses: Mapping[int, Sequence[int]], others: list[float]
    ) -> list[float]:
        weight, one_way = self.chances.one_way[run.size], chance_of_one_way(self._cards - run.size)
        by_size: list[tuple[float, Iterable[int]]] = [
            (weight * one_way[size], run.lanes(ways)) for size, ways in losses.items()
        ]
        # The last size is taken off in the pass that weights the returns, which saves a pass.
        *earlier, (each, last) = by_size or [(0.0, repeat(0))]
        kept: Iterable[float] = repeat(2 * weight)
        for chance, ways in earlier:
            kept = [rest - chance * n for rest, n in zip(kept, ways, strict=False)]
        rows = zip(run.others(others), run.aces(self.chances.ace_ways), kept, last, strict=False)
        return [other * aces * (rest - each * n) for other, aces, rest, n in rows]
