import json

import pytest

from blackjack._core.coach.basis import Basis
from blackjack._core.rules.cards import full_shoe, without
from blackjack._shell.notices import Notice
from blackjack._shell.settings import CoachMode, DealPace, Settings
from tests.support import (
    EIGHTS_V_6,
    SIXTEEN_V_10,
    SOFT_18_V_9,
    FakeStorage,
    Tab,
    sample,
    save_for,
    tab_on,
)


def test_version_1_of_the_game_and_the_settings_opens_whole():
    tab = Tab(FakeStorage(solo=sample("solo-1.json"), settings=sample("settings-1.json")))
    assert tab.notices == ()
    assert tab.screen.settings == Settings(CoachMode.GRADE, False, False, 250)
    assert [hand.cards for hand in tab.table.seats[0].hands] == [("8H", "3D", "KH"), ("8C", "8S")]
    assert (tab.chips, tab.play("stand").chips) == (9250, 10_750)


def test_a_round_is_recorded_as_version_4_describes():
    tab = Tab(FakeStorage(solo=sample("solo-1.json"), settings=sample("settings-1.json")))
    (record,) = tab.play("stand").rounds.values()
    expected = json.loads(sample("round-1.json")) | {
        "version": 4,
        "insurance": None,
        "basis": "cards",
    }
    assert record == {**expected, "time": record["time"]}


def test_a_record_holds_what_the_player_knew():
    tab = tab_on(SOFT_18_V_9).play("deal").hurry("hit count stand")
    tab.clock.run_until_idle()
    (record,) = tab.rounds.values()
    first, second = record["decisions"]
    assert tuple(first["unseen"]) == without(full_shoe(6), [1, 9, 7])
    assert (first["moves"], first["move"]) == (["stand", "hit", "double"], "hit")
    assert first["help"] == {"advice": True, "count": True}
    assert (second["hand"], second["help"]) == ([1, 7, 1], {"advice": False, "count": False})


def test_advice_that_was_seen_counts_as_help_even_if_it_is_hidden_before_the_move():
    (record,) = tab_on(SOFT_18_V_9).play("deal coach:off stand").rounds.values()
    assert record["decisions"][0]["help"]["advice"] is True


@pytest.mark.parametrize(
    ("shoe", "taps", "chips"),
    [(SIXTEEN_V_10, "deal hit", 9900), (EIGHTS_V_6, "deal stand", 10_100)],
)
def test_a_reload_before_the_cards_land_dodges_no_loss_and_loses_no_win(shoe, taps, chips):
    before = tab_on(shoe).hurry(taps)
    after = Tab(before.storage)
    after.clock.run_until_idle()
    assert after.chips == chips
    assert len(after.rounds) == 1
    assert after.storage.keys_starting("round:") == []


def test_a_tab_that_fell_behind_catches_up_instead_of_overwriting():
    first = tab_on(SOFT_18_V_9).play("deal")
    second = Tab(first.storage)
    saved = first.play("hit").storage.items["solo"]
    assert second.play("stand").table == first.table
    assert first.storage.items["solo"] == saved
    second.play("stand")
    first.app.sync()
    assert not first.table.in_round


def test_each_version_of_the_settings_opens_whole_with_the_defaults_for_what_it_lacks():
    def opened(version):
        return Tab(FakeStorage(settings=sample(f"settings-{version}.json"))).screen.settings

    assert opened(5) == Settings(basis=Basis.CHART, show_figures=True)
    assert (opened(4).basis, opened(4).show_figures) == (Basis.CARDS, False)
    assert opened(3) == Settings(bet=250, pace=DealPace.QUICK, sounds=True)
    assert opened(2) == Settings(CoachMode.GRADE, ask_count=True)
    assert (opened(1).pace, opened(1).sounds) == (DealPace.NORMAL, False)


