"""Makes the ports that each kind of page needs. Most wait for a *kit*: a script in web/."""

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


class Kits:
    """Each adapter is imported on first use, so that the solo table starts no later for it."""

    def __init__(self, shared: Shared, loaded: Callable[[], None]) -> None:
        self._shared, self._loaded = shared, loaded
        self._ports: dict[str, object] = {"table": shared.table}

    def ports_named(self, name: str) -> object | None:
        """The ports, or None while their kit loads. `loaded` is called once it has."""
        if name == "real" and name not in self._ports:
            from blackjack._browser.real import real_ports

            self._ports[name] = real_ports(self._shared.table)
        elif name not in self._ports:
            window.withKit(name, create_once_callable(partial(self._adapt, name)))
        return self._ports.get(name)

    def _adapt(self, name: str, kit: Any) -> None:
        if name == "friends" and name not in self._ports:
            from blackjack._browser.friends import friends_ports

            self._ports[name] = friends_ports(kit, self._shared.table)
        elif name not in self._ports:
            from blackjack._browser.study import study_ports

            self._ports[name] = study_ports(kit, self._shared)
        self._loaded()
