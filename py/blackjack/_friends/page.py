"""Declares the friends' page.

The table is imported only when the page opens, since the search for a later page imports this file.
"""

from functools import partial
from typing import TYPE_CHECKING

from blackjack._play.pages import HeldSeat, OpenPage, Page, PageKind, Show, Shown
from blackjack._shell.addresses import Destination, destination_of

if TYPE_CHECKING:
    from blackjack._friends.ports import FriendsPorts

_DESTINATIONS = (Destination.ROOM, Destination.NEW_ROOM)


def _open(ports: "FriendsPorts", show: Show) -> OpenPage:
    from blackjack._friends.screen import FriendsScreen
    from blackjack._friends.table import FriendsTable
    from blackjack._friends.views.page import regions

    def show_screen(screen: FriendsScreen) -> None:
        is_awaited = bool(screen.visible and screen.visible.waits_for_me)
        seat = HeldSeat(table.seat_address, is_awaited)
        show(Shown(screen, partial(regions, screen), screen.own, has_seats=True, seat=seat))

    table = FriendsTable(ports, show_screen)
    return table


PAGE = Page(
    has_address=lambda fragment: destination_of(fragment) in _DESTINATIONS,
    kind=PageKind.FRIENDS,
    ports="friends",
    open=_open,
)
