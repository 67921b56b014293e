"""How the hands of a split add up, when they may be split again and must share the player's chips.

All hands are played by one strategy, which looks only at the hand's own cards and at whether a bet
is left. So it makes no difference in what order the cards are dealt, and one hand can be valued as
if it came first. All that the earlier hands tell it is what kind of second card each got: a pair
card, a card to double on, or another. "Another" is "any card" less the first two kinds, and a card
that could be any card changes nothing. What remains is a sum of values of a single hand, on shoes
that lack a few more cards of those two kinds. Its coefficients are whole numbers. With chips for
everything, the cards to double on cancel out.
"""

from collections import Counter
from enum import StrEnum
from functools import cache
from math import comb
from typing import NamedTuple


class Second(StrEnum):
    """The kinds of second card that a split hand can get."""

    PAIR = "pair"
    DOUBLE = "double"
    OTHER = "other"


class Term(NamedTuple):
    """The hands with one kind of second card, weighted by the chance of some cards before them."""

    second: Second
    is_doubled: bool
    pairs_gone: int
    doubles_gone: int


@cache
def terms_of(limit: int, spare: int, pair_doubles: bool) -> dict[Term, int]:
    """How often each term counts, for a player who resplits until there are `limit` hands.

    Each resplit and each double takes one of the `spare` bets, for as long as they last.
    `pair_doubles` says whether a pair that isn't split again is a hand to double.
    """
    terms: Counter[Term] = Counter()
    to_double = {Second.DOUBLE, Second.PAIR} if pair_doubles else {Second.DOUBLE}

    def count(second: Second, is_doubled: bool, earlier: tuple[Second, ...]) -> None:
        pairs, doubles, others = map(earlier.count, Second)
        for known in range(others + 1):
            for paired in range(known + 1):
                term = Term(second, is_doubled, pairs + paired, doubles + known - paired)
                terms[term] += (-1) ** known * comb(others, known) * comb(known, paired)

    def deal(hands: int, waiting: int, bets: int, earlier: tuple[Second, ...]) -> None:
        """Deals a second card to the first of the `waiting` hands."""
        for second in Second if waiting else ():
            if second is Second.PAIR and bets and hands < limit:
                deal(hands + 1, waiting + 1, bets - 1, (*earlier, second))
                continue
            doubles = bets > 0 and second in to_double
            count(second, doubles, earlier)
            deal(hands, waiting - 1, bets - doubles, (*earlier, second))

    deal(2, 2, spare, ())
    return {term: times for term, times in terms.items() if times}
