"""A run of hands at the lesson table: the rules that it asks, their order, and when it ends."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from blackjack._core.coach.chart_rules import RuleKey
from blackjack._services.mastery.mastery import KNOWN_LEVEL, Mastery

FEWEST_HANDS = 10
MOST_HANDS = 22
"""An exercise stops bringing misses back at this many hands, so that it stays short."""

_MIXED_IN = 2
"""Few hands are dealt for earlier rules, since the later moves of most hands ask for them too."""
_HANDS_BEFORE_A_MISS_RETURNS = 2


class Kind(StrEnum):
    GUIDED_HAND = "guided-hand"
    LESSON = "lesson"
    ONE_RULE = "one-rule"
    REVIEW = "review"
    MISTAKES = "mistakes"
    SHORT_TEST = "short-test"
    FINAL_TEST = "final-test"

    @property
    def is_test(self) -> bool:
        return self in (Kind.SHORT_TEST, Kind.FINAL_TEST)


class Exercise(NamedTuple):
    kind: Kind
    rules: tuple[RuleKey, ...] = ()
    """The rules that it is about."""
    to_ask: tuple[RuleKey, ...] = ()
    """A rule for each hand to come, starting with the one on the table."""
    hands: int = 0
    """How many have been played."""
    right: int = 0
    asked: int = 0
    """A hand can ask for several moves."""
    missed: tuple[RuleKey, ...] = ()
    ended: int = 0
    """In seconds since 1970, or 0 while it goes on."""

    def after_answer(self, broken: Sequence[RuleKey]) -> "Exercise":
        """The exercise with one more answer scored.

        A wrong answer has `broken` rules. Except in a test, the first soon comes back.
        """
        scored = self._replace(right=self.right + (not broken), asked=self.asked + 1)
        if not broken:
            return scored
        at, to_ask = _HANDS_BEFORE_A_MISS_RETURNS + 1, self.to_ask
        has_room = to_ask and self.hands + len(to_ask) < MOST_HANDS
        if has_room and not self.kind.is_test and broken[0] not in to_ask[1 : at + 1]:
            to_ask = (*to_ask[:at], broken[0], *to_ask[at:])
        return scored._replace(to_ask=to_ask, missed=tuple(dict.fromkeys((*self.missed, *broken))))

    def after_hand(self, mastery: Mastery, now: float) -> "Exercise":
        """The exercise moved on to its next hand, or ended.

        It goes on until its rules are known, as well as any others that were missed in it.
        """
        hands, to_ask = self.hands + 1, self.to_ask[1:]
        if not to_ask and not self.kind.is_test:
            about = dict.fromkeys((*self.rules, *self.missed))
            weak = [key for key in about if mastery.of(key).level < KNOWN_LEVEL]
            to_ask = tuple(weak[: max(MOST_HANDS - hands, 0)])
        return self._replace(hands=hands, to_ask=to_ask, ended=0 if to_ask else int(now))


def once_each(kind: Kind, rules: Sequence[RuleKey], random: Random) -> Exercise:
    return Exercise(kind, tuple(rules), tuple(random.sample(rules, len(rules))))


def practising(
    kind: Kind,
    rules: Sequence[RuleKey],
    others: Sequence[RuleKey],
    mastery: Mastery,
    random: Random,
) -> Exercise:
    """Asks each rule as often as it takes to know it, mixed with hands for the `others`."""
    own = [
        key
        for level in range(KNOWN_LEVEL)
        for key in random.sample(rules, len(rules))
        if level == 0 or mastery.of(key).level + level < KNOWN_LEVEL
    ]
    fewest = FEWEST_HANDS if kind is Kind.LESSON else FEWEST_HANDS // 2
    extra = max(_MIXED_IN if others else 0, fewest - len(own))
    pool = others or rules
    mixed_in = random.sample(list(pool) * (extra // len(pool) + 1), extra)
    # Spread evenly, with the first hand and the last one left for the rules themselves.
    places = [(at / max(len(own) - 1, 1), key) for at, key in enumerate(own)]
    places += [((at + 1) / (extra + 1), key) for at, key in enumerate(mixed_in)]
    return Exercise(kind, tuple(rules), tuple(key for _, key in sorted(places)))
