"""Two tabs on any screens, with reloads, a clock that jumps, and either storage failing.

Each action makes one change, and notes how it can be found again. A change that was made with no
notice on screen must be there at the end. One that was made with the database failing, and so with
a notice, must be there too unless it clashed, and then it must have been set aside.
"""

import json
from collections import defaultdict
from math import inf
from random import Random

import pytest

from blackjack._real.night.report import report_on
from blackjack._real.night.save import PAST_NIGHT, TONIGHT
from blackjack._real.night.sheet import NightSummary
from blackjack._shell.notices import Notice
from blackjack._shell.settings import SETTINGS
from blackjack._study.drills.results import RESULTS
from tests.desk import Desk
from tests.sweeps import FULL_SWEEPS

SAVED, SAVED_LOCALLY, UNSAVED = range(3)
SCREENS = ("#learn", "#review", "#data", "#systems", "#games", "#chart", "#counting", "#plan")


def hands_of(night):
    return night.began, *((one.id, *(line.result for line in one.lines)) for one in night.entries)


def summary_of(night):
    report = report_on(night)
    return sorted(report.results), report.payments, night.stakes


class Browser:
    def __init__(self, seed):
        self.random, first = Random(seed), Desk(seed + 1).play("coach:off")
        first.enter("add-player stakes:money").visit("#plan")
        self.storage, self.tabs = first.storage, [first, Desk(storage=first.storage)]
        for tab, other in (self.tabs, self.tabs[::-1]):
            tab.other_tabs = [other]
        self.settings = defaultdict(list)
        """Each value that was given to a setting, with how surely it was saved."""
        self.rounds, self.answers, self.hands, self.ended = {}, [], {}, {}

    def settle(self):
        while any([tab.clock.step() for tab in self.tabs]):  # noqa: C419
            pass

    def sureness(self, tab):
        self.settle()
        notices = set(tab.notices)
        tab.store.dismiss_notices()
        if Notice.NOT_SAVING in notices:
            return UNSAVED
        may_clash = notices & {Notice.HISTORY_NOT_SAVING, Notice.CHANGES_SET_ASIDE}
        return SAVED_LOCALLY if may_clash else SAVED

    def type_in_the_plan(self, tab):
        field, value = self.random.choice(("bankroll", "rounds")), self.random.randrange(100, 1000)
        if tab.study.fragment != "#plan":
            tab.visit("#plan")
        tab.study.handlers.run(f"field:{field}:{value}")
        self.settings[field].append((value, self.sureness(tab)))

    def choose_a_pace(self, tab):
        tab.solo.handlers.run(
            f"pace:{(pace := self.random.choice(('quick', 'relaxed', 'normal')))}"
        )
        self.settings["pace"].append((pace, self.sureness(tab)))

    def play_a_round(self, tab):
        for intent in ("top-up", "deal", "stand"):
            tab.solo.handlers.run("carry-on")
            earlier = tab.store.waiting("rounds")
            tab.solo.handlers.run(intent)
            new = [key[len("round:") :] for key in tab.store.waiting("rounds").keys() - earlier]
            self.rounds |= dict.fromkeys(new, self.sureness(tab))

    def answer_a_drill(self, tab):
        tab.visit("#practice?drill=true-count").study.handlers.run("number:1")
        self.answers.append(self.sureness(tab))

    def enter_a_hand(self, tab):
        before = tab.enter("carry-on").store.saved(TONIGHT).value.entries
        cards = self.random.choice(("10 10 10 7 9", "10 10 8 10 9"))
        entries = tab.enter(f"shoe {cards} stand stand 10").store.saved(TONIGHT).value.entries
        if len(entries) > len(before):
            self.hands[entries[-1].id] = self.sureness(tab)

    def rename_a_player(self, tab):
        if not tab.enter("carry-on").store.saved(TONIGHT).value.entries:
            stakes = self.random.choice(("chips", "money"))
            tab.enter(f"player-name:1:{self.random.choice('ABCD')} stakes:{stakes}")

    def end_the_night(self, tab):
        shown = tab.enter("page:ledger end-night sure").at_real.sheet.shown
        if isinstance(shown, NightSummary):
            night = shown.report.night
            assert self.ended.setdefault(hands_of(night), summary_of(night)) == summary_of(night)

    def open_a_night(self, tab):
        if nights := tab.enter("page:ledger").at_real.sheet.shown.past_nights:
            tab.enter(f"open-night:{self.random.choice(nights).key}")

    def reopen_the_night(self, tab):
        tab.enter("reopen-night")

    def look_around(self, tab):
        tab.visit(self.random.choice(SCREENS))

    def hear_from_the_other_tab(self, tab):
        tab.sync()

    def reload(self, tab):
        tab.reload()

    def set_the_clock(self, _tab):
        error = self.random.choice((0, 1, -1)) * self.random.choice((3600, 400 * 24 * 3600))
        for tab in self.tabs:
            tab.clock.error = error

    def break_or_mend_local_storage(self, _tab):
        used = sum(map(len, self.storage.items.values()))
        self.storage.room = self.random.choice((inf, inf, used - 10, used + 60, used + 900))
        self.storage.blocked = self.random.random() < 0.1

    def break_or_mend_the_database(self, _tab):
        is_broken = self.random.random() < 0.4
        for tab in self.tabs:
            tab.database.broken = is_broken

    ACTIONS = (
        *(type_in_the_plan, choose_a_pace, play_a_round, answer_a_drill, enter_a_hand) * 2,
        *(rename_a_player, end_the_night, end_the_night, open_a_night, reopen_the_night),
        *(look_around, hear_from_the_other_tab, reload, reload, set_the_clock),
        *(break_or_mend_local_storage, break_or_mend_the_database) * 2,
    )

    def mended_and_reloaded(self):
        self.storage.room, self.storage.blocked = inf, False
        for tab in self.tabs:
            tab.database.broken = False
            tab.reload()
        return self.tabs[0].reload()


@pytest.mark.parametrize("seed", range(200 if FULL_SWEEPS else 16))
def test_whatever_was_shown_as_saved_is_still_there(seed):
    browser = Browser(seed)
    for action in browser.random.choices(Browser.ACTIONS, k=50):
        action(browser, browser.random.choice(browser.tabs))
        browser.settle()
    tab = browser.mended_and_reloaded()
    store, stores = tab.store, tab.database.stores
    sure = (SAVED,) if stores["aside"] else (SAVED, SAVED_LOCALLY)
    settings = store.saved(SETTINGS).value
    for name, given in browser.settings.items():
        if sure_ones := [at for at, (_, how) in enumerate(given) if how in sure]:
            found = settings.pace if name == "pace" else getattr(settings.betting_plan, name)
            assert found in [value for value, _ in given[sure_ones[-1] :]]

    assert {one for one, how in browser.rounds.items() if how in sure} <= stores["rounds"].keys()
    dealt = [one for one in map(json.loads, stores["rounds"].values()) if one["mode"] == "solo"]
    assert tab.solo._view.table.in_round or tab.solo._view.own.winnings == sum(
        one["net"] for one in dealt
    )
    answers = sum(one.score.asked for one in store.saved(RESULTS).value.values())
    assert sum(how in sure for how in browser.answers) <= answers <= len(browser.answers)

    past = [PAST_NIGHT.read(text) for key, text in stores["archive"].items() if "night" in key]
    kept = {entry.id for night in (*past, store.saved(TONIGHT).value) for entry in night.entries}
    assert {one for one, how in browser.hands.items() if how in sure} <= kept
    for night in past:
        assert summary_of(night) == browser.ended[hands_of(night)]
