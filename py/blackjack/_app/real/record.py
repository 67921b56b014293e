"""A Real table hand as the history keeps it. docs/formats.md describes the format."""

from dataclasses import asdict
from typing import Any, NamedTuple

from blackjack._app.history import ROUND_VERSION, History, position_record
from blackjack._rules.ruleset import Rules
from blackjack._tracker.decisions import decisions, unseen_at_insurance
from blackjack._tracker.flow import settlement
from blackjack._tracker.notes import ONE_BET, Notes, unseen_after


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
        old, new = old_hand and _record(old_hand, before.rules), _record(hand, after.rules)
        # It may have been recorded under rules that have changed since.
        came_back = on_felt and number != before.notes.number and bool(hand.dealer)
        if new and (new != old or came_back):
            heading = {"version": ROUND_VERSION, "id": f"{game_id}-{number}"}
            history.add({**heading, "time": round(now * 1000), **new})
        elif not new and (old or came_back):
            history.remove(f"{game_id}-{number}")


def _hands(notes: Notes) -> dict[int, Notes]:
    return {hand.number: hand.alone for hand in (notes.previous, notes, notes.following) if hand}


def _record(notes: Notes, rules: Rules) -> dict[str, Any] | None:
    """None until there is a decision or a result to keep."""
    made, settled = list(decisions(notes, rules)), settlement(notes, rules)
    if not (made or settled or notes.insured):
        return None
    insurance = unseen_at_insurance(notes, rules)
    return {
        "mode": "real",
        "rules": asdict(rules),
        "bet": ONE_BET,
        "net": settled.net if settled else None,
        "unseen": unseen_after(notes.earlier, rules.decks),
        "hands": [{"cards": hand.values, "last_move": hand.last_move} for hand in notes.hands],
        "dealer": notes.dealer_values,
        "others": notes.values_of(notes.others),
        "insurance": insurance and {"unseen": insurance, "taken": notes.insured},
        "decisions": [
            {
                **position_record(position),
                "hands": position.hands,
                "move": move,
                "help": {"advice": advised, "count": True},
            }
            for position, move, advised in made
        ],
    }