def test_two_tabs_keep_each_others_settings():
    first = Tab()
    second = Tab(first.storage)
    first.play("count")
    assert second.play("coach:off").screen.settings == Settings(CoachMode.OFF, show_count=False)


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_the_game_goes_on_without_storage_and_says_so(fault):
    tab = tab_on(SIXTEEN_V_10)
    setattr(tab.storage, fault, True)
    tab.database.broken = True
    assert tab.play("bet:250 deal hit").chips == 9750
    assert "isn’t saving" in tab.text("notices")
    setattr(tab.storage, fault, False)
    tab.database.broken = False
    assert tab.play("deal").notices == ()
    assert Tab(tab.storage).table == tab.table


def test_rounds_wait_for_an_archive_that_is_failing():
    tab = tab_on(SIXTEEN_V_10)
    tab.database.broken = True
    assert tab.play("deal hit").notices == (Notice.HISTORY_NOT_SAVING,)
    later = Tab(tab.storage)
    later.clock.run_until_idle()
    assert len(later.rounds) == 1


def changed(**fields):
    return json.dumps(json.loads(save_for(SIXTEEN_V_10)) | fields)


UNREADABLE = [
    *(" ", "{", "null", "[1]", '{"version": 1}', "[" * 50_000, " " * 200_000),
    *(changed(version=0), changed(version="1"), changed(help=[1])),
    *(changed(seed="zz"), changed(seed="00"), changed(chips=-5), changed(chips=True)),
    *(changed(chips=1.5), changed(chips=10**30), changed(events="hit:0")),
    changed(events="bet:0:100 deal AS TS KS hole peek"),
    changed(events="bet:0:100 deal QS"),
    changed(help=[{"advice": True, "count": True}]),
]


@pytest.mark.parametrize("text", UNREADABLE, ids=range(len(UNREADABLE)))
def test_an_unreadable_save_is_kept_aside(text):
    tab = Tab(FakeStorage(solo=text))
    assert (tab.chips, tab.notices) == (10_000, (Notice.SAVE_SET_ASIDE,))
    assert tab.play("deal dismiss").notices == ()
    assert tab.storage.set_aside == [text]
    assert Tab(tab.storage).table == tab.table


def test_unreadable_settings_are_kept_aside_and_cost_no_game():
    text = '{"version": 1, "coach": 7}'
    tab = Tab(FakeStorage(solo=save_for(1, chips=1230), settings=text))
    assert (tab.chips, tab.storage.set_aside) == (1230, [text])


def test_one_save_set_aside_does_not_replace_another():
    storage = Tab(FakeStorage(solo="first")).storage
    storage.items["solo"] = "second"
    assert Tab(storage).storage.set_aside == ["first", "second"]


def test_an_unreadable_save_stays_put_until_its_copy_is_stored():
    storage = FakeStorage(solo="{")
    storage.full = True
    tab = Tab(storage)
    tab.database.broken = True
    assert Notice.NOT_SAVING in tab.play("deal").notices
    assert storage.items["solo"] == "{"
    tab.database.broken = False
    assert tab.play("carry-on").storage.set_aside == ["{"]


@pytest.mark.parametrize(
    "newer",
    [
        '{"version": 4, "anything": "else"}',
        changed(extra=1),
        changed(events="wink:0"),
        changed(game="side_bets=yes"),
    ],
    ids=["version", "field", "event", "rule"],
)
def test_a_newer_save_is_left_alone_until_the_player_sets_it_aside(newer):
    tab = Tab(FakeStorage(solo=newer)).play("deal stand deal")
    assert (tab.storage.items["solo"], tab.notices) == (newer, (Notice.NEWER_SAVE,))
    tab.play("set-aside")
    assert tab.storage.set_aside == [newer]
    assert Tab(tab.storage).table == tab.table


def test_a_new_game_after_an_error_keeps_the_old_one():
    tab = tab_on(SIXTEEN_V_10).play("deal")
    saved = tab.storage.items["solo"]
    assert (tab.play("new-game").chips, tab.storage.set_aside) == (10_000, [saved])
