"""How far a noted hand has got: where the next card goes, and whose turn it is."""

from collections.abc import Iterator
from functools import cached_property

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import Counts, full_shoe, ranks_of
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.ruleset import (
    SURRENDER_OR_NOT,
    Move,
    Rules,
    dealer_draws,
    legal_moves,
    offers_surrender_before_peek,
)
from blackjack._core.rules.totals import blackjack_partner, total_of
from blackjack._real.notes.lineup import opening_deal
from blackjack._real.notes.notes import (
    ONE_BET,
    REMOVED,
    CardId,
    NotedMove,
    Notes,
    PointInHand,
    Spot,
)
from blackjack._real.notes.settling import Settlement, hole_card_matters, settle

_DOUBLED_IN_EVERY_GAME = (4, 6)
"""Stands in for two cards that can't be seen, so that only a split is ruled out."""


class HandState:
    """What follows from some notes under some rules. Views share one, to work it out only once."""

    def __init__(self, notes: Notes, rules: Rules) -> None:
        self.notes, self.rules, self.is_alone = notes, rules, notes.lineup.is_alone
        self.all_moves = notes.moves_made
        self.hands, self.dealer = notes.hands_after(self.all_moves), notes.dealer_values
        self.seats = range(len(notes.lineup.seats))
        self.spots_at = [notes.spots_at(seat) for seat in self.seats]
        self.blackjack_card = blackjack_partner(self.dealer[0]) if len(self.dealer) == 1 else None
        """The hole card that would give the dealer blackjack, while only the upcard is in."""
        self.dealer_is_done = self._dealer_is_done()
        self.is_over = self.dealer_is_done and not self._spots_lacking_a_card
        """Whether every card is in, so that one more for either side begins the next hand."""

    def _dealer_is_done(self) -> bool:
        notes, rules, dealer = self.notes, self.rules, self.dealer
        if not dealer_draws(total_of(dealer), rules.hit_soft_17):
            return True
        # Even after a lone player busts, the dealer may draw on against players who aren't noted.
        if self.is_alone or not dealer or notes.selected_spot == "dealer":
            return False
        if any(hand.waits_on_dealer(rules) for hand in self.hands) or self._spots_lacking_a_card:
            return False
        if len(dealer) > 1 or rules.peek:  # A hole card is always turned over.
            return len(dealer) > 1
        insured = bool(notes.insured)
        return not hole_card_matters(self.hands, dealer[0], rules, insured=insured)

    @cached_property
    def unseen(self) -> Counts:
        return unseen_after(self.notes.seen, self.rules.decks)

    @cached_property
    def next_spot(self) -> Spot:
        """Where the next card goes. Once the hand is over, 0 stands for the next one's first."""
        target = self.notes.target
        if self.is_over:
            return target if isinstance(target, str) else 0
        if target == "other" or (target == "dealer" and not self.dealer_is_done):
            return target
        if isinstance(target, int) and (self.turns_up(target) or self._takes_a_card(target)):
            return target
        if (dealt_to := self._next_in_the_deal) is not None:
            return dealt_to
        for at in self._spots_lacking_a_card:
            if self.notes.noted_hands[at].missing:
                return at
        if self.dealer_is_done:  # What is still lacking was dealt face down.
            return self._spots_lacking_a_card[0]
        drawing = filter(self._takes_a_card, self._unfinished() if len(self.dealer) == 1 else ())
        return next(drawing, "dealer")

    @cached_property
    def spot_in_order(self) -> Spot:
        """Where the next card would go with nothing selected."""
        if self.notes.target is None or self.notes.showing:
            return self.next_spot
        unselected = self.notes._replace(selected_spot=None, selected_card=None)
        return HandState(unselected, self.rules).next_spot

    @cached_property
    def turn(self) -> int | None:
        """The hand that has a decision to make. The dealer's second card ends all turns."""
        at = self.notes.target
        if len(self.dealer) != 1 or self.notes.showing or self.is_dealing:
            return None
        if isinstance(at, int) and not self.is_owed_a_card(at) and self._can_hit(at):
            return at
        at = next(self._unfinished(), None)
        return None if at is None or self.is_owed_a_card(at) else at

    @cached_property
    def position(self) -> Position | None:
        """The decision on turn, in the form that the coach takes, unless a card is face down."""
        if (at := self.turn) is None or (noted := self.notes.noted_hands[at]).face_down:
            return None
        return self.position_at(self.notes.now, noted.cards, self.hands_held(at))

    @property
    def position_to_value(self) -> Position | None:
        """`position`, unless more cards have been seen than the decks hold."""
        return None if self.position and too_many_seen(self.position.unseen) else self.position

    def position_at(self, when: PointInHand, cards: tuple[CardId, ...], hands: int) -> Position:
        """The decision that a hand of these cards faced at some point, as the coach takes it.

        A lone player's first move comes before the peek. A table is asked that separately.
        """
        hand, unseen = self.notes.values_of(cards), self.unseen_at(when, cards)
        up, rules = self.dealer[0], self.rules
        early = self.is_alone and offers_surrender_before_peek(hand, up, rules, hands)
        moves = legal_moves(hand, up, rules, hands=hands, before_peek=early)
        return Position(hand, up, unseen, moves, rules, hands, early)

    @cached_property
    def start_of_play(self) -> PointInHand:
        return self.notes.start_of_play

    def early_surrender_at(self, when: PointInHand, cards: tuple[CardId, ...]) -> Position | None:
        """The question that each of several players is asked before the peek, if any."""
        hand, up, rules = self.notes.values_of(cards), self.dealer[0], self.rules
        if self.is_alone or not offers_surrender_before_peek(hand, up, rules, 1):
            return None
        unseen = self.unseen_at(when, cards)
        return Position(hand, up, unseen, SURRENDER_OR_NOT, rules, before_peek=True)

    @cached_property
    def moves_made(self) -> tuple[NotedMove, ...]:
        """The noted moves on cards that are known, less any on which these rules give no choice."""

        def had_a_choice(made: NotedMove) -> bool:
            values = [value for value in self.notes.values_of(made.cards) if value != REMOVED]
            hand = Hand(ONE_BET, ranks_of(values), made.hands > 1)
            return hand.is_owed_a_card or not hand.is_finished(self.rules, made.hands)

        face_down = self.notes.face_down_seats
        return tuple(m for m in self.all_moves if m.seat not in face_down and had_a_choice(m))

    def unseen_at(self, when: PointInHand, cards: tuple[CardId, ...]) -> Counts:
        """The cards that a player holding `cards` had not seen at some point in the hand.

        In whatever order cards were entered, the player knew the upcard, not the hole card.
        """
        upcard, *drawn = self.notes.dealer
        known = {*range(when.cards_entered), *cards, upcard}.difference(drawn)
        return unseen_after(self.notes.seen_at(when, known), self.rules.decks)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that may be entered for the hand on turn.

        Early surrender is among them, since it may be entered when the player's turn comes.
        """
        if (at := self.turn) is None:
            return ()
        noted, up, rules = self.notes.noted_hands[at], self.dealer[0], self.rules
        if not noted.face_down:
            hand, hands = self.hands[at].values, self.hands_held(at)
            return legal_moves(hand, up, rules, hands=hands, before_peek=True)
        if noted.held > 2:
            return Move.STAND, Move.HIT
        return legal_moves(_DOUBLED_IN_EVERY_GAME, up, rules, before_peek=True)

    @cached_property
    def settlements(self) -> tuple[Settlement | None, ...]:
        """Each seat's result, as soon as no card still to come can change it."""
        return tuple(map(self._settlement, self.seats))

    def _settlement(self, seat: int) -> Settlement | None:
        spots = self.spots_at[seat]
        hands = [self.hands[at] for at in spots]
        if not self.dealer or any(at in self._spots_lacking_a_card for at in spots):
            return None
        if not self.dealer_is_done and any(hand.waits_on_dealer(self.rules) for hand in hands):
            return None
        insured, moved = seat in self.notes.insured, any(m.seat == seat for m in self.all_moves)
        return settle(hands, self.dealer, self.rules, insured=insured, has_moved=moved)

    @cached_property
    def dealer_has_extra_cards(self) -> bool:
        """Whether the dealer should have stood sooner.

        That can follow from a correction, or from a change of rules.
        """
        totals = (total_of(self.dealer[:held]) for held in range(len(self.dealer)))
        return not all(dealer_draws(total, self.rules.hit_soft_17) for total in totals)

    @cached_property
    def hand_with_extra_cards(self) -> int | None:
        """The first hand with cards after the one that ended it, as a correction can leave."""
        overdrawn = (
            at
            for at, hand in enumerate(self.hands)
            for held in range(2, len(hand.cards))
            if not self.notes.noted_hands[at].face_down
            and not _may_be_hit(hand._replace(cards=hand.cards[:held]), self.rules)
        )
        return next(overdrawn, None)

    def seat_of(self, at: int) -> int:
        return self.notes.noted_hands[at].seat

    def hands_held(self, at: int) -> int:
        """How many hands the player of this one holds."""
        return len(self.spots_at[self.seat_of(at)])

    def is_owed_a_card(self, at: int) -> bool:
        noted = self.notes.noted_hands[at]
        has_gap = noted.has_gap and bool(noted.missing)
        return has_gap or noted.held < (3 if self.hands[at].doubled else 2)

    def is_finished(self, at: int) -> bool:
        hand = self.hands[at]
        if self.notes.noted_hands[at].face_down:
            return hand.last_move is Move.STAND or not self._can_hit(at)
        return hand.is_finished(self.rules, self.hands_held(at))

    def turns_up(self, at: int) -> bool:
        """Whether a card entered at this hand is one that it holds face down."""
        is_due = self.notes.showing or self.dealer_is_done
        return is_due and bool(self.notes.noted_hands[at].face_down)

    @cached_property
    def _spots_lacking_a_card(self) -> list[int]:
        hands = enumerate(self.notes.noted_hands)
        return [at for at, noted in hands if noted.face_down or self.is_owed_a_card(at)]

    @property
    def is_dealing(self) -> bool:
        return self._next_in_the_deal is not None

    @cached_property
    def _next_in_the_deal(self) -> Spot | None:
        for seat, card in opening_deal(self.notes.lineup.dealing.order, len(self.seats)):
            if seat is None and not self.dealer:
                return "dealer"
            spots = [] if seat is None else self.spots_at[seat]
            if len(spots) == 1 and self.notes.noted_hands[spots[0]].held < card:
                return spots[0]
        return None

    def _unfinished(self) -> Iterator[int]:
        for at in range(len(self.hands)):
            is_open = self.is_owed_a_card(at) or not self.is_finished(at)
            if is_open and not self._has_double_face_down(at):
                yield at

    def _takes_a_card(self, at: int) -> bool:
        return self.is_owed_a_card(at) or self._can_hit(at)

    def _can_hit(self, at: int) -> bool:
        """Whether a hand may take a card. One that has stood may: selecting it takes that back."""
        hand, noted = self.hands[at], self.notes.noted_hands[at]
        if hand.last_move not in (None, Move.HIT, Move.STAND):
            return False
        if noted.face_down:  # Each of those cards counts at least 1.
            is_charlie = self.rules.charlie is not None and noted.held >= self.rules.charlie
            return sum(hand.values) + noted.face_down < 21 and not is_charlie
        return _may_be_hit(hand, self.rules)

    def _has_double_face_down(self, at: int) -> bool:
        """Whether play goes on to another hand without the card for this one's double."""
        noted = self.notes.noted_hands[at]
        if not (self.hands[at].doubled and self.is_owed_a_card(at)) or noted.missing:
            return False
        if self.notes.lineup.dealing.doubles_face_down:
            return True
        own = (made for made in reversed(self.all_moves) if made.seat == noted.seat)
        double = next(made for made in own if noted.face_down or made.cards[-1] in noted.cards)
        face_up = (c for other in self.notes.noted_hands for c in other.cards)
        latest = max((c for c in face_up if c not in self.notes.shown_late), default=-1)
        return double != self.all_moves[-1] or latest >= double.when.cards_entered


def _may_be_hit(hand: Hand, rules: Rules) -> bool:
    """Whether the rules let a hand take a card, whatever its last move was.

    It is judged at the limit on hands, where split aces can't just be resplit.
    """
    return not hand._replace(last_move=None).is_finished(rules, rules.max_hands)


def unseen_after(seen: Counts, decks: int) -> Counts:
    return tuple(full - count for full, count in zip(full_shoe(decks), seen, strict=True))


def too_many_seen(unseen: Counts) -> bool:
    """Whether more cards have been seen than the decks hold, as after lowering their number."""
    return min(unseen) < 0
