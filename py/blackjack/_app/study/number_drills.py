"""The two drills that ask for a number."""

from collections.abc import Callable
from dataclasses import replace

from blackjack._app.kept import Kept
from blackjack._app.study.jobs import Job, Wait
from blackjack._app.study.screens import CountingScreen, TrayScreen
from blackjack._app.study.section import Device, Query, Section
from blackjack._practice import counting
from blackjack._practice.progress import Pace, Progress


class CountingDrill(Section[CountingScreen]):
    def __init__(self, device: Device, changed: Callable[[], None], saved: Kept[Progress]) -> None:
        super().__init__(device, changed, CountingScreen())
        self._saved = saved

    def visit(self, query: Query) -> None:
        self._worker.stop()
        self._show(CountingScreen(self._saved.load().pace, score=self.screen.score))

    def tap(self, words: list[str]) -> None:
        screen = self.screen
        match words:
            case ["pace", name]:
                self._saved.change(replace(self._saved.load(), pace=Pace(name)))
                self.visit({})
            case ["next"] if screen.can_deal:
                self._show(screen._replace(cards=(), is_dealing=True, answer=None))
                self._worker.start(self._deal())
            case ["number", text] if screen.is_dealt and screen.answer is None:
                is_right = int(text) == counting.running_count(screen.cards)
                self._show(screen._replace(answer=int(text), score=screen.score.after(is_right)))

    def _deal(self) -> Job[None]:
        for card in counting.run_of_cards(self._device.random):
            self._show(self.screen._replace(cards=(*self.screen.cards, card)))
            yield Wait(counting.SECONDS_A_CARD[self.screen.pace])
        self._show(self.screen._replace(is_dealing=False))


class TrayDrill(Section[TrayScreen]):
    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        super().__init__(device, changed, TrayScreen(counting.tray(device.random)))

    def visit(self, query: Query) -> None:
        self._show(TrayScreen(counting.tray(self._device.random), score=self.screen.score))

    def tap(self, words: list[str]) -> None:
        tray, answer, score = self.screen
        match words:
            case ["number", text] if answer is None:
                self._show(TrayScreen(tray, int(text), score.after(tray.accepts(int(text)))))
            case ["next"] if answer is not None:
                self.visit({})
