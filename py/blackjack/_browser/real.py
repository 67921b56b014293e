"""The Real table in a real browser, on top of web/real.js."""

from collections.abc import Callable
from functools import partial

from pyodide.ffi import create_once_callable
from pyscript import window

from blackjack._browser.files import save_file, where_to_find
from blackjack._browser.link_box import listen_to_link_boxes
from blackjack._browser.page import Regions
from blackjack._play.controller import TablePorts
from blackjack._real.table import RealTable
from blackjack._real.views.page import regions


def open_real_table(ports: TablePorts, show: Callable[[Regions, bool], None]) -> RealTable:
    """Makes the Real table, which gives `show` each screen and whether the table is quiet.

    It doesn't wait for web/real.js, which only a night's summary needs.
    """
    window.withKit("real", create_once_callable(lambda _kit: listen_to_link_boxes()))
    return RealTable(
        ports, lambda screen: show(partial(regions, screen), screen.is_quiet), _save_file
    )


def _save_file(name: str, media_type: str, parts: list[str]) -> str:
    save = create_once_callable(lambda kit: save_file(kit, name, media_type, parts))
    window.withKit("real", save)
    return where_to_find(name)
