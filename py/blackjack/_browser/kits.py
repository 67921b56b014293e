"""Makes the ports that each kind of page needs. Some wait for a *kit*: a script in web/."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pyodide.ffi import create_once_callable
from pyscript import window

from blackjack._app.tables import OpenTables
from blackjack._browser.other_tabs import OtherTabs
from blackjack._play.controller import TablePorts
from blackjack._services.services import Services
from blackjack._shell.storage.lasting import Lasting


class Shared(NamedTuple):
    """What all of a tab's pages share."""

    table: TablePorts
    services: Services
    tables: OpenTables
    lasting: Lasting
    tabs: OtherTabs


# Each adapter is imported on first use, so that the solo table starts without it.


def _real(shared: Shared) -> object:
    from blackjack._browser.real import real_ports

    return real_ports(shared.table)


def _friends(kit: Any, shared: Shared) -> object:
    from blackjack._browser.friends import friends_ports

    return friends_ports(kit, shared.table)


def _study(kit: Any, shared: Shared) -> object:
    from blackjack._browser.study import study_ports

    return study_ports(kit, shared)


_MADE_AT_ONCE: dict[str, Callable[[Shared], object]] = {
    "table": lambda shared: shared.table,
    "real": _real,
}
_MADE_FROM_A_KIT = {"friends": _friends, "study": _study}


class Kits:
    def __init__(self, shared: Shared, loaded: Callable[[], None]) -> None:
        self._shared, self._loaded = shared, loaded
        self._ports: dict[str, object] = {}

    def ports_named(self, name: str) -> object | None:
        """The ports, or None while their kit loads. `loaded` is called once it has."""
        if name not in self._ports:
            if make := _MADE_AT_ONCE.get(name):
                self._ports[name] = make(self._shared)
            else:
                window.withKit(name, create_once_callable(partial(self._adapt, name)))
        return self._ports.get(name)

    def _adapt(self, name: str, kit: Any) -> None:
        if name not in self._ports:  # It may have been asked for twice while it loaded.
            self._ports[name] = _MADE_FROM_A_KIT[name](kit, self._shared)
        self._loaded()
