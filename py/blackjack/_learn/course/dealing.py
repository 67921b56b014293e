"""Deals a chosen hand from an otherwise fairly shuffled shoe."""

from random import Random

from blackjack._core.dealer.shoe import Shoe
from blackjack._core.rules.cards import DECK, VALUES, Card, value_of
from blackjack._core.rules.totals import blackjack_partner
from blackjack._learn.course.hands import RuleHand


def shoe_for(hand: RuleHand, random: Random, dealers_card: int | None = None) -> Shoe:
    """Unless it is given, the dealer's second card is any that doesn't make a blackjack."""
    cards = list(DECK * hand.game.decks)
    random.shuffle(cards)

    def take(*values: int) -> Card:
        return cards.pop(next(at for at, card in enumerate(cards) if value_of(card) in values))

    first, second, *hits = map(take, hand.cards)
    up, partner = take(hand.up), blackjack_partner(hand.up)
    hidden = (
        take(dealers_card) if dealers_card else take(*(one for one in VALUES if one != partner))
    )
    later = [hidden, *hits] if hand.game.peek else [*hits, hidden]
    random.shuffle(cards)  # Taking the first of each value has left fewer of them near the top.
    return Shoe((first, up, second, *later, *cards))
