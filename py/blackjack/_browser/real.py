"""The Real table in a real browser, on top of web/real.js."""

from collections.abc import Callable
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from blackjack._browser.link_box import listen_to_link_boxes
from blackjack._browser.page import Regions
from blackjack._play.controller import TablePorts
from blackjack._real.table import RealTable
from blackjack._real.views.page import regions


def open_real_table(ports: TablePorts, show: Callable[[Regions], None]) -> RealTable:
    """The table doesn't wait for its script, which only a night's summary needs."""
    js.withKit("real", create_once_callable(lambda _kit: listen_to_link_boxes()))
    return RealTable(ports, lambda screen: show(partial(regions, screen)), _save_file)


def _save_file(name: str, media_type: str, parts: list[str]) -> None:
    def save(kit: Any) -> None:
        kit.saveFile(name, media_type, to_js(parts))

    js.withKit("real", create_once_callable(save))
