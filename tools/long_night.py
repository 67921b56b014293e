"""The saves of a Real table with seven players, after any number of hands."""

import json
import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from random import Random
from typing import Any

from blackjack._core.rules.cards import VALUES
from blackjack._core.rules.ruleset import Move
from blackjack._play.controller import TablePorts
from blackjack._real.notes.lineup import MOST_PLAYERS
from blackjack._real.screen import RealScreen
from blackjack._real.table import RealTable
from blackjack._shell.database import DatabaseRequest
from blackjack._shell.storage.store import Store, StoreEvents
from tools.releases import source

_LAST_CARDS = 78
_PRINT_SAVES = """
import json, sys
from tools.long_night import saves_after
json.dump(saves_after(int(sys.argv[1])), sys.stdout)
"""


class _Device:
    """The storage, the clock, and a database and figures that never answer."""

    def __init__(self) -> None:
        self.saves: dict[str, str] = {}
        self.due: deque[Callable[[], None]] = deque()

    def get(self, key: str) -> str | None:
        return self.saves.get(key)

    def set(self, key: str, text: str) -> None:
        self.saves[key] = text

    def remove(self, key: str) -> None:
        self.saves.pop(key, None)

    def all_keys(self) -> list[str]:
        return list(self.saves)

    def ask(self, _request: DatabaseRequest, _done: Callable[[Any], None]) -> None:
        pass

    def now(self) -> float:
        return time.time()  # Or the page would take the night for one that was left open.

    def monotonic(self) -> float:
        return 0.0

    def rule_book(self, *_question: object) -> None:
        return None

    counter_figures = estimate = rule_book

    def call_later(self, _seconds: float, callback: Callable[[], None]) -> None:
        self.due.append(callback)


def saves_after(hands: int) -> dict[str, str]:
    """The saves, by key, once this many hands have been played.

    Everyone hits to 15, so there are mistakes to keep. The next hand is from a new shoe.
    """
    device, random, screens = _Device(), Random(1), deque[RealScreen](maxlen=1)
    store = Store(device, device, device, StoreEvents())
    ports = TablePorts(store, device, lambda: False, device)
    table = RealTable(ports, screens.append, lambda _name, _type, _parts: "")
    tap = table.handlers.run
    for intent in (*["add-player"] * (MOST_PLAYERS - 1), "stakes:money"):
        tap(intent)
    for hand in range(hands):
        while not (state := screens[0].state).is_over:
            stands = state.turn is not None and state.hands[state.turn].total.points >= 15
            tap(Move.STAND if stands else f"card:{random.choices(VALUES, state.unseen)[0]}")
        tap("shoe" if sum(state.unseen) < _LAST_CARDS or hand == hands - 1 else "next")
        while device.due:
            device.due.popleft()()
    return {key: device.saves[key] for key in store.saves.live_keys()}


def released_saves_after(hands: int, commit: str) -> dict[str, str]:
    """The same night as a release saves it, made by that release's own copy of this file."""
    python, command = source(commit), [sys.executable, "-c", _PRINT_SAVES, str(hands)]
    environment = {**os.environ, "PYTHONPATH": str(python)}
    saves: dict[str, str] = json.loads(
        subprocess.check_output(command, cwd=python.parent, env=environment)
    )
    return saves
