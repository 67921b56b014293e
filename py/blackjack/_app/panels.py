"""Which of the coach's panels is open."""

from collections.abc import Callable

from blackjack._app.screen import Panel


class Panels:
    def __init__(self, cover_advice: Callable[[], bool]) -> None:
        self._cover_advice = cover_advice
        self.open: Panel | None = None

    def toggle(self, name: str) -> None:
        self.open = None if self.open == name else Panel(name)

    def uncover_advice(self) -> None:
        """On a small screen, where a panel takes its place."""
        if self.open and self._cover_advice():
            self.open = None
