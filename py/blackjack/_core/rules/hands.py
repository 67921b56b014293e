"""A player's hand, how it ends, and what that pays."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack._core.rules.cards import ACE, Card, value_of, values_of
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move, Rules, blackjack_odds
from blackjack._core.rules.totals import Total, is_ace_and_ten, total_of


class Outcome(Enum):
    BLACKJACK = auto()
    DEALER_BUST = auto()
    WIN = auto()
    TIE = auto()
    BOTH_BLACKJACK = auto()
    SURRENDERED = auto()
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
        return values_of(self.cards)

    @property
    def total(self) -> Total:
        return total_of(self.values)

    @property
    def doubled(self) -> bool:
        return self.last_move is Move.DOUBLE

    @property
    def stake(self) -> Tenths:
        return 2 * self.bet if self.doubled else self.bet

    @property
    def is_blackjack(self) -> bool:
        return not self.from_split and is_ace_and_ten(self.values)

    @property
    def is_owed_a_card(self) -> bool:
        return len(self.cards) < (3 if self.doubled else 2)

    @property
    def is_finished(self) -> bool:
        """Whether the hand has no move left to make. Ask `is_owed_a_card` first."""
        split_ace = self.from_split and value_of(self.cards[0]) == ACE
        return split_ace or self.last_move not in (None, Move.HIT) or self.total.points >= 21

    @property
    def waits_on_dealer(self) -> bool:
        return not (self.total.bust or self.is_blackjack or self.last_move is Move.SURRENDER)


def result_of(hand: Hand, dealer: Sequence[int], rules: Rules) -> Result:
    mine, theirs = hand.total, total_of(dealer)
    if mine.bust:
        return Result(Outcome.BUST, -hand.stake)
    if is_ace_and_ten(dealer):
        if hand.is_blackjack:
            return Result(Outcome.BOTH_BLACKJACK, 0)
        return Result(Outcome.DEALER_BLACKJACK, -hand.stake)
    if hand.is_blackjack:
        pays, per = blackjack_odds(rules)
        return Result(Outcome.BLACKJACK, hand.stake * pays // per)
    if hand.last_move is Move.SURRENDER:
        return Result(Outcome.SURRENDERED, -hand.stake // 2)
    if theirs.bust:
        return Result(Outcome.DEALER_BUST, hand.stake)
    if mine.points == theirs.points:
        return Result(Outcome.TIE, 0)
    if mine.points > theirs.points:
        return Result(Outcome.WIN, hand.stake)
    return Result(Outcome.LOSS, -hand.stake)
