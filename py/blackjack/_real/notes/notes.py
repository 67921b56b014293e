"""The cards and moves that have been entered for one hand."""

from collections.abc import Iterable
from operator import add
from typing import Literal, NamedTuple

from blackjack._core.rules.cards import ACE, NO_CARDS, VALUES, Counts, ranks_of
from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import total_of
from blackjack._real.notes.lineup import Lineup, PlayerId
from blackjack._real.notes.marks import DealerEnding, Mark

CardId = int
"""A card's place in the order of entry. A correction changes its value, and never its id."""

Spot = int | Literal["dealer", "other"]
"""A place where a card can go. A number is one of the players' hands, counted round the table."""

REMOVED = 0
ONE_BET: Tenths = CHIP
"""Results come out in tenths of a bet, whatever the stake."""


class HandPlace(NamedTuple):
    player: PlayerId
    part: int
    """Which of the player's split hands this is, from 0."""


Place = HandPlace | Literal["dealer", "other"]
"""A spot, named in a way that another player's split doesn't change."""


class NotedHand(NamedTuple):
    """One of a player's hands. There are several after a split."""

    cards: tuple[CardId, ...] = ()
    lacks_split_card: bool = False
    """The card that was split has been removed, and the next one takes its place."""
    missing: tuple[CardId, ...] = ()
    """Removed cards that left the hand too short. Its next card is entered in place of one."""
    seat: int = 0
    face_down: int = 0
    """How many of its first two cards have yet to be shown. Such a hand has not been split."""
    has_gap: bool = False
    """Whether it waits for its missing cards, however many it has drawn since."""

    @property
    def held(self) -> int:
        return len(self.cards) + self.face_down


class PointInHand(NamedTuple):
    """What is needed to work out which cards had been seen at some point in a hand."""

    cards_entered: int
    reshuffled: bool
    cards_at_reshuffle: int


class NotedMove(NamedTuple):
    move: Move
    cards: tuple[CardId, ...]
    hands: int
    """How many hands the player held when making the move."""
    when: PointInHand
    advised: bool
    seat: int


class NotedTap(NamedTuple):
    """A card or a button as it was tapped, so that the hand can be entered again."""

    what: CardId | str
    when: PointInHand
    selected_spot: Spot | None
    advised: bool
    seat: int | None
    """Whose move or insurance it was."""


class LastDeal(NamedTuple):
    """The latest hand that was dealt. One that holds only Other cards doesn't count."""

    number: int
    lineup: Lineup
    shoe_has_ended: bool = False


