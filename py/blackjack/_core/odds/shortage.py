"""Noticing that a nearly empty shoe can't finish a hand, rather than inventing a value."""

from blackjack._core.rules.cards import ACE, VALUES, Counts, without
from blackjack._core.rules.ruleset import dealer_draws
from blackjack._core.rules.totals import total_from

PLENTY = 60
"""A shoe with this many points can finish any hand: a split takes 31, and the dealer 17."""


class NoAnswerError(ValueError):
    """The hand has no exact value with the cards that are unseen."""


class CertainBlackjackError(NoAnswerError):
    def __init__(self) -> None:
        super().__init__("the dealer must have blackjack: every unseen card would make one")


class TooFewCardsError(NoAnswerError):
    def __init__(self) -> None:
        super().__init__("too few cards are left: they could run out before the hand is finished")


def pips(shoe: Counts) -> int:
    return sum(value * count for value, count in zip(VALUES, shoe, strict=True))


def dealer_can_run_out(low_sum: int, has_ace: bool, shoe: Counts, hit_soft_17: bool) -> bool:
    if low_sum + pips(shoe) >= 17 or not dealer_draws(total_from(low_sum, has_ace), hit_soft_17):
        return False
    return not any(shoe) or any(
        dealer_can_run_out(
            low_sum + value, has_ace or value == ACE, without(shoe, [value]), hit_soft_17
        )
        for value in VALUES
        if shoe[value - 1]
    )
