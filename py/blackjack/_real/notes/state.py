"""How far a noted hand has got: where the next card goes, whose turn it is, and the result."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import Counts, full_shoe, ranks_of
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.hands import Hand, Outcome, Result, insurance_net, result_of
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    dealer_draws,
    legal_moves,
    offers_insurance,
    offers_surrender_before_peek,
)
from blackjack._core.rules.totals import blackjack_partner, is_ace_and_ten, total_of
from blackjack._real.notes.notes import (
    ONE_BET,
    REMOVED,
    CardId,
    NotedMove,
    Notes,
    PointInHand,
    Spot,
)


class Settlement(NamedTuple):
    """What each hand and the insurance bet won or lost, in tenths of a bet."""

    results: tuple[Result, ...]
    insurance: Tenths

    @property
    def net(self) -> Tenths:
        return sum(result.net for result in self.results) + self.insurance


class HandState:
    """What follows from some notes under some rules. Views share one, to work it out only once."""

    def __init__(self, notes: Notes, rules: Rules) -> None:
        self.notes, self.rules = notes, rules
        self.hands, self.dealer = notes.hands, notes.dealer_values
        self.blackjack_card = blackjack_partner(self.dealer[0]) if len(self.dealer) == 1 else None
        """The hole card that would give the dealer blackjack, while only the upcard is in."""
        # Even after the player busts, the dealer may draw on against the other players.
        self._dealer_is_done = not dealer_draws(total_of(self.dealer), rules.hit_soft_17)
        self.is_over = self._dealer_is_done and not any(hand.is_owed_a_card for hand in self.hands)
        """Whether every card is in, so that one more for either side begins the next hand."""

    @cached_property
    def unseen(self) -> Counts:
        return unseen_after(self.notes.seen, self.rules.decks)

    @cached_property
    def next_spot(self) -> Spot:
        """Where the next card goes, in this hand or, once that is over, in the next."""
        target, hands = self.notes.target, self.hands
        if self.is_over:
            return target if isinstance(target, str) else 0
        if target == "other" or (target == "dealer" and not self._dealer_is_done):
            return target
        if isinstance(target, int) and (hands[target].is_owed_a_card or self._can_hit(target)):
            return target
        if len(hands) == 1 and len(hands[0].cards) < 2:
            return 0
        if len(self.dealer) == 1:
            drawing = (
                at for at in self._unfinished() if hands[at].is_owed_a_card or self._can_hit(at)
            )
            return next(drawing, "dealer")
        # Once the dealer is done, a card that is still owed is a double that was dealt face down.
        owed = (at for at, hand in enumerate(hands) if hand.is_owed_a_card)
        return next(owed) if self._dealer_is_done else "dealer"

    @cached_property
    def turn(self) -> int | None:
        """The hand that has a decision to make. The dealer's second card ends the player's turn."""
        at, hands = self.notes.target, self.hands
        if len(self.dealer) != 1:
            return None
        if isinstance(at, int) and not hands[at].is_owed_a_card and self._can_hit(at):
            return at
        at = next(self._unfinished(), None)
        return None if at is None or hands[at].is_owed_a_card else at

    @cached_property
    def position(self) -> Position | None:
        """The decision that the player has to make now, in the form that the coach takes."""
        if (at := self.turn) is None:
            return None
        return self.position_at(self.notes.now, self.notes.noted_hands[at].cards, len(self.hands))

    def position_at(self, when: PointInHand, cards: tuple[CardId, ...], hands: int) -> Position:
        hand, unseen = self.notes.values_of(cards), self.unseen_at(when, cards)
        up, rules = self.dealer[0], self.rules
        early = offers_surrender_before_peek(hand, up, rules, hands)
        moves = legal_moves(hand, up, rules, hands=hands, before_peek=early)
        return Position(hand, up, unseen, moves, rules, hands, early)

    @cached_property
    def moves_made(self) -> tuple[NotedMove, ...]:
        """The noted moves, less any made on cards that these rules give no choice."""

        def had_a_choice(made: NotedMove) -> bool:
            values = [value for value in self.notes.values_of(made.cards) if value != REMOVED]
            hand = Hand(ONE_BET, ranks_of(values), made.hands > 1)
            return hand.is_owed_a_card or not hand.is_finished(self.rules, made.hands)

        return tuple(filter(had_a_choice, self.notes.moves_made))

    def unseen_at(self, when: PointInHand, cards: tuple[CardId, ...]) -> Counts:
        """In whatever order cards were entered, the player knew the upcard, not the hole card."""
        upcard, *drawn = self.notes.dealer
        known = {*range(when.cards_entered), *cards, upcard}.difference(drawn)
        return unseen_after(self.notes.seen_at(when, known), self.rules.decks)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.moves if self.position else ()

    @cached_property
    def may_insure(self) -> bool:
        if len(self.dealer) != 1 or self.notes.moves_made or self.notes.insured:
            return False
        return offers_insurance(self.hands[0].values, self.dealer[0], self.rules, len(self.hands))

    @cached_property
    def settlement(self) -> Settlement | None:
        """The result, as soon as no card still to come can change it."""
        hands, dealer = self.hands, self.dealer
        if not dealer or any(hand.is_owed_a_card for hand in hands):
            return None
        if any(hand.waits_on_dealer(self.rules) for hand in hands) and not self._dealer_is_done:
            return None
        if self.blackjack_card and self._hole_card_matters():
            return None
        results = tuple(result_of(hand, dealer, self.rules) for hand in hands)
        played_on = self.notes.moves_made and results[0].outcome is not Outcome.SURRENDERED
        if self.rules.peek and is_ace_and_ten(dealer) and played_on:
            # The peek was forgotten. It would have ended the round, with only the first bet out.
            lost = Result(Outcome.DEALER_BLACKJACK, -ONE_BET)
            results = (lost, *[lost._replace(net=0)] * (len(hands) - 1))
        return Settlement(results, insurance_net(ONE_BET // 2 * self.notes.insured, dealer))

    @cached_property
    def dealer_has_extra_cards(self) -> bool:
        """A correction or a change of rules can mean that the dealer should have stood sooner."""
        totals = (total_of(self.dealer[:held]) for held in range(len(self.dealer)))
        return not all(dealer_draws(total, self.rules.hit_soft_17) for total in totals)

    @cached_property
    def player_has_extra_cards(self) -> bool:
        """A correction can leave a hand with cards after the one that ended it."""
        return any(
            not _takes_a_card(hand._replace(cards=hand.cards[:held]), self.rules)
            for hand in self.hands
            for held in range(2, len(hand.cards))
        )

    def is_finished(self, hand: Hand) -> bool:
        return hand.is_finished(self.rules, len(self.hands))

    def _unfinished(self) -> Iterator[int]:
        for at, hand in enumerate(self.hands):
            if (hand.is_owed_a_card or not self.is_finished(hand)) and not self._is_face_down(at):
                yield at

    def _can_hit(self, at: int) -> bool:
        """A hand that has stood can still hit, because selecting it takes the Stand back."""
        hand = self.hands[at]
        was_open = hand.last_move in (None, Move.HIT, Move.STAND)
        return was_open and _takes_a_card(hand, self.rules)

    def _is_face_down(self, at: int) -> bool:
        """Whether play has gone on to another hand without the card for this one's double."""
        hand, noted = self.hands[at], self.notes.noted_hands[at]
        if not (hand.doubled and hand.is_owed_a_card) or noted.missing:
            return False
        moves = self.notes.moves_made
        double = next(made for made in reversed(moves) if made.cards[-1] in noted.cards)
        latest = max(card for other in self.notes.noted_hands for card in other.cards)
        return double != moves[-1] or latest >= double.when.cards_entered

    def _hole_card_matters(self) -> bool:
        up, rules, first = self.dealer[0], self.rules, self.hands[0]
        if rules.peek:  # A move shows that the peek is over, but a blackjack needs no move.
            left_early = first.surrendered and first.is_lost_already(up, rules)
            return first.is_blackjack or (left_early and self.notes.insured)
        return self.notes.insured or not all(hand.is_lost_already(up, rules) for hand in self.hands)


def _takes_a_card(hand: Hand, rules: Rules) -> bool:
    """Whether these cards may be hit. At the limit on hands, split aces can't just be resplit."""
    return not hand._replace(last_move=None).is_finished(rules, rules.max_hands)


def unseen_after(seen: Counts, decks: int) -> Counts:
    return tuple(full - count for full, count in zip(full_shoe(decks), seen, strict=True))


def too_many_seen(unseen: Counts) -> bool:
    """Lowering the number of decks can leave more cards seen than they hold."""
    return min(unseen) < 0
