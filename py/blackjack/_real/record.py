"""A Real table hand as the history keeps it. docs/formats.md describes the format."""

from typing import NamedTuple

from blackjack._core.rules.cards import ranks_of
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._play.history.archive import History
from blackjack._play.history.record import Insurance, Layout, Mode, RoundRecord
from blackjack._real.notes.decisions import decisions, unseen_at_insurance
from blackjack._real.notes.flow import settlement
from blackjack._real.notes.notes import ONE_BET, Notes, unseen_after


class Played(NamedTuple):
    notes: Notes
    rules: Rules


def sync_records(history: History, game_id: str, before: Played, after: Played, now: float) -> None:
    """Keeps the history true to the table after a tap, a correction, an undo or a change of rules.

    The hand on the felt is recorded as it is shown. Those beside it are left as they were played,
    unless their cards have changed.
    """
    old_hands, new_hands = _hands(before.notes), _hands(after.notes)
    for number, hand in old_hands.items():
        if number > max(new_hands) and hand.values:
            history.remove(f"{game_id}-{number}")
    for number, hand in new_hands.items():
        on_felt, old_hand = number == after.notes.number, old_hands.get(number)
        if not on_felt and (hand == old_hand or number < min(old_hands)):
            continue
        round_id, time = f"{game_id}-{number}", round(now * 1000)
        old = old_hand and _record(old_hand, before.rules, round_id, time)
        new = _record(hand, after.rules, round_id, time)
        # It may have been recorded under rules that have changed since.
        came_back = on_felt and number != before.notes.number and bool(hand.dealer)
        if new and (new != old or came_back):
            history.add(new)
        elif not new and (old or came_back):
            history.remove(round_id)


def _hands(notes: Notes) -> dict[int, Notes]:
    return {hand.number: hand.alone for hand in (notes.previous, notes, notes.following) if hand}


def _record(notes: Notes, rules: Rules, round_id: str, time: int) -> RoundRecord | None:
    """None until there is a decision or a result to keep."""
    made, settled = tuple(decisions(notes, rules)), settlement(notes, rules)
    if not (made or settled or notes.insured):
        return None
    offered_at = unseen_at_insurance(notes, rules)
    return RoundRecord(
        *(round_id, time, Mode.REAL, TableSetup(rules), ONE_BET),
        net=settled.net if settled else None,
        unseen=unseen_after(notes.earlier, rules.decks),
        decisions=made,
        end=Layout(ranks_of(notes.dealer_values), notes.hands),
        others=notes.values_of(notes.others),
        insurance=Insurance(offered_at, notes.insured) if offered_at else None,
    )
