"""What the page's address asks for, and what a tab remembers of where its player was."""

from dataclasses import dataclass
from enum import Enum, auto

from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue

SOLO_ADDRESS = "#"
ROOM_PREFIX = "#room"
GAME_PREFIX = "#game?"
PLAN_PREFIX = "#plan?"
LAST_TABLE_VERSION = 1

_LONGEST_ADDRESS = 2_000


class Destination(Enum):
    SOLO = auto()
    REAL_TABLE = auto()
    ROOM = auto()
    NEW_ROOM = auto()
    STUDY = auto()
    GUIDE = auto()
    LAST_TABLE = auto()
    """The address at which the installed app starts."""
    NOWHERE = auto()


_DESTINATIONS = {
    "": Destination.SOLO,
    "#": Destination.SOLO,
    "#real-table": Destination.REAL_TABLE,
    "#friends": Destination.NEW_ROOM,
    "#how-to-play": Destination.GUIDE,
    "#last-table": Destination.LAST_TABLE,
    **dict.fromkeys(("#review", "#chart", "#calculator", "#practice", "#data"), Destination.STUDY),
    **dict.fromkeys(("#games", "#game", "#learn", "#lesson"), Destination.STUDY),
    **dict.fromkeys(("#plan", "#systems", "#counting", "#test-shoe"), Destination.STUDY),
}


def destination_of(fragment: str) -> Destination:
    name = fragment.partition("?")[0].lower()
    if name.startswith(ROOM_PREFIX):
        return Destination.ROOM
    return _DESTINATIONS.get(name, Destination.NOWHERE)


@dataclass(frozen=True, slots=True)
class _Addresses:
    table: str = ""
    """The table in view, or the one that the player came from."""
    seat: str = ""
    """The room in which the player has a seat."""

    def __post_init__(self) -> None:
        is_table = destination_of(self.table) in (
            Destination.SOLO,
            Destination.REAL_TABLE,
            Destination.ROOM,
        )
        if not is_table or (self.seat and destination_of(self.seat) is not Destination.ROOM):
            raise ValueError("not the address of a table")


class LastTables:
    """Where the player was: for this tab across a reload, and for the device across a restart."""

    def __init__(self, tab_storage: Storage, storage: Storage, clock: Clock) -> None:
        self._tab = StoredValue(tab_storage, clock, "tab", LAST_TABLE_VERSION, _Addresses())
        self._device = StoredValue(storage, clock, "last-table", LAST_TABLE_VERSION, _Addresses())
        self.is_new_tab = not self._tab.load().table

    @property
    def table(self) -> str:
        return self._tab.value.table or SOLO_ADDRESS

    @property
    def seat(self) -> str:
        return self._tab.value.seat

    @property
    def last_table_used(self) -> str:
        return self._device.load().table or SOLO_ADDRESS

    def note_table(self, fragment: str) -> None:
        table = fragment[:_LONGEST_ADDRESS] or SOLO_ADDRESS
        # Only on a change, or two tabs would answer each other's writes for ever.
        if table != self._tab.value.table:
            self._tab.change(table=table)
            if table != self.last_table_used:
                self._device.save(_Addresses(table))

    def note_seat(self, fragment: str) -> None:
        if fragment != self.seat:
            self._tab.change(seat=fragment)
