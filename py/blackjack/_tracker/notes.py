"""What has been tapped in for one hand.

Unlike a `Table`, notes take cards in any order and let any of them be changed afterwards, so they
hold no turn and no result: `flow.py` works those out from the cards, by the rules of the moment.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from blackjack._rules.cards import ACE, NO_CARDS, RANKS, VALUES, Counts, full_shoe
from blackjack._rules.chips import CHIP, Tenths
from blackjack._rules.hands import Hand
from blackjack._rules.ruleset import Move

CardId = int
"""A card's place in the order of entry. A correction changes its value, and never its id."""

Spot = int | Literal["dealer", "other"]
"""Where a card can go. A number is one of the player's hands."""

REMOVED = 0
ONE_BET: Tenths = CHIP
"""The real stake is unknown, so results come out in tenths of a bet."""


class Pile(NamedTuple):
    cards: tuple[CardId, ...] = ()
    last_move: Move | None = None
    lacks_first: bool = False
    """The card that was split has been removed, and the next one takes its place."""


class Moment(NamedTuple):
    """A point in a hand, from which to tell what had been seen by then."""

    entered: int
    reshuffled: bool


class Choice(NamedTuple):
    move: Move
    cards: tuple[CardId, ...]
    hands: int
    moment: Moment
    advised: bool


class Notes(NamedTuple):
    number: int = 0
    earlier: Counts = NO_CARDS
    """The cards of this shoe's earlier hands."""
    reshuffled: bool = False
    """Whether those have since been shuffled back in."""
    values: tuple[int, ...] = ()
    """By card id."""
    piles: tuple[Pile, ...] = (Pile(),)
    dealer: tuple[CardId, ...] = ()
    others: tuple[CardId, ...] = ()
    choices: tuple[Choice, ...] = ()
    insured_at: Moment | None = None
    aim: Spot | None = None
    picked: CardId | None = None
    """The card that was tapped, and can now be corrected or removed."""
    correcting: bool = False
    """Whether the next key replaces it."""

    def values_of(self, cards: Iterable[CardId]) -> tuple[int, ...]:
        return tuple(self.values[card] for card in cards)

    @property
    def dealer_values(self) -> tuple[int, ...]:
        return self.values_of(self.dealer)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """As the rules know them, with a bare rank for each card."""
        split = len(self.piles) > 1
        return tuple(
            Hand(ONE_BET, tuple(RANKS[value - 1] for value in self.values_of(cards)), split, move)
            for cards, move, _ in self.piles
        )

    @property
    def target(self) -> Spot | None:
        """A tap on a card aims at its spot too, for a hurried finger can't tell them apart."""
        if self.picked is None:
            return self.aim
        in_hand = (at for at, pile in enumerate(self.piles) if self.picked in pile.cards)
        elsewhere: Spot = "dealer" if self.picked in self.dealer else "other"
        return next(in_hand, elsewhere)

    @property
    def insured(self) -> bool:
        """The bet falls away if the ace turns out to have been a slip."""
        return self.insured_at is not None and self.dealer_values[:1] == (ACE,)

    @property
    def now(self) -> Moment:
        return Moment(len(self.values), self.reshuffled)

    @property
    def seen(self) -> Counts:
        return add_cards(NO_CARDS if self.reshuffled else self.earlier, self.values)


def add_cards(counts: Counts, values: tuple[int, ...]) -> Counts:
    return tuple(count + values.count(value) for value, count in zip(VALUES, counts, strict=True))


def unseen_after(seen: Counts, decks: int) -> Counts:
    """A count is negative where more have been seen than this many decks hold."""
    return tuple(full - count for full, count in zip(full_shoe(decks), seen, strict=True))


def is_overdrawn(unseen: Counts) -> bool:
    """Lowering the number of decks can leave more cards seen than they hold."""
    return min(unseen) < 0
