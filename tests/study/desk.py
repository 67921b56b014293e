"""A browser with the solo table, the Real table and the study, on stand-ins."""

import json
from functools import partial
from itertools import count, islice
from random import Random

from blackjack._play.controller import TablePorts
from blackjack._play.history.archive import RoundArchive
from blackjack._play.solo_game.save import decode_game
from blackjack._real.table import RealTable
from blackjack._shell.addresses import Destination, destination_of
from blackjack._shell.saves import RESTORES, REVISION, Saves
from blackjack._solo.table import SoloTable
from blackjack._study.figures import Figures
from blackjack._study.review.grader import Grader
from blackjack._study.section import StudyPorts, Tables
from blackjack._study.study import Study
from blackjack._study.table_figures import TableFigures
from blackjack._study.views.page import regions
from tests.real.tablet import SHORT_TAPS, rule_in, with_rules
from tests.support import (
    FakeClock,
    FakeDatabase,
    FakeStorage,
    choose_game,
    offered_figures,
    plain_text,
    save_for,
    seed,
)
from tools.histories import SECONDS_A_ROUND, careless, rounds_played

SITE = "https://cards.example/blackjack/"


class Desk:
    def __init__(self, shoe=None, prebuilt=None):
        self.storage = FakeStorage(**({"solo": save_for(shoe)} if shoe else {}))
        self.clock = FakeClock()
        self.database = FakeDatabase(self.clock)
        self.files, self.with_friends = {}, False
        self.prebuilt = offered_figures().texts if prebuilt is None else prebuilt
        self.change_room_game = None
        self.table = "#"
        """The address of the table that the player came from."""
        self._load()

    def _load(self, fragment=None):
        self.saves = Saves(self.storage, self.database, self.clock, lambda: None, self._load)
        self.figures = Figures(self.prebuilt)
        archive = RoundArchive(self.saves, Grader(self.database, self.clock, self.figures).note)
        found = TableFigures(self.figures, self.database, self.clock)
        ports = TablePorts(
            self.saves, archive, self.clock, lambda: False, found.rule_book, found.counter_figures
        )
        self.solo = SoloTable(ports, partial(setattr, self, "at_solo"), map(seed, count()).__next__)
        self.real = RealTable(ports, partial(setattr, self, "at_real"), lambda *_file: None)
        self.study = self.another_tab()

        def start():
            self.solo.start()
            self.real.sync()
            if fragment:
                self.study.visit(fragment)

        self.saves.open(start)
        if not fragment:
            self.rest()

    def another_tab(self):
        ports = StudyPorts(
            *(self.saves, self.database, self.clock, Random(1), SITE),
            rename_address=lambda fragment: setattr(self, "fragment", fragment),
            save_file=lambda name, _, parts: self.files.update({name[-3:]: "".join(parts)}),
            restart=self._load,
            go_to=self._go_to,
            tables=Tables(
                came_from=lambda: destination_of(self.table),
                way_back=lambda: self.table,
                game=lambda destination: self._table_at(destination).game,
                look_up=lambda destination: self._table_at(destination).look_up(),
                change_room_game=lambda: self.change_room_game,
            ),
            figures=self.figures,
            solo_chips=lambda save: decode_game(save).viewpoint.own.chips,
            ask_other_tabs=lambda: None,
            is_with_friends=lambda: self.with_friends,
        )
        return Study(ports, lambda screen: setattr(self, "screen", screen))

    def _table_at(self, destination):
        table = self.real if destination is Destination.REAL_TABLE else self.solo
        table.sync()
        return table

    def _go_to(self, table):
        if destination_of(table) is Destination.STUDY:
            self.fragment = table
            self.clock.call_later(0, lambda: self.study.visit(table))
            return
        self.table = table
        self.study.leave()
        self._table_at(destination_of(table))

    def choose_game(self, setup, table="current"):
        """Gives the game to solo or to the "real" table, and goes there."""
        choose_game(self.saves, setup, table)
        self._go_to("#real-table" if table == "real" else "#")
        return self.rest()

    def reload(self):
        """Whatever the old page had not yet done is lost."""
        self.clock.forget_timers()
        self._load()
        return self

    def rest(self):
        self.clock.run_until_idle()
        return self

    def play(self, intents):
        for intent in intents.split():
            self.solo.handlers.run(intent)
            self.rest()
        return self

    def enter(self, taps):
        """At the Real table."""
        for tap in taps.split():
            if tap.startswith("rule:"):
                choose_game(self.saves, with_rules(self.real.game.setup, **rule_in(tap)), "real")
                self.real.sync()
            else:
                self.real.handlers.run(SHORT_TAPS.get(tap, tap))
        return self.rest()

    def store(self, *records):
        """As a release without Review left them: with no mark and no grade."""
        self.database.stores["rounds"] |= {json.loads(text)["id"]: text for text in records}
        self.database.stores["review"].clear()
        return self

    def with_history(self, rounds, seed=1, hours_ago=0):
        start = self.clock.now() - rounds * SECONDS_A_ROUND - hours_ago * 3600
        return self.store(*islice(rounds_played(careless(seed), seed, start), rounds))

    def visit(self, fragment):
        self.study.leave()
        self.study.visit(fragment)
        return self.rest()

    def tap(self, *intents):
        for intent in intents:
            self.study.handlers.run(intent)
            self.rest()
        return self

    def choose_file(self, text, size=None):
        self.study.data.open_file(size or len(text), lambda done: done(text))
        return self.rest()

    @property
    def regions(self):
        return regions(self.screen, figures_open=self.study.shows_figures)

    @property
    def html(self):
        return self.regions["study-body"]

    @property
    def text(self):
        return plain_text(self.html)

    @property
    def stored(self):
        """Without the counters, which differ between two copies of the same data."""

        def data(texts):
            return {key: text for key, text in texts.items() if key not in (REVISION, RESTORES)}

        stores = self.database.stores
        return data(self.storage.items), {name: data(texts) for name, texts in stores.items()}
