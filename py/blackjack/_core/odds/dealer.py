"""The chances of the dealer's final totals."""

from math import perm

from blackjack._core.odds.dealer_hands import BLACKJACK, STANDING_TOTALS, standing_hands
from blackjack._core.odds.draws import NOTHING, Draw, how_many, size_of
from blackjack._core.odds.lanes import add_aces, count_other_cards
from blackjack._core.odds.layout import lay_out
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.totals import blackjack_partner


def no_blackjack(up: int, shoe: Counts, draw: Draw = NOTHING) -> float:
    """The chance that the hole card, one of `shoe` less `draw`, makes no blackjack."""
    partner = blackjack_partner(up)
    if partner is None:
        return 1.0
    return 1 - (shoe[partner - 1] - how_many(draw, partner)) / (sum(shoe) - size_of(draw))


def played_out(up: int, shoe: Counts, rules: Rules, draw: Draw = NOTHING) -> float:
    """The chance that no peek ends the round before the player's turn."""
    return no_blackjack(up, shoe, draw) if rules.peek else 1.0


def hidden_blackjack(up: int, shoe: Counts, rules: Rules) -> float:
    """The chance of a blackjack that shows only after the player's turn, for want of a peek."""
    return played_out(up, shoe, rules) - no_blackjack(up, shoe)


def final_totals(up: int, shoe: Counts, rules: Rules) -> Work[dict[int, float]]:
    """The chance of each of 17 to 21, given that any peek found nothing. The rest is a bust."""
    hands = yield from standing_hands(up, rules.hit_soft_17)
    layout = yield from lay_out([NOTHING], most_cards=0)
    ways = yield from count_other_cards(hands, shoe, layout, lambda _total: 1)
    played = played_out(up, shoe, rules)
    chances = dict.fromkeys(STANDING_TOTALS, 0.0)
    chances[21] = hidden_blackjack(up, shoe, rules)
    for (total, size), by_aces in ways.items():
        [count] = add_aces(by_aces, shoe, widths=[1])
        if count and total != BLACKJACK:
            chances[total] += count / perm(sum(shoe), size) / played
    return chances
