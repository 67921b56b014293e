"""What the page's address asks for, and what a tab remembers of where its player was."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from blackjack._app.kept import Kept
from blackjack._app.ports import Clock, Storage

SOLO_ADDRESS = "#"
ROOM_PREFIX = "#room"
WHEREABOUTS_VERSION = 1

_LONGEST_ADDRESS = 2_000


class Place(Enum):
    SOLO = auto()
    REAL_TABLE = auto()
    ROOM = auto()
    NEW_ROOM = auto()
    STUDY = auto()
    GUIDE = auto()
    LAST_TABLE = auto()
    """Where the installed app starts."""
    NOWHERE = auto()


_PLACES = {
    "": Place.SOLO,
    "#": Place.SOLO,
    "#real-table": Place.REAL_TABLE,
    "#friends": Place.NEW_ROOM,
    "#how-to-play": Place.GUIDE,
    "#last-table": Place.LAST_TABLE,
    **dict.fromkeys(("#review", "#chart", "#calculator", "#practice", "#data"), Place.STUDY),
}


def place_of(fragment: str) -> Place:
    name = fragment.partition("?")[0].lower()
    return Place.ROOM if name.startswith(ROOM_PREFIX) else _PLACES.get(name, Place.NOWHERE)


@dataclass(frozen=True, slots=True)
class _Addresses:
    table: str = ""
    """The table in view, or the one that the player came from."""
    seat: str = ""
    """The room in which the player has a seat."""

    def __post_init__(self) -> None:
        is_table = place_of(self.table) in (Place.SOLO, Place.REAL_TABLE, Place.ROOM)
        if not is_table or (self.seat and place_of(self.seat) is not Place.ROOM):
            raise ValueError("not the address of a table")


class Whereabouts:
    """A tab's own outlast a reload, and the last table used outlasts the browser."""

    def __init__(self, tab_storage: Storage, storage: Storage, clock: Clock) -> None:
        self._tab = Kept(tab_storage, clock, "tab", WHEREABOUTS_VERSION, _Addresses())
        self._device = Kept(storage, clock, "last-table", WHEREABOUTS_VERSION, _Addresses())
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
            self._tab.change(replace(self._tab.value, table=table))
            if table != self.last_table_used:
                self._device.change(_Addresses(table))

    def note_seat(self, fragment: str) -> None:
        if fragment != self.seat:
            self._tab.change(replace(self._tab.value, seat=fragment))
