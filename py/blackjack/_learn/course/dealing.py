"""Deals an exercise's next hand, from an otherwise fairly shuffled shoe."""

from random import Random

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.dealer.shoe import Shoe
from blackjack._core.rules.cards import DECK, TEN, VALUES, Card, value_of
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.totals import blackjack_partner
from blackjack._learn.course.hands import GUIDED_CARDS, GUIDED_UPCARD, RuleHand, hand_for
from blackjack._play.solo_game.game import Game, stacked_game
from blackjack._services.cells import CELLS
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.mastery import Mastery


def next_game(exercise: Exercise, mastery: Mastery, book: RuleBook, random: Random) -> Game:
    """A game whose first hand is the guided one, or one for the exercise's next rule."""
    if exercise.kind is Kind.GUIDED_HAND:
        hand = RuleHand(GUIDED_CARDS, GUIDED_UPCARD, book.game)
        return stacked_game(TableSetup(hand.game), shoe_for(hand, random, dealers_card=TEN).cards)
    memory = mastery.of(key := exercise.to_ask[0])
    # The second time that a rule is asked, it is for a hand that it only just leaves out.
    is_second = memory.level == 1 and not exercise.kind.is_test
    cell = CELLS.get(memory.table_miss) if memory.level <= 1 else None
    hand = hand_for(book.by_key[key], book, random, just_outside=is_second, cell=cell)
    return stacked_game(TableSetup(hand.game), shoe_for(hand, random).cards)


def shoe_for(hand: RuleHand, random: Random, dealers_card: int | None = None) -> Shoe:
    """A shoe that deals this hand first.

    Unless it is given, the dealer's second card is any that doesn't make a blackjack.
    """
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