class Notes(NamedTuple):
    """One hand, in the sense of Next hand: a whole round, with every player's hands."""

    number: int = 0
    earlier: Counts = NO_CARDS
    """The cards that were seen in this shoe's earlier hands."""
    fresh_shoe: bool = False
    begun_by_card: bool = False
    """A card began this hand, not Next hand, so its first cards may really be the last hand's."""
    previous: "Notes | None" = None
    paused: "Notes | None" = None
    """The hand in play, while the player has gone back to this one with Last hand."""
    last_deal: LastDeal | None = None
    """As of the start of this hand."""
    lineup: Lineup = Lineup()
    values: tuple[int, ...] = ()
    """Each card's value, or `REMOVED`, indexed by its id."""
    noted_hands: tuple[NotedHand, ...] = (NotedHand(),)
    dealer: tuple[CardId, ...] = ()
    missing_upcard: CardId | None = None
    """The removed upcard. The dealer's next card is entered in its place."""
    implied_hole_card: CardId | None = None
    """The card that "Dealer has blackjack" entered. Its value follows from the upcard's."""
    others: tuple[CardId, ...] = ()
    noted_moves: tuple[NotedMove, ...] = ()
    """A move stays here if a correction makes it impossible, since another may bring it back."""
    taps: tuple[NotedTap, ...] = ()
    insurance: tuple[tuple[int, PointInHand], ...] = ()
    """The seats that took insurance, and when."""
    insurance_reopened: bool = False
    """Whether a correction has just made the upcard an ace, so that insurance can be entered."""
    shown_late: tuple[CardId, ...] = ()
    """Players' first cards that were dealt face down. Their ids date from when they were shown."""
    selected_spot: Spot | None = None
    selected_card: CardId | None = None
    correcting: bool = False
    """Whether the next card entered replaces the selected card."""
    showing: bool = False
    """Whether the next card entered is a face-down card of the selected hand."""
    may_be_misplaced: bool = False
    """Whether a correction may have left cards at the wrong spots."""
    spots_confirmed: bool = False
    """Whether the player has chosen to leave the cards where they are since the last correction."""
    reshuffled: bool = False
    """Whether the cards of earlier hands were shuffled back in during this one."""
    cards_at_reshuffle: int = 0
    """How many cards had been entered when this hand's own discards were shuffled in."""
    others_put_back: bool = False
    """Whether Other cards from before the deal are players' cards, rather than discards."""
    marks: tuple[tuple[PlayerId, Mark], ...] = ()
    """The results that the host has marked. They count for nothing until the hand is `paid`."""
    dealer_mark: DealerEnding | None = None
    paid: tuple[Tenths, ...] = ()
    """What each seat won, if the hand was finished by its results and not by its cards."""
    follows_unentered: bool = False
    """Whether an earlier hand of this shoe was finished by its results."""

    @property
    def is_marked(self) -> bool:
        return bool(self.marks or self.dealer_mark)

    @property
    def is_blank(self) -> bool:
        """Whether the hand has neither cards nor confirmed results."""
        return not (self.values or self.paid)

    @property
    def has_true_count(self) -> bool:
        """Whether every hand since the last shuffle has had its cards entered."""
        return not self.paid and (self.reshuffled or not self.follows_unentered)

    def values_of(self, cards: Iterable[CardId]) -> tuple[int, ...]:
        return tuple([self.values[card] for card in cards])

    @property
    def dealer_values(self) -> tuple[int, ...]:
        """The dealer's cards, the upcard first. None of them count while that is missing."""
        return self.values_of(self.dealer) if self.missing_upcard is None else ()

    @property
    def shows_an_ace(self) -> bool:
        return self.dealer_values[:1] == (ACE,)

    @property
    def has_gap(self) -> bool:
        """Whether a later card would count as a card of the deal, if its gap were closed."""
        in_dealers = self.missing_upcard is not None and bool(self.dealer)
        return in_dealers or any(hand.has_gap for hand in self.noted_hands)

    @property
    def latest_deal(self) -> LastDeal | None:
        """This hand if it has been dealt, or else the last that was."""
        if self.is_dealt:
            return LastDeal(self.number, self.lineup)
        if self.last_deal and (self.fresh_shoe or self.reshuffled):
            return self.last_deal._replace(shoe_has_ended=True)
        return self.last_deal

    @property
    def start_of_play(self) -> PointInHand:
        """The point of the first move, or else that of the hole card, or else now."""
        return moves[0].when if (moves := self.moves_made) else self.at_hole_card

    @property
    def at_hole_card(self) -> PointInHand:
        return next((tap.when for tap in self.taps if tap.what in self.dealer[1:2]), self.now)

    @property
    def is_dealt(self) -> bool:
        """Whether the deal has begun, so that the players can no longer change."""
        has_begun = bool(self.dealer or self.noted_moves or self.paid)
        return has_begun or any(hand.cards for hand in self.noted_hands)

    def spots_at(self, seat: int) -> list[int]:
        return [at for at, hand in enumerate(self.noted_hands) if hand.seat == seat]

    @property
    def face_down_seats(self) -> set[int]:
        return {hand.seat for hand in self.noted_hands if hand.face_down}

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.hands_after(self.moves_made)

    def hands_after(self, moves_made: tuple[NotedMove, ...]) -> tuple[Hand, ...]:
        """The players' hands in the form that the rules take, with a rank and no suit per card."""
        latest_first = [made for made in reversed(moves_made) if made.move is not Move.SPLIT]
        seats = [noted.seat for noted in self.noted_hands]

        def hand(noted: NotedHand) -> Hand:
            ranks, cards = ranks_of(self.values_of(noted.cards)), noted.cards + noted.missing
            own = (made for made in latest_first if made.seat == noted.seat)
            moves = (made.move for made in own if noted.face_down or made.cards[-1] in cards)
            return Hand(ONE_BET, ranks, seats.count(noted.seat) > 1, next(moves, None))

        return tuple(map(hand, self.noted_hands))

    @property
    def moves_made(self) -> tuple[NotedMove, ...]:
        """The noted moves that some rules would allow, with the cards as they are now."""
        missing = [card for hand in self.noted_hands for card in hand.missing]
        made, face_down = [], self.face_down_seats
        for noted in self.noted_moves:
            cards = tuple(c for c in noted.cards if self.values[c] != REMOVED or c in missing)
            hand, drawn = self.values_of(cards), self.values[noted.when.cards_entered :][:1]
            if noted.move is Move.HIT and drawn == (REMOVED,):
                continue
            if noted.seat in face_down or _may_be_made(noted, hand):
                made.append(noted if cards == noted.cards else noted._replace(cards=cards))
        return tuple(made)

    @property
    def target(self) -> Spot | None:
        """The spot last tapped. A tap on a card counts, since a hurried finger may hit either."""
        card = self.selected_card
        return self.selected_spot if card is None else self.spot_of(card)

    @property
    def insured(self) -> dict[int, PointInHand]:
        """When each seat insured. It no longer counts if the ace turns out to be a slip."""
        return dict(self.insurance) if self.insurance and self.shows_an_ace else {}

    @property
    def now(self) -> PointInHand:
        return PointInHand(len(self.values), self.reshuffled, self.cards_at_reshuffle)

    @property
    def seen(self) -> Counts:
        return self.seen_at(self.now, range(len(self.values)))

    def seen_at(self, when: PointInHand, known: Iterable[CardId]) -> Counts:
        """The `known` cards of this hand and those of earlier hands, less any shuffled back in."""
        values = self.values_of(set(known).difference(self.discards(when.cards_at_reshuffle)))
        earlier = NO_CARDS if when.reshuffled else self.earlier
        return tuple(map(add, earlier, map(values.count, VALUES)))

    def discards(self, entered: int) -> tuple[CardId, ...]:
        """The cards that had left the table when `entered` cards were in, such as bust hands."""
        if not entered:
            return ()
        hands = ([card for card in hand.cards if card < entered] for hand in self.noted_hands)
        bust = (card for hand in hands if total_of(self.values_of(hand)).bust for card in hand)
        return (*bust, *self.early_discards(entered))

    def early_discards(self, entered: int) -> tuple[CardId, ...]:
        """The Other cards from before the deal: burn cards, and those seen before joining."""
        players = (card for hand in self.noted_hands for card in hand.cards)
        deal = min((entered, *self.dealer, *players))
        return () if self.others_put_back else tuple(card for card in self.others if card < deal)

    @property
    def others_shuffled_in(self) -> tuple[CardId, ...]:
        """The Other cards that a reshuffle in this hand took for discards."""
        return self.early_discards(self.cards_at_reshuffle)

    @property
    def resumed(self) -> "Notes | None":
        """The paused hand, with its count brought up to date with any changes to this one."""
        if (paused := self.paused) is None:
            return None
        earlier = paused.earlier if paused.fresh_shoe else self.seen
        return paused._replace(earlier=earlier, last_deal=self.latest_deal)

    @property
    def detached(self) -> "Notes":
        """This hand with no links to other hands, and with no card selected."""
        return self._replace(previous=None, paused=None, selected_card=None, correcting=False)

    def as_dealt(self, card: CardId) -> tuple[bool, CardId]:
        """A key that sorts a hand's cards into the order in which they were dealt."""
        return card not in self.shown_late, card

    def spot_of(self, card: CardId) -> Spot:
        in_hand = (at for at, hand in enumerate(self.noted_hands) if card in hand.cards)
        elsewhere: Spot = "dealer" if card in self.dealer else "other"
        return next(in_hand, elsewhere)

    def place_of(self, spot: Spot) -> Place:
        if isinstance(spot, str):
            return spot
        seat = self.noted_hands[spot].seat
        return HandPlace(self.lineup.seats[seat].player, self.spots_at(seat).index(spot))


def _may_be_made(noted: NotedMove, hand: tuple[int, ...]) -> bool:
    if len(hand) < 2:
        return False
    doubles_split_ace = noted.move is Move.DOUBLE and noted.hands > 1 and hand[0] == ACE
    return total_of(hand).points < 21 and not doubles_split_ace
