"""Keeping each finished round, with what the player knew. docs/formats.md has the format."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from blackjack._app.game import Decision, Game
from blackjack._app.ports import Archive, Storage, StorageError
from blackjack._app.screen import SEAT
from blackjack._coach.knowledge import unseen_by
from blackjack._rules.events import BetPlaced, Signal
from blackjack._rules.log import write_log

ROUND_VERSION = 1

_OUTBOX = "round:"
_SOLO_RULES = ("decks", "hit_soft_17", "double_after_split", "surrender", "blackjack_pays")


def round_record(game: Game, now: float) -> dict[str, Any]:
    """The record of the round that `game` has just finished."""
    before, after = game.round_start.seats[SEAT], game.table.seats[SEAT]
    bet_at = max(at for at, event in enumerate(game.events) if isinstance(event, BetPlaced))
    return {
        "version": ROUND_VERSION,
        "id": f"{sha256(game.seed).hexdigest()[:16]}-{game.round_start.dealt:03}",
        "time": round(now * 1000),
        "mode": "solo",
        "rules": {name: getattr(game.table.rules, name) for name in _SOLO_RULES},
        "chips": before.chips,
        "bet": after.hands[0].bet,
        "net": after.chips - before.chips,
        "unseen": unseen_by(game.round_start, SEAT),
        "events": write_log(
            event for event in game.events[bet_at:] if event is not Signal.SHUFFLED
        ),
        "decisions": [_decision_record(decision) for decision in game.decisions],
    }


def _decision_record(decision: Decision) -> dict[str, Any]:
    return {
        "hand": decision.position.hand,
        "up": decision.position.up,
        "unseen": decision.position.unseen,
        "moves": decision.position.moves,
        "chips": decision.chips,
        "move": decision.move,
        "help": asdict(decision.help),
    }


class History:
    """A reload can cut the archive short, so each round waits in storage until it is filed."""

    def __init__(self, storage: Storage, archive: Archive, changed: Callable[[], None]) -> None:
        self._storage, self._archive, self._changed = storage, archive, changed
        self.failing = False

    def file_leftovers(self) -> None:
        # Where storage fails here, it fails for the saved game too, which tells the player.
        with suppress(StorageError):
            for key in self._storage.keys_starting(_OUTBOX):
                if text := self._storage.get(key):
                    self._file(key.removeprefix(_OUTBOX), text)

    def add(self, record: dict[str, Any]) -> None:
        text = json.dumps(record, separators=(",", ":"))
        with suppress(StorageError):
            self._storage.set(_OUTBOX + record["id"], text)
        self._file(record["id"], text)

    def _file(self, round_id: str, text: str) -> None:
        def done(stored: bool) -> None:
            if stored:
                with suppress(StorageError):
                    self._storage.remove(_OUTBOX + round_id)
            if self.failing == stored:
                self.failing = not stored
                self._changed()

        self._archive.put(round_id, text, done)
