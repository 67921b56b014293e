"""Keeps the history's record of each Real table hand. docs/formats.md describes the format.

Past decisions are worked out from the cards as they are now, so a correction reaches them too.
"""

from collections.abc import Iterator

from blackjack._core.rules.cards import ranks_of
from blackjack._core.rules.ruleset import Move, offers_insurance
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.totals import is_ace_and_ten
from blackjack._play.history.archive import History
from blackjack._play.history.record import Decision, Help, Insurance, Layout, Mode, RoundRecord
from blackjack._real.notes.notes import ONE_BET, REMOVED, NotedMove, Notes, PointInHand
from blackjack._real.notes.state import HandState, too_many_seen, unseen_after


def sync_records(
    history: History, game_id: str, before: HandState, after: HandState, now: float
) -> None:
    """Keeps the history true to the table after a tap, a correction, an undo or a change of rules.

    The hand on the screen is recorded as it is shown. The hands before and after it keep the rules
    that they were played under, unless their cards have changed.
    """
    old_hands, new_hands = _hands_by_number(before.notes), _hands_by_number(after.notes)
    for number, hand in old_hands.items():
        if number > max(new_hands) and hand.values:
            history.remove(f"{game_id}-{number}")
    for number, hand in new_hands.items():
        on_screen, old_hand = number == after.notes.number, old_hands.get(number)
        if not on_screen and (hand == old_hand or number < min(old_hands)):
            continue
        round_id, time = f"{game_id}-{number}", round(now * 1000)
        old = old_hand and _record(_state_of(old_hand, before), round_id, time)
        new = _record(_state_of(hand, after), round_id, time)
        # A hand that comes back to the screen may have been recorded under other rules.
        came_back = on_screen and number != before.notes.number and bool(hand.dealer)
        if new and (new != old or came_back):
            history.add(new)
        elif not new and (old or came_back):
            history.remove(round_id)


def _hands_by_number(notes: Notes) -> dict[int, Notes]:
    return {hand.number: hand.detached for hand in (notes.previous, notes, notes.resumed) if hand}


def _state_of(hand: Notes, shown: HandState) -> HandState:
    return shown if hand.number == shown.notes.number else HandState(hand, shown.rules)


def _record(state: HandState, round_id: str, time: int) -> RoundRecord | None:
    """A hand has no record until there is a decision or a result to keep."""
    notes, made, settled = state.notes, tuple(decisions(state)), state.settlement
    if not (made or settled or notes.insured):
        return None
    return RoundRecord(
        *(round_id, time, Mode.REAL, TableSetup(state.rules), ONE_BET),
        net=settled.net if settled else None,
        unseen=unseen_after(notes.earlier, state.rules.decks),
        decisions=made,
        end=Layout(ranks_of(state.dealer), state.hands),
        others=notes.values_of(notes.others),
        insurance=_insurance(state),
    )


def decisions(state: HandState) -> Iterator[Decision]:
    """The player's decisions, less any that a correction or a removal has made impossible."""
    if not state.dealer:
        return
    for move, cards, hands, when, advised in (*state.moves_made, *_implied_stands(state)):
        if REMOVED in state.notes.values_of(cards):
            continue
        position = state.position_at(when, cards, hands)
        if move in position.moves and not too_many_seen(position.unseen):
            yield Decision(position, move, Help(advised, count=True))


def _insurance(state: HandState) -> Insurance | None:
    """If insurance was on offer: whether it was taken, and which cards were unseen then."""
    notes, made = state.notes, state.notes.moves_made
    cards = made[0].cards if made else notes.noted_hands[0].cards
    if not (state.dealer and offers_insurance(cards, state.dealer[0], state.rules, hands=1)):
        return None
    when = notes.insured_at or (made[0].when if made else _at_hole_card(notes))
    return Insurance(state.unseen_at(when, cards), notes.insured)


def _implied_stands(state: HandState) -> Iterator[NotedMove]:
    """Going on to the dealer's cards without a move is standing, unless they are a blackjack."""
    if len(state.dealer) > 1 and not is_ace_and_ten(state.dealer):
        for noted, hand in zip(state.notes.noted_hands, state.hands, strict=True):
            if not hand.is_owed_a_card and not state.is_finished(hand):
                when = _at_hole_card(state.notes)
                yield NotedMove(Move.STAND, noted.cards, len(state.hands), when, advised=True)


def _at_hole_card(notes: Notes) -> PointInHand:
    return next((tap.when for tap in notes.taps if tap.what in notes.dealer[1:2]), notes.now)
