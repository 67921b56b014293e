"""The part of solving that needs no chances: which hands there are, and where their figures go.

It is about a third of the work, and the same for every upcard, so the next upcard reuses it.
"""

from collections import defaultdict
from typing import NamedTuple

from blackjack._core.odds.draws import Draw
from blackjack._core.odds.reach import Reach, Sum, Terms, explore
from blackjack._core.odds.stands import Score, Stands, list_stands
from blackjack._core.odds.vectors import Picker, picker
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import Counts

_WORTH_KEEPING = 30
"""A survey with this many first hands is of a whole deal, and not of one decision."""
_MOST_KEPT = 2
"""One for a dealer who hits soft 17, and one for a dealer who stands."""


class Family(NamedTuple):
    """What hands must have in common for the same cards to make the same hand of them."""

    terms: Terms
    outside: Draw
    """A hand's draw less the hand's own cards."""


FirstHands = dict[Family, set[tuple[Sum, Draw]]]


class Survey(NamedTuple):
    stands: Stands
    reaches: dict[Family, tuple[Reach, Picker]]
    """Each family's hands, and what picks their returns out of those of `stands`."""


_kept: list[tuple[FirstHands, Counts, Survey]] = []


def survey_of(first_hands: FirstHands, shoe: Counts) -> Work[Survey]:
    """All that can come of the first hands. It serves for any shoe that is a part of `shoe`."""
    for kept_hands, kept_shoe, survey in _kept:
        if (kept_shoe, kept_hands) == (shoe, first_hands):
            return survey
    survey = yield from _survey(first_hands, shoe)
    if sum(map(len, first_hands.values())) >= _WORTH_KEEPING:
        _kept[:] = [(first_hands, shoe, survey), *_kept][:_MOST_KEPT]
    return survey


def _survey(first_hands: FirstHands, shoe: Counts) -> Work[Survey]:
    reaches, wanted = {}, defaultdict[Score, set[Draw]](set)
    for family, hands in first_hands.items():
        reach = reaches[family] = yield from explore(hands, family.terms, shoe)
        for score, draws in reach.by_score:
            wanted[score].update(draws)
        yield
    survey = Survey((yield from list_stands(wanted)), {})
    for family, reach in reaches.items():
        places: list[int] = []
        for score, draws in reach.by_score:
            places += map(survey.stands.groups[score].places.__getitem__, draws)
        survey.reaches[family] = reach, picker(places)
        yield
    return survey
