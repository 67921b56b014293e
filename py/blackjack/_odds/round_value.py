"""What a whole round is worth before the deal, with best play."""

from blackjack._odds.openings import ALL_OPENINGS, Opening, value_openings
from blackjack._odds.shortage import TooFewCardsError
from blackjack._odds.work import Work
from blackjack._rules.cards import VALUES, Counts, without
from blackjack._rules.ruleset import Rules, blackjack_odds
from blackjack._rules.totals import is_ace_and_ten


def round_value(shoe: Counts, rules: Rules) -> Work[float]:
    if sum(shoe) < 4:
        raise TooFewCardsError
    value = 0.0
    for up, count in zip(VALUES, shoe, strict=True):
        if count:
            openings = yield from value_openings(ALL_OPENINGS, up, without(shoe, [up]), rules)
            value += count / sum(shoe) * sum(o.chance * _worth(o, rules) for o in openings)
    return value


def _worth(opening: Opening, rules: Rules) -> float:
    clear = opening.no_blackjack
    if is_ace_and_ten(opening.hand):
        pays, per = blackjack_odds(rules)
        return clear * pays / per
    return clear * max(opening.values.values(), default=0.0) - (1 - clear)
