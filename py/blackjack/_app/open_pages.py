"""The pages that a tab has opened, and which of them is in view."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack._play.pages import OpenPage, Page, Shown


class OpenPages:
    def __init__(
        self, ports_named: Callable[[str], Any | None], show: Callable[[Page, Shown], None]
    ) -> None:
        """`ports_named` gives None while those ports are still being loaded."""
        self._ports_named, self._show = ports_named, show
        self._opened: dict[Page, OpenPage] = {}
        self.in_view: Page | None = None

    def is_open(self, page: Page) -> bool:
        return page in self._opened

    def open(self, page: Page) -> OpenPage | None:
        """The page, which is opened on first use, or None if its ports are still being loaded."""
        if page not in self._opened and (ports := self._ports_named(page.ports)):
            self._opened[page] = page.open(ports, partial(self._show, page))
        return self._opened.get(page)

    def turn_to(self, page: Page) -> OpenPage | None:
        """Opens a page, and leaves the one that was in view."""
        if (opened := self.open(page)) and page is not self.in_view:
            self.leave()
            self.in_view = page
        return opened

    def leave(self) -> None:
        if self.in_view:
            self._opened[self.in_view].leave()
        self.in_view = None

    def tap(self, intent: str) -> None:
        if self.in_view:
            self._opened[self.in_view].handlers.run(intent)
