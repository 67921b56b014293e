"""Sums up a whole history whose grades come in any order, and keeps little of each in memory."""

import marshal
from collections import defaultdict
from heapq import merge

from blackjack._core.odds.work import Work
from blackjack._services.grading.grades import Grade
from blackjack._services.grading.money import Money
from blackjack._services.grading.scope import EVERYTHING, Scope, Source, scopes_of
from blackjack._services.grading.summary import MOST_BUCKETS, Summary, TimeBucket, bucket_of, merged

_PackedHand = tuple[int, bytes]
"""A hand's place in the order of play, and its money."""


class WholeHistory:
    def __init__(self) -> None:
        self._counts = defaultdict[Source, Summary](Summary)
        self._hands = defaultdict[Source, list[_PackedHand]](list)

    def add(self, grade: Grade) -> None:
        self._counts[grade.source].add_to_counts(grade)
        if hand := bucket_of(grade):
            money = marshal.dumps((tuple(hand.bets), tuple(hand.chips)))
            self._hands[grade.source].append((hand.first, money))

    def summaries(self) -> Work[dict[Scope, Summary]]:
        summaries = {}
        for scope in {EVERYTHING}.union(*map(scopes_of, self._counts)):
            sources, summary = list(filter(scope.holds, self._counts)), Summary()
            for source in sources:
                summary.add_counts_of(self._counts[source])
            summary.buckets = yield from _in_buckets([self._hands[one] for one in sources])
            summaries[scope] = summary
        return summaries


def _in_buckets(lists: list[list[_PackedHand]]) -> Work[list[TimeBucket]]:
    """Shares the hands evenly. Those that have the same place must share a bucket."""
    for hands in lists:
        hands.sort()
    size, buckets = -(-sum(map(len, lists)) // MOST_BUCKETS), list[TimeBucket]()
    for place, money in merge(*lists):
        hand = TimeBucket(place, place, *map(Money._make, marshal.loads(money)))
        if buckets and (buckets[-1].bets.rounds < size or buckets[-1].last == place):
            buckets[-1] = merged(buckets[-1], hand, 1)
        else:
            buckets.append(hand)
        yield
    return buckets
