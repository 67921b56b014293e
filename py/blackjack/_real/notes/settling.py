"""What one player's noted hands and insurance won or lost."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.hands import Hand, Outcome, Result, insurance_net, result_of
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.totals import blackjack_partner, is_ace_and_ten
from blackjack._real.notes.notes import ONE_BET


class Settlement(NamedTuple):
    """What one player's hands and insurance won or lost, in tenths of a bet."""

    results: tuple[Result, ...]
    insurance: Tenths

    @property
    def net(self) -> Tenths:
        return sum(result.net for result in self.results) + self.insurance


def settle(
    hands: Sequence[Hand], dealer: Sequence[int], rules: Rules, *, insured: bool, has_moved: bool
) -> Settlement | None:
    """Settles hands that don't wait on the dealer's draw. None if the hole card could change it."""
    if len(dealer) == 1 and hole_card_matters(hands, dealer[0], rules, insured=insured):
        return None
    results = tuple(result_of(hand, dealer, rules) for hand in hands)
    played_on = has_moved and results[0].outcome is not Outcome.SURRENDERED
    if rules.peek and is_ace_and_ten(dealer) and played_on:
        # The peek was forgotten. It would have ended the round, with only the first bet out.
        lost = Result(Outcome.DEALER_BLACKJACK, -ONE_BET)
        results = (lost, *[lost._replace(net=0)] * (len(hands) - 1))
    return Settlement(results, insurance_net(ONE_BET // 2 * insured, dealer))


def hole_card_matters(hands: Sequence[Hand], up: int, rules: Rules, *, insured: bool) -> bool:
    if not blackjack_partner(up):
        return False
    if rules.peek:  # A move shows that the peek is over, but a blackjack needs no move.
        left_early = hands[0].surrendered and hands[0].is_lost_already(up, rules)
        return hands[0].is_blackjack or (left_early and insured)
    return insured or not all(hand.is_lost_already(up, rules) for hand in hands)
