"""Noticing that a nearly empty shoe can't finish a hand, rather than inventing a value."""

from collections.abc import Iterable

from blackjack._core.odds.dealer import played_out
from blackjack._core.odds.draws import Draw, values_in
from blackjack._core.odds.stands import CHARLIE, Score
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts, without
from blackjack._core.rules.ruleset import Rules, dealer_draws
from blackjack._core.rules.totals import blackjack_partner, total_from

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


def refuse_shortage(
    up: int,
    shoe: Counts,
    rules: Rules,
    drawing: Iterable[Draw],
    standing: Iterable[tuple[Draw, Score]],
) -> Work[None]:
    """Raises unless there is a card for each hand that draws, and enough for the dealer after."""
    for draw in drawing:
        left = _left_after(draw, up, shoe, rules)
        if left and sum(left) < (2 if rules.peek else 1):  # One of them is the hole card.
            raise TooFewCardsError
        yield
    for draw, score in standing:
        left = _left_after(draw, up, shoe, rules)
        if left and _dealer_is_short(up, left, rules, score):
            raise TooFewCardsError
        yield


def _left_after(draw: Draw, up: int, shoe: Counts, rules: Rules) -> Counts | None:
    """The cards left after a draw, or None if it can't happen.

    The last card that a peek allows is the hole card.
    """
    left = without(shoe, values_in(draw))
    if min(left) < 0:
        return None
    is_possible = played_out(up, left, rules) > 0 if any(left) else not rules.peek
    return left if is_possible else None


def _dealer_is_short(up: int, left: Counts, rules: Rules, score: Score) -> bool:
    if score == CHARLIE:  # Only a blackjack matters, so one card at most is needed.
        return not any(left) and blackjack_partner(up) is not None
    return dealer_can_run_out(up, up == ACE, left, rules.hit_soft_17)
