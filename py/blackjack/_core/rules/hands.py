"""A player's hand, how it ends, and what that pays."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack._core.rules.cards import ACE, Card, hand_values, value_of
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    blackjack_odds,
    has_even_money,
    is_charlie,
    may_split,
    surrender_is_early,
)
from blackjack._core.rules.totals import Total, hand_total, is_ace_and_ten, total_of

_DOUBLE, _SURRENDER = Move.DOUBLE, Move.SURRENDER
_LAST_MOVES = (Move.STAND, Move.DOUBLE, Move.SURRENDER)


class Outcome(Enum):
    BLACKJACK = auto()
    CHARLIE = auto()
    DEALER_BUST = auto()
    WIN = auto()
    TIE = auto()
    BOTH_BLACKJACK = auto()
    SURRENDERED = auto()
    TIE_LOST = auto()
    LOSS = auto()
    BUST = auto()
    DEALER_BLACKJACK = auto()


class Result(NamedTuple):
    outcome: Outcome
    net: Tenths


class Hand(NamedTuple):
    bet: Tenths
    cards: tuple[Card, ...] = ()
    from_split: bool = False
    last_move: Move | None = None
    result: Result | None = None

    @property
    def values(self) -> tuple[int, ...]:
        return hand_values(self.cards)

    @property
    def total(self) -> Total:
        return hand_total(self.cards)

    @property
    def doubled(self) -> bool:
        return self.last_move is _DOUBLE

    @property
    def stake(self) -> Tenths:
        return 2 * self.bet if self.last_move is _DOUBLE else self.bet

    @property
    def is_blackjack(self) -> bool:
        return not self.from_split and is_ace_and_ten(hand_values(self.cards))

    @property
    def is_owed_a_card(self) -> bool:
        return len(self.cards) < (3 if self.last_move is _DOUBLE else 2)

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and value_of(self.cards[0]) == ACE

    @property
    def surrendered(self) -> bool:
        return self.last_move is _SURRENDER

    def is_finished(self, rules: Rules, hands: int) -> bool:
        """Whether the hand has no move left to make. Ask `is_owed_a_card` first.

        `hands` is how many the player holds.
        """
        if self.last_move in _LAST_MOVES:
            return True
        if self.is_split_ace and not rules.hit_split_aces:
            return not may_split(self.values, rules, hands)
        return hand_total(self.cards).points >= 21 or self.is_charlie(rules)

    def is_charlie(self, rules: Rules) -> bool:
        return rules.charlie is not None and is_charlie(self.values, rules)

    def waits_on_dealer(self, rules: Rules) -> bool:
        """Whether the dealer has to draw against this hand."""
        return not (
            self.total.bust or self.is_blackjack or self.surrendered or self.is_charlie(rules)
        )

    def is_lost_already(self, up: int, rules: Rules) -> bool:
        """Whether not even a dealer's blackjack can change the result."""
        return self.total.bust or (self.surrendered and surrender_is_early(up, rules))


def result_of(hand: Hand, dealer: Sequence[int], rules: Rules) -> Result:
    mine = hand.total
    if mine.bust:
        return Result(Outcome.BUST, -hand.stake)
    if is_ace_and_ten(dealer) and not hand.is_lost_already(dealer[0], rules):
        if hand.is_blackjack:
            return _tie(Outcome.BOTH_BLACKJACK, hand, rules)
        return Result(Outcome.DEALER_BLACKJACK, -hand.stake)
    if hand.is_blackjack:
        pays, per = blackjack_odds(rules)
        return Result(Outcome.BLACKJACK, hand.stake * pays // per)
    if hand.surrendered:
        return Result(Outcome.SURRENDERED, -hand.stake // 2)
    if hand.is_charlie(rules):
        return Result(Outcome.CHARLIE, hand.stake)
    theirs = total_of(dealer)
    if theirs.bust:
        return Result(Outcome.DEALER_BUST, hand.stake)
    if mine.points == theirs.points:
        return _tie(Outcome.TIE, hand, rules)
    if mine.points > theirs.points:
        return Result(Outcome.WIN, hand.stake)
    return Result(Outcome.LOSS, -hand.stake)


def _tie(outcome: Outcome, hand: Hand, rules: Rules) -> Result:
    return Result(Outcome.TIE_LOST, -hand.stake) if rules.dealer_wins_ties else Result(outcome, 0)


def insurance_net(stake: Tenths, dealer: Sequence[int]) -> Tenths:
    return 2 * stake if is_ace_and_ten(dealer) else -stake


def is_even_money(hand: Hand, rules: Rules) -> bool:
    return hand.is_blackjack and has_even_money(rules)
