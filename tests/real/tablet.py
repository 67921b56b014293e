"""The Real table app, with stand-ins for the browser."""

from ast import literal_eval
from dataclasses import replace

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.setup import EVERY_ROUND
from blackjack._real.night.report import report_on
from blackjack._real.night.save import TONIGHT
from blackjack._real.table import RealTable
from blackjack._real.views.page import regions
from tests.support import (
    FakeClock,
    FakeStorage,
    Page,
    choose_game,
    plain_text,
    saved_in,
)

SHORT_TAPS = {
    **{symbol_of(value): f"card:{value}" for value in range(1, 11)},
    **{"me": "aim:0", "dealer": "aim:dealer", "other": "aim:other"},
}


def rule_in(tap):
    """The change that a word such as "rule:decks:2" stands for."""
    _, name, text = tap.split(":", 2)
    return {name: literal_eval(text) if text.isdecimal() or text.istitle() else text}


def with_rules(setup, shuffle_every_hand=None, **changes):
    if shuffle_every_hand is not None:
        setup = setup._replace(penetration=EVERY_ROUND if shuffle_every_hand else 0.75)
    return setup._replace(rules=replace(setup.rules, **changes))


class Tablet(Page):
    def __init__(self, storage=None, **rules):
        self.storage = storage or FakeStorage()
        self.clock, self.files = FakeClock(), {}
        ports = self.open_store(self.clock)._replace(panels_cover_advice=lambda: True)
        self.app = RealTable(ports, self._show, self._save_file)
        self.app.sync()
        if rules:
            self.change_rules(**rules)

    def change_rules(self, **changes):
        """As on the game's sheet, from which the player then comes back."""
        choose_game(self.storage, with_rules(self.screen.game.setup, **changes), "real")
        self.app.sync()
        return self

    def _show(self, screen):
        self.screen = screen

    def _save_file(self, name, _media_type, parts):
        self.files[name] = "".join(parts)
        return f"Look for {name} in your downloads."

    def tap(self, taps):
        """Makes taps such as "A 7 dealer 9 stand", and gives the coach no time to work."""
        for tap in taps.split():
            if tap.startswith("rule:"):
                self.change_rules(**rule_in(tap))
            else:
                self.run_intent(SHORT_TAPS.get(tap, tap))
        return self

    def play(self, taps=""):
        for tap in taps.split():
            self.tap(tap).clock.run_until_idle()
        self.clock.run_until_idle()
        return self

    def type(self, text):
        self.app.handlers.run(f"text:{text}")
        return self

    def type_in(self, field, text):
        self.app.handlers.run(f"{field}:{text}")
        return self

    def seat(self, *names):
        """Names the first player, and adds the others. Their ids count from 1."""
        self.tap("add-player " * (len(names) - 1))
        for player, name in enumerate(names, 1):
            self.type_in(f"player-name:{player}", name)
        return self

    @property
    def night(self):
        return saved_in(self.storage, TONIGHT).value

    @property
    def notes(self):
        return self.screen.state.notes

    @property
    def cards(self):
        """The player's hands, the dealer's cards and Other cards, as in "8 3, 8 | 6 | 5 5"."""

        def written(cards):
            return " ".join(map(symbol_of, self.notes.values_of(cards)))

        hands = ", ".join(written(hand.cards) for hand in self.notes.noted_hands)
        return f"{hands} | {written(self.notes.dealer)} | {written(self.notes.others)}".strip(" |")

    @property
    def net(self):
        settled = self.screen.state.settlements[0]
        return settled and settled.net / 10

    @property
    def nets(self):
        return [settled and settled.net / 10 for settled in self.screen.state.settlements]

    @property
    def totals(self):
        return {name: total / 100 for name, total in report_on(self.night).results}

    def taps_to_undo(self):
        """Undoes them all, and counts them."""
        taps = 0
        while self.screen.can_undo:
            taps += bool(self.tap("undo"))
        return taps

    @property
    def records(self):
        self.clock.run_until_idle()
        return list(self.rounds.values())

    def text(self, region):
        return plain_text(self.frame.around(regions(self.screen))[region])


ANN_WINS = "10 10 10 7 9 stand stand 10"
"""Ann's 20 and Bob's 17, against 19."""


def two(stakes="money", **rules):
    tablet = Tablet(**rules).seat("Ann", "Bob").tap(f"stakes:{stakes}")
    return tablet.type_in("player-bet:1", "5").type_in("player-bet:2", "2")


def sheet(tablet):
    return tablet.text("real-sheet")
