"""Every hand that taking cards can lead to. It is the same against every upcard."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import count, repeat
from typing import NamedTuple

from blackjack._core.odds.draws import FIELD, ONE, SHIFT, Draw, size_of
from blackjack._core.odds.stands import CHARLIE, Score, score_of
from blackjack._core.odds.vectors import Picker, picker
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import ACE, VALUES, Counts
from blackjack._core.rules.totals import total_from

Sum = tuple[int, bool]
"""A hand's total with every ace as 1, and whether one of them can count 11."""

NO_HAND = 0
"""The place of a hand that has bust or can't be dealt. It is worth nothing."""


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


class Choice(NamedTuple):
    """Some hands with one sum, which may hit or stand."""

    places: slice
    after: list[Picker]
    """For each card that doesn't bust them, the hands that it makes."""


class Reach:
    """The hands, told apart by their draws. Each has a place, for keeping its figures in lists."""

    def __init__(self) -> None:
        self.places: dict[Draw, int] = {}
        self.by_score: list[tuple[Score, list[Draw]]] = []
        """All the hands, in the order of their places."""
        self.may_hit: list[Draw] = []
        self.choices: list[Choice] = []
        """From the highest hands to the lowest."""

    def add(self, score: Score, draws: list[Draw]) -> slice:
        first = len(self.places) + 1
        self.places.update(zip(draws, count(first)))
        self.by_score.append((score, draws))
        return slice(first, first + len(draws))

    @cached_property
    def scores(self) -> dict[Draw, Score]:
        """Each hand's score, once all the hands are added."""
        return {draw: score for score, draws in self.by_score for draw in draws}


def explore(first_hands: Iterable[tuple[Sum, Draw]], terms: Terms, shoe: Counts) -> Work[Reach]:
    """Finds the hands that don't bust.

    A card always raises the low sum, so the lowest hands are complete, and go first.
    """
    (full, full_wins, loses_ties), reach, choices = terms, Reach(), []
    reached: dict[Sum, set[Draw]] = defaultdict(set)
    for hand, draw in first_hands:
        reached[hand].add(draw)
    while reached:
        hand = min(reached)
        points = total_from(*hand).points
        score = score_of(points, loses_ties)
        for draws in batches(reached.pop(hand)):
            if max(draws) >= full:
                reach.add(CHARLIE if full_wins else score, [d for d in draws if d >= full])
                draws = [draw for draw in draws if draw < full]
            if draws:
                places = reach.add(score, draws)
                if points < 21:
                    reach.may_hit += draws
                    choices.append((places, _take_a_card(hand, draws, shoe, reached)))
            yield
    place_of = reach.places.get
    for places, made in reversed(choices):
        after = [picker([*map(place_of, draws, repeat(NO_HAND))]) for draws in made]
        reach.choices.append(Choice(places, after))
        yield
    return reach


def _take_a_card(
    hand: Sum, draws: list[Draw], shoe: Counts, reached: dict[Sum, set[Draw]]
) -> list[list[Draw]]:
    """What each card makes of the draws. Those that the shoe can deal are added to `reached`."""
    longest, made = size_of(max(draws)), []
    for value, after in _after_a_card(hand):
        one, shift, most = ONE[value], SHIFT[value], shoe[value - 1]
        made.append(longer := [draw + one for draw in draws])
        able = longer if most > longest else [d for d in longer if d >> shift & FIELD <= most]
        reached[after].update(able)
    return made
