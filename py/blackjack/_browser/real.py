"""The Real table in a real browser, on top of web/real.js."""

from pyodide.ffi import create_once_callable
from pyscript import window

from blackjack._browser.files import save_file
from blackjack._browser.link_box import listen_to_link_boxes
from blackjack._play.controller import TablePorts
from blackjack._real.page import RealPorts


def real_ports(table: TablePorts) -> RealPorts:
    """The ports. They don't wait for the script, which only a night's summary needs."""
    window.withKit("real", create_once_callable(lambda _kit: listen_to_link_boxes()))
    return RealPorts(table, save_file)
