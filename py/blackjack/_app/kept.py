"""A player's choices, as every tab shares them."""

from dataclasses import asdict
from functools import partial
from typing import Any, Generic, TypeVar

from blackjack._app.ports import Clock, Storage
from blackjack._app.screen import Notice
from blackjack._app.settings import SETTINGS_VERSION, Settings
from blackjack._app.slot import Slot
from blackjack._shapes import strictly

Shape = TypeVar("Shape", bound=Any)
"""A dataclass, which is stored as it is."""


class Kept(Generic[Shape]):
    def __init__(
        self, storage: Storage, clock: Clock, key: str, version: int, default: Shape
    ) -> None:
        self.slot = Slot(storage, clock, key, version, partial(strictly, type(default)))
        self.value = default

    def load(self) -> Shape:
        """Catches up with other tables and other tabs."""
        self.value = self.slot.load_if_changed() or self.value
        return self.value

    def change(self, value: Shape) -> None:
        self.value = value
        self.slot.save(asdict(value))

    def save_if_failing(self) -> None:
        """Its notice would otherwise outlast the trouble, until the player changed something."""
        if self.slot.trouble is Notice.NOT_SAVING:
            self.change(self.value)


def kept_settings(storage: Storage, clock: Clock) -> Kept[Settings]:
    return Kept(storage, clock, "settings", SETTINGS_VERSION, Settings())
