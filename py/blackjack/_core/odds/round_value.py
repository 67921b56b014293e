"""What a whole round is worth before the deal, with best play."""

from blackjack._core.odds.insurance import insurance_value
from blackjack._core.odds.openings import ALL_OPENINGS, Opening, value_openings
from blackjack._core.odds.shortage import TooFewCardsError
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES, Counts, without
from blackjack._core.rules.ruleset import Rules, blackjack_odds, offers_insurance
from blackjack._core.rules.totals import is_ace_and_ten


def round_value(shoe: Counts, rules: Rules) -> Work[float]:
    value = 0.0
    for up in VALUES:
        value += yield from upcard_share(up, shoe, rules)
    return value


def upcard_share(up: int, shoe: Counts, rules: Rules) -> Work[float]:
    """The part of the round's value that comes from deals with this upcard."""
    if sum(shoe) < 4:
        raise TooFewCardsError
    if not shoe[up - 1]:
        return 0.0
    openings = yield from value_openings(ALL_OPENINGS, up, without(shoe, [up]), rules)
    value = sum(o.chance * (_worth(o, rules) + _insurance(o, up, rules)) for o in openings)
    return shoe[up - 1] / sum(shoe) * value


def _worth(opening: Opening, rules: Rules) -> float:
    if is_ace_and_ten(opening.hand):
        pays, per = blackjack_odds(rules)
        return opening.no_blackjack * pays / per
    return opening.played * max(opening.values.values(), default=0.0) - (1 - opening.played)


def _insurance(opening: Opening, up: int, rules: Rules) -> float:
    if not offers_insurance(opening.hand, up, rules, hands=1):
        return 0.0
    return max(insurance_value(1 - opening.no_blackjack), 0.0)
