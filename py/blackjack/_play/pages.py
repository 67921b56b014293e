"""What a page is to the router, which knows nothing else of any feature."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from blackjack._play.screen import DealtScreen
from blackjack._shell.intents import Handlers

Regions = Callable[[], dict[str, str]]
"""A function that gives the HTML of a screen, by the id of the element that holds each part."""


class PageKind(StrEnum):
    """How a page is laid out. The styles read it from the body's `data-table`."""

    SOLO = "solo"
    FRIENDS = "friends"
    REAL = "real"
    LESSON = "lesson"
    STUDY = "study"

    @property
    def is_table(self) -> bool:
        """Whether it is one of the three tables, which the other pages lead back to."""
        return self not in (PageKind.LESSON, PageKind.STUDY)


class HeldSeat(NamedTuple):
    """A seat that the player keeps while they look at other pages."""

    address: str
    """Empty if they have none."""
    is_awaited: bool


class Shown(NamedTuple):
    """A page's latest screen, with what the frame around it needs to know."""

    screen: Any
    regions: Regions
    dealt: DealtScreen | None = None
    """The cards and the settings, if the app deals here. The sounds and the pace follow them."""
    has_seats: bool = False
    is_quiet: bool = False
    """Whether the player is between things, and so can be given advice on saving."""
    seat: HeldSeat | None = None
    """None from a page that never holds a seat."""


Show = Callable[[Shown], None]


class OpenPage(Protocol):
    """A page that has been opened. It keeps its state while another is in view."""

    @property
    def handlers(self) -> Handlers: ...

    def visit(self, fragment: str) -> bool:
        """Shows an address, or catches up with other tabs. Gives True if the address is new."""

    def leave(self) -> None: ...


class Page(NamedTuple):
    """A page's declaration. `blackjack._app.pages` lists them all."""

    has_address: Callable[[str], bool]
    kind: PageKind
    ports: str
    """Names the ports that `open` is given. `blackjack._browser.kits` makes them."""
    open: Callable[[Any, Show], OpenPage]
