"""One hand of a split, played by a fixed strategy on shoes that lack more and more pair cards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from blackjack._core.odds.draws import FIELD, ONE, SHIFT, Draw
from blackjack._core.odds.hitting import HitOrStand
from blackjack._core.odds.standing import Score, Standing
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import Counts

Bets = tuple[tuple[Draw, int], ...]
"""Hands of two cards, each with the bets that it plays for: 2 if it is doubled, or else 1."""


class SplitHand:
    """Where the strategy leads from some two-card hands. That is the same on every shoe."""

    def __init__(self, pair: int, play: HitOrStand, bets: Bets) -> None:
        self._pair, self._play, self.bets = pair, play, bets
        self._endings: Mapping[Score, dict[Draw, int]] = defaultdict(lambda: defaultdict(int))
        """The hands that stand, each with its orders of drawing times its bets."""
        self._drawing: list[Draw] = []
        self._asked = {0}
        self._returns: dict[int, float] = {}

    def follow(self) -> Work[None]:
        play, orders = self._play, {}
        for draw, bets in self.bets:
            if bets == 1:
                orders[draw] = 1
                continue
            self._drawing.append(draw)
            for after in play.after_a_card(draw):
                self._endings[play.scores[after]][after] += bets
        while orders:
            longer: dict[Draw, int] = defaultdict(int)
            for batch in batches(orders.items()):
                for draw, count in batch:
                    if draw in play.hits:
                        self._drawing.append(draw)
                        for after in play.after_a_card(draw):
                            longer[after] += count
                    else:
                        self._endings[play.scores[draw]][draw] += count
                yield
            orders = longer

    def ask(self, gone: int, shoe: Counts, standing: Standing) -> Work[None]:
        """Asks for the returns that `weighted_return(gone)` will need."""
        if gone in self._asked:
            return
        self._asked.add(gone)
        extra, shift = gone * ONE[self._pair], SHIFT[self._pair]
        field, most = FIELD << shift, (shoe[self._pair - 1] - gone) << shift
        for score, draws in self._endings.items():
            standing.wanted[score].update([draw + extra for draw in draws if draw & field <= most])
            yield

    def weighted_return(self, gone: int, standing: Standing) -> Work[float]:
        """Weighted also by the chance that `gone` more pair cards come off the shoe."""
        if gone not in self._returns:
            extra, total = gone * ONE[self._pair], 0.0
            for score, draws in self._endings.items():
                return_of = standing.returns[score].get
                total += sum([n * return_of(draw + extra, 0.0) for draw, n in draws.items()])
                yield
            self._returns[gone] = total
        return self._returns[gone]

    def hands_that_draw(self, gone: int) -> Iterator[Draw]:
        return (draw + gone * ONE[self._pair] for draw in self._drawing)

    def hands_that_stand(self, gone: int) -> Iterator[tuple[Draw, Score]]:
        for score, draws in self._endings.items():
            yield from ((draw + gone * ONE[self._pair], score) for draw in draws)
