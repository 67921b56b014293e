"""Keeps the history's record of the owner's hands.

docs/reference/formats.md describes the format.
"""

from collections.abc import Iterable
from functools import lru_cache

from blackjack._core.rules.cards import ranks_of
from blackjack._core.rules.setup import TableSetup
from blackjack._real.changed_hands import ChangedHand
from blackjack._real.notes.decisions import decisions, insurance
from blackjack._real.notes.notes import ONE_BET
from blackjack._real.notes.state import HandState, unseen_after
from blackjack._services.history.archive import History
from blackjack._services.history.record import Layout, Mode, RoundRecord


def sync_records(history: History, changed: Iterable[ChangedHand], time: int) -> None:
    for hand in changed:
        old, new = (_owners_record(state, hand.id) for state in (hand.old, hand.new))
        if new and (new != old or hand.came_back):
            history.add(new._replace(time=time))
        elif not new and (old or hand.came_back or not hand.new):
            history.remove(hand.id)


@lru_cache(2)  # One tap's new state is the next one's old state.
def _owners_record(state: HandState | None, round_id: str) -> RoundRecord | None:
    if not state or (lineup := state.notes.lineup).owner not in lineup.players:
        return None
    return seat_record(state, lineup.players.index(lineup.owner), round_id, 0)


def seat_record(state: HandState, seat: int, round_id: str, time: int) -> RoundRecord | None:
    """The record of one seat's round, if it has one yet.

    A hand has no record until its cards are known, and there is a choice or a result to keep.
    """
    notes, made, settled = state.notes, tuple(decisions(state, seat)), state.settlements[seat]
    if not (made or settled or seat in notes.insured) or seat in notes.face_down_seats:
        return None
    other_seats = (card for hand in notes.noted_hands if hand.seat != seat for card in hand.cards)
    return RoundRecord(
        id=round_id,
        time=time,
        mode=Mode.REAL,
        setup=TableSetup(state.rules),
        bet=ONE_BET,
        net=settled.net if settled else None,
        unseen=unseen_after(notes.earlier, state.rules.decks),
        decisions=made,
        end=Layout(ranks_of(state.dealer), tuple(state.hands[at] for at in state.spots_at[seat])),
        others=notes.values_of((*notes.others, *other_seats)),
        insurance=insurance(state, seat),
        is_alone=state.is_alone,
    )
