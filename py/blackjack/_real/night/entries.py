"""Keeps the ledger true to the table, after a tap, a correction, an undo or a change of rules."""

from blackjack._core.coach.basis import GoesBy
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_text
from blackjack._real.changed_hands import ChangedHand
from blackjack._real.night.ledger import Entry, Line, Night
from blackjack._real.notes.state import HandState
from blackjack._real.record import seat_record
from blackjack._services.history.writing import write_record


def with_change(night: Night, hand: ChangedHand, basis: GoesBy) -> Night:
    """The night with a changed hand's entry added, replaced or removed.

    A hand goes in once every seat has a result, or once it is left without one.
    """
    state, old = hand.new, night.recent_entry(hand.id)
    if state and state.notes.paid:
        is_new = not (old and old.by_results)
        return night.with_entry(hand.id, _paid(hand.id, state, old)) if is_new else night
    is_kept = hand.is_past or (old and old.is_changed_by_hand)
    is_due = state and state.notes.dealer and (is_kept or all(state.settlements))
    if not (state and is_due and state.notes.lineup.needs_a_ledger):
        return night.with_entry(hand.id, None) if old else night
    if old and hand.old and not hand.came_back and _facts(hand.old) == _facts(state):
        return night
    lines = []
    for seat, (player, bet, _) in enumerate(state.notes.lineup.seats):
        settled, record = state.settlements[seat], seat_record(state, seat, "", 0)
        line = Line(player, bet, settled.net if settled else None)
        if record and (record.decisions or record.insurance):
            line = line._replace(ungraded=write_record(record._replace(basis=basis)))
        lines.append(line)
    return night.with_entry(hand.id, _entry(hand.id, state, lines, old))


def _paid(hand_id: str, state: HandState, old: Entry | None) -> Entry:
    seats = zip(state.notes.lineup.seats, state.notes.paid, strict=True)
    lines = [Line(player, bet, net) for (player, bet, _), net in seats]
    return _entry(hand_id, state, lines, old)


def _entry(hand_id: str, state: HandState, lines: list[Line], old: Entry | None) -> Entry:
    """A hand's entry, which keeps whatever the host has changed in its old one."""
    adjusted = {line.player: line.adjusted for line in old.lines} if old else {}
    kept = tuple(line._replace(adjusted=adjusted.get(line.player)) for line in lines)
    is_void, game = bool(old and old.is_void), game_text(TableSetup(state.rules))
    return Entry(hand_id, state.notes.lineup.bank, kept, is_void, game, bool(state.notes.paid))


def _facts(state: HandState) -> object:
    """All that an entry is worked out from. Selecting a spot or a card changes none of it."""
    return state.notes.detached._replace(selected_spot=None, showing=False), state.rules
