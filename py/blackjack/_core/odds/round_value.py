"""What a whole round is worth before the deal, with best play."""

from collections.abc import Sequence

from blackjack._core.odds.insurance import insurance_value
from blackjack._core.odds.openings import ALL_OPENINGS, Deal, Opening, Splits, value_openings
from blackjack._core.odds.shortage import TooFewCardsError
from blackjack._core.odds.solver import SURRENDER_VALUE
from blackjack._core.odds.work import ShowProgress, Work, unwatched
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
    shoe: Counts, variants: Sequence[Rules], progress: ShowProgress = unwatched
) -> Work[list[float]]:
    """The round's value under each set of rules, for far less work than valuing each alone.

    All are dealt from `shoe`, whatever their `decks`. `progress` is told the share that is done.
    """
    return (yield from _values(shoe, [Deal(rules) for rules in variants], progress))


def effects_of_removal(shoe: Counts, rules: Rules) -> Work[dict[int, float]]:
    """What taking one card of each value out of the shoe adds to the round's value.

    The rounds are valued together, because most hands leave the dealer the same cards in several.
    """
    cards = [value for value in VALUES if shoe[value - 1]]
    deals = [Deal(rules), *(Deal(rules, (card,)) for card in cards)]
    whole, *others = yield from _values(shoe, deals, unwatched)
    return {card: value - whole for card, value in zip(cards, others, strict=True)}


def _values(shoe: Counts, deals: Sequence[Deal], progress: ShowProgress) -> Work[list[float]]:
    values = [0.0] * len(deals)
    for up in VALUES:
        shares = yield from _upcard_shares(up, shoe, deals)
        values = [value + share for value, share in zip(values, shares, strict=True)]
        progress(up / len(VALUES))
    return values


def upcard_share(up: int, shoe: Counts, rules: Rules) -> Work[float]:
    """The part of the round's value that comes from deals with this upcard."""
    [share] = yield from _upcard_shares(up, shoe, [Deal(rules)])
    return share


def _upcard_shares(up: int, shoe: Counts, deals: Sequence[Deal]) -> Work[list[float]]:
    shoes = {deal: without(shoe, deal.removed) for deal in deals}
    if any(sum(left) < 4 for left in shoes.values()):
        raise TooFewCardsError
    shares = dict.fromkeys(deals, 0.0)
    if possible := [deal for deal, left in shoes.items() if left[up - 1]]:
        rest = without(shoe, [up])
        games = yield from value_openings(ALL_OPENINGS, up, rest, possible, Splits.PROMISING)
        for deal, openings in zip(possible, games, strict=True):
            rules, left = deal.rules, shoes[deal]
            worth = (o.chance * (_worth(o, up, rules) + _insurance(o, up, rules)) for o in openings)
            shares[deal] = left[up - 1] / sum(left) * sum(worth)
            yield
    return [shares[deal] for deal in deals]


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
