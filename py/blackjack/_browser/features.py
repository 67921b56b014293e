"""Waiting for the code of every feature but the solo table, on top of web/features.js."""

from collections.abc import Callable, Iterable

from pyodide.ffi import create_once_callable
from pyscript import window

from blackjack._shell.addresses import Destination, destination_of


def with_features(then: Callable[[], None]) -> None:
    """Calls `then` once any feature can be imported, which is never before this returns."""
    window.withFeatures(create_once_callable(lambda _result: then()))


def has_code_for(fragments: Iterable[str], *, otherwise: Callable[[], None]) -> bool:
    """Whether these addresses' pages can be imported. If not, calls `otherwise` once they can."""
    if window.hasFeatures or all(destination_of(one) is Destination.SOLO for one in fragments):
        return True
    with_features(otherwise)
    return False
