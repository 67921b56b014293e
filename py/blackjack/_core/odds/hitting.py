"""Hit or stand: the better choice at every hand that taking cards can lead to."""

from collections.abc import Iterable, Sequence
from operator import add

from blackjack._core.odds.draws import SINGLE_CARDS, Draw
from blackjack._core.odds.reach import NO_HAND, Reach
from blackjack._core.odds.work import Work

_CLEARLY = 1 + 1e-11
"""A card must gain more than rounding could, so that an exact tie always stands."""


class HitOrStand:
    """Best play for the hands of a `Reach`, once `choose` has run. Returns are weighted."""

    def __init__(self, reach: Reach, standing: Sequence[float]) -> None:
        """`standing` has each hand's return if it stands, in the order of their places."""
        self.reach, self._places = reach, reach.places
        self._stand = [0.0, *standing]
        self._best = self._stand.copy()

    def choose(self) -> Work[None]:
        """Chooses to hit or stand on each hand, working back from the highest."""
        best = self._best
        for places, (after_an_ace, *after_others) in self.reach.choices:
            hits: Iterable[float] = after_an_ace(best)
            for pick in after_others:
                hits = map(add, hits, pick(best))
            best[places] = [
                hit if hit > stand * _CLEARLY else stand
                for hit, stand in zip(hits, best[places], strict=True)
            ]
            yield

    def hits(self, draw: Draw) -> bool:
        place = self._places[draw]
        return self._best[place] > self._stand[place]

    def best(self, draw: Draw) -> float:
        return self._best[self._places[draw]]

    def stand(self, draw: Draw) -> float:
        return self._stand[self._places[draw]]

    def hit(self, draw: Draw) -> float:
        return self._after_a_card(draw, self._best)

    def one_card(self, draw: Draw) -> float:
        return self._after_a_card(draw, self._stand)

    def _after_a_card(self, draw: Draw, returns: list[float]) -> float:
        place_of = self._places.get
        return sum([returns[place_of(draw + one, NO_HAND)] for one in SINGLE_CARDS])
