"""One hand of a split, played by a fixed strategy on shoes that lack the earlier hands' cards."""

from collections import defaultdict
from collections.abc import Iterator

from blackjack._core.odds.draws import NOTHING, SINGLE_CARDS, Draw
from blackjack._core.odds.hitting import HitOrStand
from blackjack._core.odds.standing import Standing
from blackjack._core.odds.stands import Score, Stands, list_stands
from blackjack._core.odds.vectors import sumprod
from blackjack._core.odds.work import Work, batches

Bets = tuple[tuple[Draw, int], ...]
"""Hands of two cards, each with the bets that it plays for: 2 if it is doubled, or else 1."""


class SplitHand:
    """Where the strategy leads from some two-card hands. That is the same on every shoe."""

    def __init__(self, play: HitOrStand, bets: Bets) -> None:
        self._play, self.bets = play, bets
        self._drawing: list[Draw] = []
        self._endings: dict[Score, dict[Draw, int]] = defaultdict(dict)
        """The hands that stand, each with its bets times the orders in which it can be drawn."""
        self.asked: dict[Draw, dict[Score, list[Draw]]] = {}
        """For some cards that are gone, the endings with those cards added."""
        # With no more cards gone, the shoe is the one that the strategy was worked out on.
        self.returns = {
            NOTHING: sum(play.best(draw) if n == 1 else n * play.one_card(draw) for draw, n in bets)
        }
        """By the cards that are gone, the hand's return, weighted also by the chance of those."""

    def ask(self, gone: Draw) -> Work[None]:
        """Asks for the return with these cards gone."""
        if not self.asked:
            yield from self._follow()
        if gone not in self.asked:
            endings = self._endings.items()
            self.asked[gone] = {score: [d + gone for d in draws] for score, draws in endings}
            yield

    def _follow(self) -> Work[None]:
        hits, scores, endings = self._play.hits, self._play.reach.scores, self._endings
        orders = {draw: 1 for draw, bets in self.bets if bets == 1}
        while orders:
            longer: dict[Draw, int] = {}
            for batch in batches(orders.items()):
                for draw, count in batch:
                    if not hits(draw):
                        endings[scores[draw]][draw] = count
                        continue
                    self._drawing.append(draw)
                    for one in SINGLE_CARDS:
                        if (after := draw + one) in scores:
                            longer[after] = longer.get(after, 0) + count
                yield
            orders = longer
        for draw in (draw for draw, bets in self.bets if bets == 2):
            self._drawing.append(draw)
            for after in (draw + one for one in SINGLE_CARDS):
                if score := scores.get(after):
                    endings[score][after] = endings[score].get(after, 0) + 2

    def add_up(self, stands: Stands, returns: list[float]) -> Work[None]:
        for gone, endings in self.asked.items():
            self.returns[gone] = 0.0
            for score, draws in endings.items():
                places = map(stands.groups[score].places.__getitem__, draws)
                counts = self._endings[score].values()
                self.returns[gone] += sumprod(counts, map(returns.__getitem__, places))
            yield

    def hands_that_draw(self, gone: Draw) -> Iterator[Draw]:
        return (draw + gone for draw in self._drawing)

    def hands_that_stand(self, gone: Draw) -> Iterator[tuple[Draw, Score]]:
        for score, draws in self._endings.items():
            yield from ((draw + gone, score) for draw in draws)


class SplitHands:
    """The hands of all the splits against one upcard. Splits that play alike share them."""

    def __init__(self, standing: Standing) -> None:
        self.standing = standing
        self._hands: dict[tuple[HitOrStand, Bets], SplitHand] = {}

    def of(self, play: HitOrStand, bets: Bets) -> SplitHand:
        if (play, bets) not in self._hands:
            self._hands[play, bets] = SplitHand(play, bets)
        return self._hands[play, bets]

    def work_out(self) -> Work[None]:
        """Works out every return that the hands were asked for."""
        wanted: dict[Score, set[Draw]] = defaultdict(set)
        for hand in self._hands.values():
            for endings in hand.asked.values():
                for score, draws in endings.items():
                    wanted[score].update(draws)
                yield
        if wanted:
            stands = yield from list_stands(wanted)
            returns = yield from self.standing.returns(stands)
            for hand in self._hands.values():
                yield from hand.add_up(stands, returns)
