"""What has been tapped in for one hand.

Unlike a `Table`, notes take cards in any order and let any of them be changed afterwards, so they
hold no turn and no result: `flow.py` works those out from the cards, by the rules of the moment.
A move stays noted even if a correction makes nonsense of it, so that a second correction can bring
it back. `Notes.moves_made` has those that count.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from blackjack._core.rules.cards import ACE, NO_CARDS, VALUES, Counts, full_shoe, ranks_of
from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import total_of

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
    """As it was tapped. `Notes.hands` says whether it still counts."""
    lacks_first: bool = False
    """The card that was split has been removed, and the next one takes its place."""
    gaps: tuple[CardId, ...] = ()
    """Removed cards that the hand can't do without. Its next card is entered in place of one."""


class Moment(NamedTuple):
    """A point in a hand, from which to tell what had been seen by then."""

    entered: int
    reshuffled: bool
    swept: int = 0


class NotedMove(NamedTuple):
    move: Move
    cards: tuple[CardId, ...]
    hands: int
    moment: Moment
    advised: bool


class NotedTap(NamedTuple):
    """A card or a button as it was tapped, so that the hand can be entered again."""

    what: CardId | str
    moment: Moment
    aim: Spot | None = None
    advised: bool = False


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
    choices: tuple[NotedMove, ...] = ()
    insured_at: Moment | None = None
    aim: Spot | None = None
    picked: CardId | None = None
    """The card that was tapped, and can now be corrected or removed."""
    correcting: bool = False
    """Whether the next key replaces it."""
    entries: tuple[NotedTap, ...] = ()
    mended: bool = False
    """Whether a change may have left cards at the wrong spots."""
    left_as_is: bool = False
    """Whether the player has since said that they are at the right ones."""
    swept: int = 0
    """How many cards had been entered when this hand's own discards were shuffled in."""
    early_cards_stay: bool = False
    """Whether Other cards from before the deal are players' cards, rather than discards."""
    fresh_shoe: bool = False
    begun_by_card: bool = False
    """Rather than by Next hand. Its first cards may then turn out to be the last hand's."""
    previous: "Notes | None" = None
    """The last hand, which can still be gone back to."""
    waiting: "Notes | None" = None
    """The hand in play, while the player has gone back to this one."""

    def values_of(self, cards: Iterable[CardId]) -> tuple[int, ...]:
        return tuple(self.values[card] for card in cards)

    @property
    def dealer_values(self) -> tuple[int, ...]:
        return self.values_of(self.dealer)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """As the rules know them, with a bare rank for each card."""
        made = [choice for choice in reversed(self.moves_made) if choice.move is not Move.SPLIT]

        def hand(pile: Pile) -> Hand:
            ranks = ranks_of(self.values_of(pile.cards))
            moves = (choice.move for choice in made if choice.cards[-1] in pile.cards + pile.gaps)
            return Hand(ONE_BET, ranks, len(self.piles) > 1, next(moves, None))

        return tuple(map(hand, self.piles))

    @property
    def moves_made(self) -> tuple[NotedMove, ...]:
        """The choices that the cards, as they now stand, left the player to make."""
        gaps = [card for pile in self.piles for card in pile.gaps]
        made = []
        for choice in self.choices:
            cards = tuple(c for c in choice.cards if self.values[c] != REMOVED or c in gaps)
            hand, at = self.values_of(cards), choice.moment.entered
            if len(hand) < 2 or (choice.move is Move.HIT and self.values[at:][:1] == (REMOVED,)):
                continue
            if total_of(hand).points < 21 and not (choice.hands > 1 and hand[0] == ACE):
                made.append(choice if cards == choice.cards else choice._replace(cards=cards))
        return tuple(made)

    @property
    def target(self) -> Spot | None:
        """A tap on a card aims at its spot too, for a hurried finger can't tell them apart."""
        return self.aim if self.picked is None else self.spot_of(self.picked)

    @property
    def insured(self) -> bool:
        """The bet falls away if the ace turns out to have been a slip."""
        return self.insured_at is not None and self.dealer_values[:1] == (ACE,)

    @property
    def now(self) -> Moment:
        return Moment(len(self.values), self.reshuffled, self.swept)

    @property
    def seen(self) -> Counts:
        return self.seen_at(self.now, range(len(self.values)))

    def seen_at(self, moment: Moment, known: Iterable[CardId]) -> Counts:
        """The `known` cards of this hand and those of earlier hands, less any shuffled back in."""
        cards = set(known).difference(self.discards(moment.swept))
        return add_cards(NO_CARDS if moment.reshuffled else self.earlier, self.values_of(cards))

    def discards(self, entered: int) -> tuple[CardId, ...]:
        """Which of the first so many cards were off the table by then: bust hands, for one."""
        if not entered:
            return ()
        hands = ([card for card in pile.cards if card < entered] for pile in self.piles)
        bust = (card for hand in hands if total_of(self.values_of(hand)).bust for card in hand)
        return (*bust, *self.early_discards(entered))

    def early_discards(self, entered: int) -> tuple[CardId, ...]:
        """Other cards from before the deal: burn cards, and those seen before joining."""
        deal = min((entered, *self.dealer, *(card for pile in self.piles for card in pile.cards)))
        return () if self.early_cards_stay else tuple(card for card in self.others if card < deal)

    @property
    def following(self) -> "Notes | None":
        """The waiting hand, with the count that this one now leaves it."""
        if self.waiting is None or self.waiting.fresh_shoe:
            return self.waiting
        return self.waiting._replace(earlier=self.seen)

    @property
    def alone(self) -> "Notes":
        return self._replace(previous=None, waiting=None, picked=None, correcting=False)

    def spot_of(self, card: CardId) -> Spot:
        in_hand = (at for at, pile in enumerate(self.piles) if card in pile.cards)
        elsewhere: Spot = "dealer" if card in self.dealer else "other"
        return next(in_hand, elsewhere)


def add_cards(counts: Counts, values: tuple[int, ...]) -> Counts:
    return tuple(count + values.count(value) for value, count in zip(VALUES, counts, strict=True))


def unseen_after(seen: Counts, decks: int) -> Counts:
    """A count is negative where more have been seen than this many decks hold."""
    return tuple(full - count for full, count in zip(full_shoe(decks), seen, strict=True))


def is_overdrawn(unseen: Counts) -> bool:
    """Lowering the number of decks can leave more cards seen than they hold."""
    return min(unseen) < 0
