"""Hit or stand: every hand that taking cards can lead to, and the better choice at each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import NamedTuple

from blackjack._core.odds.draws import FIELD, ONE, SHIFT, Draw, size_of
from blackjack._core.odds.standing import CHARLIE, Score, Standing, score_of
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import ACE, VALUES, Counts
from blackjack._core.rules.totals import total_from

_ONES = tuple(ONE.values())
_CLEARLY = 1 + 1e-11
"""A card must gain more than rounding could, so that an exact tie always stands."""

Sum = tuple[int, bool]
"""A hand's total with every ace as 1, and whether one of them can count 11."""


def sum_of(low_sum: int, has_ace: bool) -> Sum:
    return low_sum, has_ace and low_sum <= 11


@cache
def _after_a_card(hand: Sum) -> list[tuple[int, Sum]]:
    """Each card that doesn't bust the hand, and what it makes."""
    low_sum, soft = hand
    return [(v, sum_of(low_sum + v, soft or v == ACE)) for v in VALUES[: 21 - low_sum]]


class Terms(NamedTuple):
    """All that the rules have to say about hitting and standing."""

    full: Draw
    """A hand must stand once its draw is this large."""
    full_wins: bool
    """Whether it is then a Charlie."""
    loses_ties: bool


class HitOrStand:
    """Best play for hands that are told apart by their draws. Returns are weighted.

    Give it the first hands with `begin`. Then `explore`, have `Standing` work out what that asked
    for, and `choose`.
    """

    def __init__(self, shoe: Counts, terms: Terms) -> None:
        self._shoe, self._terms = shoe, terms
        self._reached: dict[Sum, set[Draw]] = defaultdict(set)
        self._choices: list[tuple[Sum, list[Draw]]] = []
        self._by_score: list[tuple[Score, list[Draw]]] = []
        self.scores: dict[Draw, Score] = {}
        """Every hand that can be reached without busting."""
        self.stand: dict[Draw, float] = {}
        self.best: dict[Draw, float] = {}
        self.hits: dict[Draw, tuple[Draw, ...]] = {}
        """The hands that are better off with a card, each with the cards that don't bust it."""

    def begin(self, hand: Sum, draw: Draw) -> None:
        self._reached[hand].add(draw)

    def explore(self, standing: Standing) -> Work[None]:
        """Finds every hand that hitting can reach, and asks `standing` for its return.

        A card always raises the low sum, so the lowest hands are complete, and go first.
        """
        full, full_wins, loses_ties = self._terms
        while self._reached:
            hand = min(self._reached)
            points = total_from(*hand).points
            for draws in batches(self._reached.pop(hand)):
                score = score_of(points, loses_ties)
                if max(draws) >= full:
                    stopped = [draw for draw in draws if draw >= full]
                    self._note(CHARLIE if full_wins else score, stopped, standing)
                    draws = [draw for draw in draws if draw < full]
                if draws:
                    self._note(score, draws, standing)
                    if points < 21:
                        self._take_a_card(hand, draws)
                yield

    def _note(self, score: Score, draws: list[Draw], standing: Standing) -> None:
        self._by_score.append((score, draws))
        self.scores.update(zip(draws, repeat(score)))
        standing.wanted[score].update(draws)

    def _take_a_card(self, hand: Sum, draws: list[Draw]) -> None:
        self._choices.append((hand, draws))
        longest = size_of(max(draws))
        for value, after in _after_a_card(hand):
            one, shift, count = ONE[value], SHIFT[value], self._shoe[value - 1]
            able = draws if count > longest else [d for d in draws if d >> shift & FIELD < count]
            self._reached[after].update([draw + one for draw in able])

    def choose(self, standing: Standing) -> Work[None]:
        """Chooses to hit or stand on each hand, working back from the highest."""
        for score, draws in self._by_score:
            returns = map(standing.returns[score].__getitem__, draws)
            self.stand.update(zip(draws, returns, strict=True))
            yield
        best = self.best = dict(self.stand)
        best_of = best.get
        for (low_sum, _), draws in reversed(self._choices):
            ones = _ONES[: 21 - low_sum]
            for draw in draws:
                hit = 0.0
                for one in ones:
                    hit += best_of(draw + one, 0.0)
                if hit > best[draw] * _CLEARLY:
                    best[draw] = hit
                    self.hits[draw] = ones
            yield

    def may_hit(self) -> Iterable[Draw]:
        return (draw for _, draws in self._choices for draw in draws)

    def hit(self, draw: Draw) -> float:
        return sum([self.best.get(draw + one, 0.0) for one in _ONES])

    def one_card(self, draw: Draw) -> float:
        return sum([self.stand.get(draw + one, 0.0) for one in _ONES])
