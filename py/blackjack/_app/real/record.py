"""A Real table hand as the history keeps it. docs/formats.md describes the format."""

from dataclasses import asdict
from typing import Any

from blackjack._app.history import ROUND_VERSION, History, position_record
from blackjack._rules.ruleset import Rules
from blackjack._tracker.decisions import decisions, unseen_at_insurance
from blackjack._tracker.flow import settlement
from blackjack._tracker.notes import ONE_BET, Notes, unseen_after


def mirror(
    history: History, game_id: str, before: Notes, after: Notes, rules: Rules, now: float
) -> None:
    """Keeps the history true to the table after a tap, which may be a correction or an undo."""
    old, new = _record(before, rules), _record(after, rules)
    same_hand, undone = after.number == before.number, after.number < before.number
    # Its moves may have been recorded under rules that have changed since.
    if (old or before.choices) and (undone or (same_hand and not new)):
        history.remove(f"{game_id}-{before.number}")
    if new and not undone and (new != old or not same_hand):
        heading = {"version": ROUND_VERSION, "id": f"{game_id}-{after.number}"}
        history.add({**heading, "time": round(now * 1000), **new})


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
