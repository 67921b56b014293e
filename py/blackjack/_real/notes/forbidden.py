"""Why a move can't be made, in words for the player. `legal_moves` alone says whether it can."""

from collections.abc import Sequence

from blackjack._core.rules.cards import ACE
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    has_surrender,
    is_charlie,
    legal_moves,
    most_hands,
)
from blackjack._core.rules.totals import is_pair, total_of
from blackjack._real.notes.notes import REMOVED
from blackjack._real.notes.state import HandState

_FIRST_TWO_CARDS = "You can {} only on a hand’s first two cards."


def why_not_move(move: Move, state: HandState) -> str:
    if move is Move.SURRENDER and not has_surrender(state.rules):
        return "These rules have no surrender."
    if state.turn is None:
        return _why_no_turn(state) if state.is_alone else _why_nobodys_turn(state)
    at, noted = state.turn, state.notes.noted_hands[state.turn]
    if noted.held > 2:
        return _FIRST_TWO_CARDS.format(move)
    if noted.face_down and move is Move.SPLIT:
        return "Both cards must be shown first. Tap one that is face down."
    return _why_illegal(move, state.hands[at].values, state.rules, state.hands_held(at))


def why_not_insure(state: HandState) -> str:
    if not state.rules.insurance:
        return "These rules have no insurance."
    if state.is_alone and state.notes.insured:
        return "You are insured already."
    return "Insurance is offered on your first two cards against an ace, before any move."


def why_not_blackjack(state: HandState) -> str:
    if not state.dealer:
        return "Tap the dealer’s upcard first."
    if len(state.dealer) > 1:
        return "The dealer’s second card is in already."
    return "That takes an upcard that is an ace or worth 10."


def why_a_move_made_is_illegal(state: HandState) -> str | None:
    """Returns None unless a correction or a change of rules has made an earlier move illegal."""
    notes, rules = state.notes, state.rules
    if notes.insured and not rules.insurance:
        return why_not_insure(state)
    for move, cards, hands, *_ in state.moves_made:
        hand = notes.values_of(cards)
        if REMOVED in hand or not state.dealer:
            continue
        if move not in legal_moves(hand, state.dealer[0], rules, hands=hands, before_peek=True):
            return _why_illegal(move, hand, rules, hands)
    return None


def _why_nobodys_turn(state: HandState) -> str:
    if state.is_over:
        return "This hand is over."
    if len(state.dealer) > 1:
        return "The dealer’s second card has ended the players’ turns."
    if not state.dealer or isinstance(state.next_spot, int):
        return "A card has to be entered first."
    return "Every hand has been played. To play on with one, tap it first."


def _why_no_turn(state: HandState) -> str:
    hands = state.hands
    if state.is_over:
        return "This hand is over."
    if len(state.dealer) > 1:
        return "The dealer is drawing, so your turn is over."
    if len(hands) > 1 and hands[0].values[:1] == (ACE,) and not state.rules.hit_split_aces:
        return "Split aces get one card each, and make no more moves."
    if any(len(hand.cards) < 2 for hand in hands) or not state.dealer:
        return "Your hand needs two cards, and the dealer an upcard."
    if any(hand.is_owed_a_card for hand in hands):
        return "A doubled hand takes one card, and makes no more moves."
    last = hands[-1]
    if last.total.points >= 21:
        return "Your hand has bust." if last.total.bust else "A hand of 21 stands by itself."
    if is_charlie(last.values, state.rules):
        return f"A hand of {state.rules.charlie} cards stands by itself."
    if last.last_move is Move.STAND:
        return "You have stood. To play on, tap your hand first."
    return "Your hand has been played."


def _why_illegal(move: Move, hand: Sequence[int], rules: Rules, hands: int) -> str:
    if move is Move.SURRENDER and not has_surrender(rules):
        return "These rules have no surrender."
    if len(hand) > 2:
        return _FIRST_TWO_CARDS.format(move)
    if move is Move.SPLIT:
        if not is_pair(hand):
            return "Only two cards of the same value can be split."
        if most_hands(hand[0], rules) < rules.max_hands:
            return "These rules allow aces to be split only once."
        return f"These rules allow no more than {rules.max_hands} hands."
    if hands > 1 and hand[0] == ACE and move is not Move.SURRENDER:
        return f"Split aces can’t {move}."
    if hands > 1 and (move is Move.SURRENDER or not rules.double_after_split):
        return f"These rules allow no {move} after a split."
    if move is Move.SURRENDER:
        return "These rules allow no surrender against an ace."
    totals = rules.double_on.replace("-", " to ")
    return f"These rules allow a double only on hard {totals}, and this is {total_of(hand)}."
