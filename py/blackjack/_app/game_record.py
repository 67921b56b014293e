"""A solo round as the history keeps it. docs/formats.md describes the format."""

from dataclasses import asdict
from hashlib import sha256
from typing import Any

from blackjack._app.game import Decision, Game
from blackjack._app.history import ROUND_VERSION, position_record
from blackjack._app.screen import SEAT
from blackjack._coach.knowledge import unseen_by
from blackjack._rules.events import BetPlaced, Signal
from blackjack._rules.log import write_log

RECORDED_RULES = ("decks", "hit_soft_17", "double_after_split", "surrender", "blackjack_pays")


def round_record(game: Game, now: float) -> dict[str, Any]:
    """The record of the round that `game` has just finished."""
    before, after = game.round_start.seats[SEAT], game.table.seats[SEAT]
    bet_at = max(at for at, event in enumerate(game.events) if isinstance(event, BetPlaced))
    return {
        "version": ROUND_VERSION,
        "id": f"{sha256(game.seed).hexdigest()[:16]}-{game.round_start.dealt:03}",
        "time": round(now * 1000),
        "mode": "solo",
        "rules": {name: getattr(game.table.rules, name) for name in RECORDED_RULES},
        "chips": before.chips,
        "bet": after.hands[0].bet,
        "net": after.chips - before.chips,
        "unseen": unseen_by(game.round_start, SEAT),
        "events": write_log(
            event for event in game.events[bet_at:] if event is not Signal.SHUFFLED
        ),
        "decisions": [decision_record(decision) for decision in game.decisions],
    }


def decision_record(decision: Decision) -> dict[str, Any]:
    return {
        **position_record(decision.position),
        "chips": decision.chips,
        "move": decision.move,
        "help": asdict(decision.help),
    }
