"""The choices that one seat made in a noted hand, with what was known at each.

They are worked out from the cards as they are now, so a correction reaches them too.
"""

from collections.abc import Iterator

from blackjack._core.rules.ruleset import Move, offers_insurance
from blackjack._core.rules.totals import is_ace_and_ten
from blackjack._real.notes.notes import REMOVED, CardId, NotedMove
from blackjack._real.notes.offers import is_before_play
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._services.history.record import Chooser, Decision, Help, Insurance


def decisions(state: HandState, seat: int) -> Iterator[Decision]:
    """Yields a seat's decisions, less any that a correction or a removal has made impossible."""
    if not state.dealer or seat in state.notes.face_down_seats:
        return
    moves = [*(made for made in state.moves_made if made.seat == seat), *_stands(state, seat)]
    early = _early_surrender(state, seat, moves)
    if early and not too_many_seen(early.position.unseen):
        yield early
    if early and early.move is Move.SURRENDER:
        return
    for move, cards, hands, when, advised, _ in moves:
        if REMOVED in state.notes.values_of(cards):
            continue
        position = state.position_at(when, cards, hands)
        if move in position.moves and not too_many_seen(position.unseen):
            yield Decision(position, move, Help(advised, count=True))


def insurance(state: HandState, seat: int) -> Insurance | None:
    """If insurance was on offer: whether it was taken, and which cards were unseen then."""
    notes, cards = state.notes, _first_cards(state, seat)
    if not (state.dealer and offers_insurance(cards, state.dealer[0], state.rules, hands=1)):
        return None
    when = notes.insured.get(seat) or state.start_of_play
    chooser = Chooser.ADVISED if notes.lineup.seats[seat].is_advised else Chooser.UNAIDED
    return Insurance(state.unseen_at(when, cards), seat in notes.insured, chooser)


def _early_surrender(state: HandState, seat: int, moves: list[NotedMove]) -> Decision | None:
    """The seat's answer on early surrender, if it was asked and has answered.

    A surrender that is entered after others have played is a late one, if the game has that.
    """
    cards = _first_cards(state, seat)
    if REMOVED in state.notes.values_of(cards):
        return None
    if not (position := state.early_surrender_at(state.start_of_play, cards)):
        return None
    shown = Help(state.notes.lineup.seats[seat].is_advised, count=True)
    if moves and moves[0].move is Move.SURRENDER:
        earlier = state.all_moves[: state.all_moves.index(moves[0])]
        if not state.rules.surrender or all(made.move is Move.SURRENDER for made in earlier):
            return Decision(position, Move.SURRENDER, shown)
    has_played_on = len(state.dealer) > 1 or (state.all_moves and not is_before_play(state))
    return Decision(position, Move.PLAY_ON, shown) if has_played_on else None


def _stands(state: HandState, seat: int) -> Iterator[NotedMove]:
    """Yields a Stand for each hand that was left without a move.

    Going on to the dealer's cards without a move is standing, unless they are a blackjack.
    """
    if len(state.dealer) > 1 and not is_ace_and_ten(state.dealer):
        advised, spots = state.notes.lineup.seats[seat].is_advised, state.spots_at[seat]
        for at in spots:
            if not state.is_owed_a_card(at) and not state.is_finished(at):
                cards, when = state.notes.noted_hands[at].cards, state.notes.at_hole_card
                yield NotedMove(Move.STAND, cards, len(spots), when, advised, seat)


def _first_cards(state: HandState, seat: int) -> tuple[CardId, ...]:
    first_move = next((made for made in state.all_moves if made.seat == seat), None)
    return (first_move or state.notes.noted_hands[state.spots_at[seat][0]]).cards
