"""The decision in hand, and those already made, as positions for the coach.

Past positions are worked out from the cards as they now stand, so a correction reaches them too.
"""

from collections.abc import Iterator

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.ruleset import Move, Rules, legal_moves, offers_insurance
from blackjack._core.rules.totals import is_ace_and_ten
from blackjack._play.history.record import Decision, Help
from blackjack._real.notes import flow
from blackjack._real.notes.notes import (
    REMOVED,
    CardId,
    Moment,
    NotedMove,
    Notes,
    is_overdrawn,
    unseen_after,
)


def position_now(notes: Notes, rules: Rules) -> Position | None:
    at = flow.turn(notes)
    return None if at is None else _position(notes, rules, notes.piles[at].cards)


def decisions(notes: Notes, rules: Rules) -> Iterator[Decision]:
    """Leaves out any that a correction or a removal has made nonsense of."""
    if not notes.dealer:
        return
    for choice in (*notes.moves_made, *_silent_stands(notes)):
        if REMOVED in notes.values_of(choice.cards):
            continue
        position = _position(notes, rules, choice.cards, choice)
        if choice.move in position.moves and not is_overdrawn(position.unseen):
            yield Decision(position, choice.move, Help(choice.advised, count=True))


def unseen_at_insurance(notes: Notes, rules: Rules) -> Counts | None:
    """What was unseen when insurance was taken or let pass, if it was on offer."""
    made = notes.moves_made
    cards = made[0].cards if made else notes.piles[0].cards
    if not (notes.dealer and offers_insurance(cards, notes.dealer_values[0], rules, hands=1)):
        return None
    moment = notes.insured_at or (made[0].moment if made else _hole_card(notes))
    return _unseen_at(notes, rules, cards, moment)


def _silent_stands(notes: Notes) -> Iterator[NotedMove]:
    """Going on to the dealer's cards without a move is standing, unless they are a blackjack."""
    if len(notes.dealer) > 1 and not is_ace_and_ten(notes.dealer_values):
        for pile, hand in zip(notes.piles, notes.hands, strict=True):
            if not hand.is_owed_a_card and not hand.is_finished:
                yield NotedMove(Move.STAND, pile.cards, len(notes.piles), _hole_card(notes), True)


def _hole_card(notes: Notes) -> Moment:
    return next((e.moment for e in notes.entries if e.what in notes.dealer[1:2]), notes.now)


def _position(
    notes: Notes, rules: Rules, cards: tuple[CardId, ...], choice: NotedMove | None = None
) -> Position:
    hands, moment = (choice.hands, choice.moment) if choice else (len(notes.piles), notes.now)
    hand, unseen = notes.values_of(cards), _unseen_at(notes, rules, cards, moment)
    moves = legal_moves(hand, rules, hands=hands)
    return Position(hand, notes.dealer_values[0], unseen, moves, rules, hands)


def _unseen_at(notes: Notes, rules: Rules, cards: tuple[CardId, ...], moment: Moment) -> Counts:
    """In whatever order they were entered, the player knew the upcard and not the hole card."""
    known = {*range(moment.entered), *cards, notes.dealer[0]}.difference(notes.dealer[1:])
    return unseen_after(notes.seen_at(moment, known), rules.decks)
