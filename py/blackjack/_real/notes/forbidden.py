"""Why a move can't be made, in words for the player. `legal_moves` alone says whether it can."""

from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import Move, legal_moves
from blackjack._core.rules.table_rule import ANY_MOVE, INSURE, Attempt
from blackjack._core.rules.totals import Total, is_pair, total_of
from blackjack._real.notes.notes import REMOVED
from blackjack._real.notes.state import HandState

_FIRST_TWO_CARDS = "You can {} only on a hand’s first two cards."


def why_not_move(move: Move, state: HandState) -> str:
    if reason := TABLE_RULES["surrender"].refusal(Attempt(move, state.rules)):
        return reason
    if state.turn is None:
        return _why_not_my_turn(state) if state.is_alone else _why_nobodys_turn(state)
    at, noted = state.turn, state.notes.noted_hands[state.turn]
    if noted.held > 2 and move is not Move.HIT:
        return _FIRST_TWO_CARDS.format(move)
    if noted.face_down and move is Move.SPLIT:
        return "Both cards must be shown first. Tap one that is face down."
    hand, hands = state.hands[at].values, state.hands_held(at)
    return why_illegal(Attempt(move, state.rules, hand, hands, up=state.dealer[0]))


def why_not_insure(state: HandState) -> str:
    if reason := _refusal_by_a_rule(Attempt(INSURE, state.rules)):
        return reason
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
    """Why a correction or a change of rules has made an earlier move illegal, or else None."""
    notes, rules = state.notes, state.rules
    if notes.insured and not rules.insurance:
        return why_not_insure(state)
    for move, cards, hands, *_ in state.moves_made:
        hand = notes.values_of(cards)
        if REMOVED in hand or not state.dealer:
            continue
        if move not in legal_moves(hand, state.dealer[0], rules, hands=hands, before_peek=True):
            return why_illegal(Attempt(move, rules, hand, hands, up=state.dealer[0]))
    return None


def _why_nobodys_turn(state: HandState) -> str:
    if state.is_over:
        return "This hand is over."
    if len(state.dealer) > 1:
        return "The dealer’s second card has ended the players’ turns."
    if not state.dealer or isinstance(state.next_spot, int):
        return "A card has to be entered first."
    return "Every hand has been played. To play on with one, tap it first."


def _why_not_my_turn(state: HandState) -> str:
    hands = state.hands
    if state.is_over:
        return "This hand is over."
    if len(state.dealer) > 1:
        return "The dealer is drawing, so your turn is over."
    first_card = hands[0].values[:1]
    if reason := _refusal_by_a_rule(Attempt(ANY_MOVE, state.rules, first_card, len(hands))):
        return reason
    if any(len(hand.cards) < 2 for hand in hands) or not state.dealer:
        return "Your hand needs two cards, and the dealer an upcard."
    if any(hand.is_owed_a_card for hand in hands):
        return "A doubled hand takes one card, and makes no more moves."
    last = hands[-1]
    if last.total.points >= 21:
        return _why_finished(last.total)
    if reason := _refusal_by_a_rule(Attempt(ANY_MOVE, state.rules, last.values)):
        return reason
    if last.last_move is Move.STAND:
        return "You have stood. To play on, tap your hand first."
    return "Your hand has been played."


def why_illegal(tried: Attempt) -> str:
    """Why `legal_moves` leaves out a move: a reason that holds in every game, or else a rule's."""
    move, hand = tried.move, tried.hand
    if reason := TABLE_RULES["surrender"].refusal(tried):
        return reason
    if len(hand) > 2 and move is not Move.HIT:
        return _FIRST_TWO_CARDS.format(move)
    if move is Move.SPLIT and not is_pair(hand):
        return "Only two cards of the same value can be split."
    if move is Move.DOUBLE and tried.is_split_ace:
        return "Split aces can’t double."
    if move is Move.SURRENDER and tried.hands > 1:
        return "These rules allow no surrender after a split."
    return _refusal_by_a_rule(tried) or _why_finished(total_of(hand))


def _refusal_by_a_rule(tried: Attempt) -> str:
    """The reason given by the first rule that forbids the attempt, or "" if none does."""
    return next(filter(None, (rule.refusal(tried) for rule in TABLE_RULES.values())), "")


def _why_finished(total: Total) -> str:
    return "Your hand has bust." if total.bust else "A hand of 21 stands by itself."
