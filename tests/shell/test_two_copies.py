"""The bankroll and the history agree, whatever happens to the two places that store them."""

import json
from math import inf
from random import Random

import pytest

from blackjack._app.pages import page_at
from blackjack._shell.addresses import LastTables
from blackjack._shell.notices import Notice
from tests.desk import Desk
from tests.support import SIXTEEN_V_10, FakeStorage, Tab, sample


def chips_and_history(desk):
    """As the winnings by each."""
    rounds = map(json.loads, desk.database.stores["rounds"].values())
    return desk.solo._view.own.winnings, sum(one["net"] for one in rounds)


@pytest.mark.parametrize("seed", range(40))
def test_they_agree_after_any_reloads_kills_and_full_storage(seed):
    random, desk = Random(seed), Desk(seed + 1).play("coach:off")
    on_disk = dict(desk.storage.items)
    for _ in range(60):
        for intent in ("carry-on", random.choice(("deal", "deal", "stand", "stand", "hit"))):
            desk.solo.handlers.run(intent)
        for _ in range(random.choice((0, 1, 2, 6))):
            desk.clock.step()
        match random.randrange(12):
            case 0:
                on_disk = dict(desk.storage.items)
            case 1:
                used = sum(map(len, desk.storage.items.values()))
                desk.storage.room = random.choice((inf, used, used + 40, used + 700))
            case 2:
                desk.database.broken = not desk.database.broken
            case 3 | 4 as how:
                if how == 4:  # The browser is killed, before it has written all of localStorage.
                    desk.storage.items = dict(on_disk)
                desk.database.broken = False
                chips, history = chips_and_history(desk.reload())
                assert chips == history


def test_a_killed_browser_goes_on_from_its_last_round():
    desk = Desk(SIXTEEN_V_10).play("coach:off deal hit")
    on_disk = dict(desk.storage.items)
    saved = desk.play("deal stand " * 3).stored
    desk.storage.items = on_disk
    assert desk.reload().stored == saved


def test_with_local_storage_full_the_game_is_saved_all_the_same():
    desk = Desk(SIXTEEN_V_10)
    desk.storage.full = True
    assert desk.play("coach:off deal hit").notices == ()
    assert chips_and_history(desk.reload()) == (-100, -100)
    desk.database.broken = True
    assert Notice.NOT_SAVING in desk.play("deal bet:250 stand").notices


def test_saves_that_only_local_storage_has_are_copied_to_the_database():
    desk = Desk()
    desk.storage.items["solo"] = sample("solo-1.json")
    assert desk.reload().database.stores["saves"]["solo"] == sample("solo-1.json")


@pytest.mark.parametrize("fragment", ["#r", "#roo", "#real-tabl", "#calculato?hand=5-5", "#x"])
def test_an_address_that_is_cut_short_is_known_to_lead_nowhere(fragment):
    assert page_at(fragment) is None


def test_version_1_of_the_last_table_opens_whole_and_only_a_table_is_believed():
    def opened(text):
        storage = FakeStorage(**{"tab": text, "last-table": text})
        found = LastTables(storage, Tab(storage).store)
        return found.table, found.seat, found.last_table_used

    stored = sample("last-table-1.json")
    assert opened(stored) == ("#real-table", f"#room={'a' * 32}", "#real-table")
    assert opened(stored.replace("#real-table", "javascript:1")) == ("#", "", "#")


@pytest.mark.parametrize("room", [0, inf], ids=["still full", "freed"])
def test_a_database_that_fails_to_open_loses_nothing_saved_since_local_storage_filled(room):
    desk = Desk(SIXTEEN_V_10).play("coach:off deal hit")
    desk.storage.room = 0
    saved = desk.play("deal stand " * 3).stored[1]
    desk.database.broken, desk.storage.room = True, room
    desk.reload().database.broken = False
    after = desk.play("sounds").reload().stored[1]
    assert (after["rounds"], after["saves"]["solo"]) == (saved["rounds"], saved["saves"]["solo"])


def test_changes_to_an_outdated_copy_are_set_aside_with_a_notice():
    desk = Desk(SIXTEEN_V_10).play("coach:off deal hit")
    desk.storage.full = True
    winnings = chips_and_history(desk.play("deal stand " * 3))
    desk.database.broken, desk.storage.full = True, False
    desk.reload().play("deal stand").database.broken = False
    assert desk.play("carry-on").notices == (Notice.CHANGES_SET_ASIDE,)
    assert chips_and_history(desk) == winnings
    assert {"A hand", "The solo game"} == {one.title for one in desk.visit("#data").screen.kept}


@pytest.mark.parametrize("spare", [-20, 0, 20])
def test_idle_tabs_write_nothing_to_a_full_storage_for_each_other_to_answer(spare):
    desk = Desk(SIXTEEN_V_10).play("coach:off deal hit")
    desk.storage.room = sum(map(len, desk.storage.items.values())) + spare
    tabs = desk.play("deal stand " * 3), desk.another_tab()

    class Watched(dict):
        __setitem__ = pop = pytest.fail

    desk.storage.items = Watched(desk.sync().rest().storage.items)
    for tab in tabs:
        assert tab.sync().rest().notices == ()
