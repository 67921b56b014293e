"""How the hands of a split add up, when a hand that pairs again is split again.

All hands are played by one strategy, which looks only at the hand's own cards. So it makes no
difference in what order the cards are dealt, and one hand can be valued as if it came first. All
that the other hands tell it is that some of their second cards were pair cards, and some were not.
"Not a pair card" is "any card" less "a pair card", and a card that could be any card changes
nothing. What remains is a sum of values of a single hand, on shoes that lack a few more pair cards.
Its coefficients are whole numbers, and depend only on the limit.
"""

from collections import Counter
from functools import cache
from math import comb
from typing import NamedTuple


class Term(NamedTuple):
    gone: int
    """How many pair cards come off the shoe first. The hand's value is weighted by that chance."""
    pairs_again: bool
    """Whether this term is for a hand whose second card is a pair card, or for all the others."""


@cache
def terms_of(limit: int) -> dict[Term, int]:
    """How often each term counts, for a player who resplits until there are `limit` hands."""
    terms: Counter[Term] = Counter()

    def count(hands: int, paired: int, unpaired: int, pairs_again: bool) -> None:
        """Adds hands that know of `paired` pair cards elsewhere, and `unpaired` other cards."""
        for more in range(unpaired + 1):
            terms[Term(paired + more, pairs_again)] += hands * (-1) ** more * comb(unpaired, more)

    def deal(paired: int, unpaired: int) -> None:
        """Deals the next second card, after so many that paired and so many that didn't."""
        hands = 2 + paired
        if unpaired < hands < limit:
            deal(paired + 1, unpaired)
            deal(paired, unpaired + 1)
            return
        count(unpaired, paired, unpaired - 1, pairs_again=False)
        for pairs_again in (False, True):  # At the limit, the rest keep any card that they get.
            count(hands - unpaired, paired, unpaired, pairs_again)

    deal(0, 0)
    return {term: times for term, times in terms.items() if times}
