"""The Real table app, with stand-ins for the browser."""

from blackjack._core.rules.cards import symbol_of
from blackjack._play.controller import TablePorts
from blackjack._real.save import HomeRules
from blackjack._real.table import RealTable
from blackjack._real.views.page import regions
from tests.support import FakeArchive, FakeClock, FakeStorage, plain_text

SHORT_TAPS = {
    **{symbol_of(value): f"card:{value}" for value in range(1, 11)},
    **{"me": "aim:0", "dealer": "aim:dealer", "other": "aim:other"},
}


class Tablet:
    def __init__(self, storage=None, **rules):
        self.storage = storage or FakeStorage()
        self.clock = FakeClock()
        self.archive = FakeArchive(self.clock)
        ports = TablePorts(self.storage, self.archive, self.clock, lambda: True)
        self.app = RealTable(ports, self._show)
        self.app.sync()
        for name, value in rules.items():
            self.app.handlers.run(f"rule:{name}:{value}")

    def _show(self, screen):
        self.screen = screen

    def tap(self, taps):
        """Makes taps such as "A 7 dealer 9 stand", and gives the coach no time to work."""
        for tap in taps.split():
            self.app.handlers.run(SHORT_TAPS.get(tap, tap))
        return self

    def play(self, taps=""):
        for tap in taps.split():
            self.tap(tap).clock.run_until_idle()
        self.clock.run_until_idle()
        return self

    def type(self, text):
        self.app.handlers.run(f"text:{text}")
        return self

    @property
    def notes(self):
        return self.screen.state.notes

    @property
    def home_rules(self):
        return HomeRules(self.screen.state.rules, self.screen.home_rules.shuffle_every_hand)

    @property
    def cards(self):
        """The player's hands, the dealer's cards and Other cards, as in "8 3, 8 | 6 | 5 5"."""

        def written(cards):
            return " ".join(map(symbol_of, self.notes.values_of(cards)))

        hands = ", ".join(written(hand.cards) for hand in self.notes.noted_hands)
        return f"{hands} | {written(self.notes.dealer)} | {written(self.notes.others)}".strip(" |")

    @property
    def net(self):
        settled = self.screen.state.settlement
        return settled and settled.net / 10

    @property
    def records(self):
        self.clock.run_until_idle()
        return list(self.archive.rounds.values())

    def text(self, region):
        return plain_text(regions(self.screen)[region])
