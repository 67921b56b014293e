"""All that Data's views are given, and the taps that they offer."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack._shell.intents import Intent

EXPORT = Intent("export")
BACK_UP = Intent("back-up")
ERASE = Intent("erase")
CANCEL = Intent("cancel")
CONFIRM = Intent("confirm")


class Holdings(NamedTuple):
    """What a device or a backup has."""

    rounds: int = 0
    solo_chips: int | None = None
    has_real_table: bool = False
    rooms: int = 0
    drilled: int = 0


class Asking(Enum):
    RESTORE = auto()
    ERASE = auto()


class DataScreen(NamedTuple):
    here: Holdings | None = None
    asking: Asking | None = None
    incoming: tuple[Holdings, int] | None = None
    """What the chosen backup has, and when it was made."""
    working: str | None = None
    news: str | None = None
    complaint: str | None = None
