"""How far a noted hand has got: where the next card goes, whose turn it is, and the result."""

from typing import NamedTuple

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.hands import Hand, Outcome, Result, result_of
from blackjack._core.rules.ruleset import Move, Rules, dealer_draws, legal_moves, offers_insurance
from blackjack._core.rules.totals import blackjack_partner, is_ace_and_ten, total_of
from blackjack._real.notes.notes import ONE_BET, Notes, Spot


class Settlement(NamedTuple):
    """In tenths of a bet."""

    results: tuple[Result, ...]
    insurance: Tenths

    @property
    def net(self) -> Tenths:
        return sum(result.net for result in self.results) + self.insurance


def is_over(notes: Notes, rules: Rules) -> bool:
    """Whether every card is in, so that one more for either side begins the next hand."""
    return _dealer_is_done(notes, rules) and not any(hand.is_owed_a_card for hand in notes.hands)


def next_spot(notes: Notes, rules: Rules) -> Spot:
    """Where the next card goes, in this hand or, once that is over, in the next."""
    aim, hands = notes.target, notes.hands
    if is_over(notes, rules):
        return aim if isinstance(aim, str) else 0
    if aim == "other" or (aim == "dealer" and not _dealer_is_done(notes, rules)):
        return aim
    if isinstance(aim, int) and (hands[aim].is_owed_a_card or _could_play_on(hands[aim])):
        return aim
    if len(hands) == 1 and len(hands[0].cards) < 2:
        return 0
    # Once the dealer is drawing, a card still owed is a double that was dealt face down.
    if len(notes.dealer) != 1 and not _dealer_is_done(notes, rules):
        return "dealer"
    for at, hand in enumerate(hands):
        if len(notes.dealer) == 1 and _is_face_down(notes, at, hand):
            continue
        if hand.is_owed_a_card or (len(notes.dealer) == 1 and not hand.is_finished):
            return at
    return "dealer"


def turn(notes: Notes) -> int | None:
    """The hand that has a decision to make. The dealer's second card ends the player's turn."""
    aim, hands = notes.target, notes.hands
    if len(notes.dealer) != 1:
        return None
    if isinstance(aim, int) and not hands[aim].is_owed_a_card and _could_play_on(hands[aim]):
        return aim
    for at, hand in enumerate(hands):
        if _is_face_down(notes, at, hand):
            continue
        if hand.is_owed_a_card:
            return None
        if not hand.is_finished:
            return at
    return None


def moves(notes: Notes, rules: Rules) -> tuple[Move, ...]:
    at = turn(notes)
    return () if at is None else legal_moves(notes.hands[at].values, rules, hands=len(notes.piles))


def may_insure(notes: Notes, rules: Rules) -> bool:
    if len(notes.dealer) != 1 or notes.moves_made or notes.insured:
        return False
    return offers_insurance(notes.hands[0].values, notes.dealer_values[0], rules, len(notes.piles))


def blackjack_card(notes: Notes) -> int | None:
    """The card that would give the dealer blackjack, while that is still open."""
    return blackjack_partner(notes.dealer_values[0]) if len(notes.dealer) == 1 else None


def settlement(notes: Notes, rules: Rules) -> Settlement | None:
    """As soon as no card still to come can change it."""
    hands, dealer = notes.hands, notes.dealer_values
    if not dealer or any(hand.is_owed_a_card for hand in hands):
        return None
    if any(hand.waits_on_dealer for hand in hands) and not _dealer_is_done(notes, rules):
        return None
    if blackjack_card(notes) and _hole_card_matters(notes, rules):
        return None
    insurance = ONE_BET if is_ace_and_ten(dealer) else -ONE_BET // 2
    results = tuple(result_of(hand, dealer, rules) for hand in hands)
    if rules.peek and is_ace_and_ten(dealer) and notes.moves_made:
        # The peek was forgotten. It would have ended the round, with only the first bet out.
        lost = Result(Outcome.DEALER_BLACKJACK, -ONE_BET)
        results = (lost, *[lost._replace(net=0)] * (len(hands) - 1))
    return Settlement(results, insurance if notes.insured else 0)


def dealer_overdrew(notes: Notes, rules: Rules) -> bool:
    """A correction or a change of rules can leave the dealer with cards past the stop."""
    dealer = notes.dealer_values
    return not all(
        dealer_draws(total_of(dealer[:drawn]), rules.hit_soft_17) for drawn in range(len(dealer))
    )


def has_overdrawn_hand(notes: Notes) -> bool:
    """A correction can leave a hand with cards after the one that ended it."""
    return any(
        hand._replace(cards=hand.cards[:held], last_move=None).is_finished
        for hand in notes.hands
        for held in range(2, len(hand.cards))
    )


def _is_face_down(notes: Notes, at: int, hand: Hand) -> bool:
    """Whether play has gone on to another hand without the card for this one's double."""
    pile = notes.piles[at]
    if not (hand.doubled and hand.is_owed_a_card) or pile.gaps:
        return False
    made = notes.moves_made
    double = next(choice for choice in reversed(made) if choice.cards[-1] in pile.cards)
    latest = max(card for other in notes.piles for card in other.cards)
    return double != made[-1] or latest >= double.moment.entered


def _hole_card_matters(notes: Notes, rules: Rules) -> bool:
    if rules.peek:  # A move shows that the peek is past, but a blackjack makes none.
        return notes.hands[0].is_blackjack
    return notes.insured or not all(hand.total.bust for hand in notes.hands)


def _dealer_is_done(notes: Notes, rules: Rules) -> bool:
    """Also after the player busts, the dealer may draw on against the other players."""
    return not dealer_draws(total_of(notes.dealer_values), rules.hit_soft_17)


def _could_play_on(hand: Hand) -> bool:
    """Aiming at a hand takes back a Stand."""
    return hand.last_move in (None, Move.HIT, Move.STAND) and not (
        hand._replace(last_move=None).is_finished
    )
