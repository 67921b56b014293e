"""Declares the Real table's page.

The table is imported only when the page opens, since the search for a later page imports this file.
"""

from functools import partial
from typing import NamedTuple

from blackjack._play.controller import TablePorts
from blackjack._play.pages import OpenPage, Page, PageKind, Show, Shown
from blackjack._shell.addresses import Destination, destination_of
from blackjack._shell.files import SaveFile


class RealPorts(NamedTuple):
    table: TablePorts
    save_file: SaveFile


def _open(ports: RealPorts, show: Show) -> OpenPage:
    from blackjack._real.screen import RealScreen
    from blackjack._real.table import RealTable
    from blackjack._real.views.page import regions

    def show_screen(screen: RealScreen) -> None:
        show(Shown(screen, partial(regions, screen), is_quiet=screen.is_quiet))

    return RealTable(ports.table, show_screen, ports.save_file)


PAGE = Page(
    has_address=lambda fragment: destination_of(fragment) is Destination.REAL_TABLE,
    kind=PageKind.REAL,
    ports="real",
    open=_open,
)
