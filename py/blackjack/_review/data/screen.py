"""What the Data screen shows, and the taps that it takes."""

from typing import NamedTuple

from blackjack._review.data.inventory import Inventory
from blackjack._review.data.kept_aside import KeptSave
from blackjack._shell.intents import Intent, IntentWith

EXPORT = Intent("export")
BACK_UP = Intent("back-up")
ERASE = Intent("erase")
CANCEL = Intent("cancel")
CONFIRM = Intent("confirm")
OPEN_KEPT = IntentWith("open-kept", str)
MORE_KEPT = Intent("more-kept")
TRY_KEPT = Intent("try-kept")
DOWNLOAD_KEPT = Intent("download-kept")
ASK_TO_DELETE_KEPT = Intent("ask-to-delete-kept")
DELETE_KEPT = Intent("delete-kept")

KEPT_AT_A_TIME = 10


class Confirmation(NamedTuple):
    """Asks whether to restore a backup or, if there is no `incoming`, to erase everything."""

    incoming: Inventory | None = None
    made: int = 0


class Keeping(NamedTuple):
    """How safe the data is in this browser."""

    is_lasting: bool = False
    is_apple_device: bool = False
    is_installed: bool = False


class OpenedSave(NamedTuple):
    key: str
    text: str
    is_deleting: bool = False


class DataScreen(NamedTuple):
    here: Inventory | None = None
    kept: tuple[KeptSave, ...] = ()
    kept_listed: int = KEPT_AT_A_TIME
    opened: OpenedSave | None = None
    keeping: Keeping = Keeping()
    starts_at: str = ""
    """The part of the page that the address asked for."""
    confirmation: Confirmation | None = None
    working: str | None = None
    progress: float | None = None
    news: str | None = None
    complaint: str | None = None
