"""What a whole round is worth before the deal, with best play."""

from collections.abc import Callable, Sequence

from blackjack._core.odds.insurance import insurance_value
from blackjack._core.odds.openings import ALL_OPENINGS, Opening, value_openings
from blackjack._core.odds.shortage import TooFewCardsError
from blackjack._core.odds.solver import SURRENDER_VALUE
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES, Counts, without
from blackjack._core.rules.ruleset import (
    Rules,
    blackjack_odds,
    offers_insurance,
    offers_surrender_before_peek,
)
from blackjack._core.rules.totals import is_ace_and_ten


def round_value(shoe: Counts, rules: Rules) -> Work[float]:
    [value] = yield from round_values(shoe, [rules])
    return value


def round_values(
    shoe: Counts, variants: Sequence[Rules], progress: Callable[[float], None] = lambda _: None
) -> Work[list[float]]:
    """The round's value under each set of rules, for far less work than valuing each alone.

    All are dealt from `shoe`, whatever their `decks`. `progress` is told the share that is done.
    """
    values = [0.0] * len(variants)
    for up in VALUES:
        shares = yield from _upcard_shares(up, shoe, variants)
        values = [value + share for value, share in zip(values, shares, strict=True)]
        progress(up / len(VALUES))
    return values


def upcard_share(up: int, shoe: Counts, rules: Rules) -> Work[float]:
    """The part of the round's value that comes from deals with this upcard."""
    [share] = yield from _upcard_shares(up, shoe, [rules])
    return share


def _upcard_shares(up: int, shoe: Counts, variants: Sequence[Rules]) -> Work[list[float]]:
    if sum(shoe) < 4:
        raise TooFewCardsError
    if not shoe[up - 1]:
        return [0.0] * len(variants)
    games = yield from value_openings(ALL_OPENINGS, up, without(shoe, [up]), variants)
    shares = []
    for rules, openings in zip(variants, games, strict=True):
        value = sum(o.chance * (_worth(o, up, rules) + _insurance(o, up, rules)) for o in openings)
        shares.append(shoe[up - 1] / sum(shoe) * value)
        yield
    return shares


def blackjack_value(no_blackjack: float, rules: Rules) -> float:
    """What the player's blackjack is worth, given the chance that the dealer has none."""
    pays, per = blackjack_odds(rules)
    return no_blackjack * pays / per - (1 - no_blackjack if rules.dealer_wins_ties else 0)


def _worth(opening: Opening, up: int, rules: Rules) -> float:
    if is_ace_and_ten(opening.hand):
        return blackjack_value(opening.no_blackjack, rules)
    playing_on = opening.played * max(opening.values.values(), default=0.0) - (1 - opening.played)
    if playing_on < SURRENDER_VALUE and offers_surrender_before_peek(opening.hand, up, rules, 1):
        return SURRENDER_VALUE
    return playing_on


def _insurance(opening: Opening, up: int, rules: Rules) -> float:
    if not offers_insurance(opening.hand, up, rules, hands=1):
        return 0.0
    return max(insurance_value(1 - opening.no_blackjack), 0.0)
