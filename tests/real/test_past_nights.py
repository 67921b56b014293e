"""A night keeps its hands, its people and its unit, whatever is done after it or in another tab."""

import json
import re

import pytest

from blackjack._real.night.save import PAST_NIGHT
from blackjack._real.players.amounts import Stakes
from blackjack._real.views.page import regions
from tests.real.tablet import ANN_WINS, Tablet, sheet, two
from tests.support import FakeStorage, sample

END = "page:ledger end-night sure"


def opened(tablet, at=0):
    nights = tablet.play("page:ledger").screen.sheet.shown.past_nights
    return tablet.play(f"open-night:{nights[at].key}")


def report(tablet):
    shown = tablet.screen.sheet.shown.report
    return shown.results, shown.payments, shown.night.stakes, len(shown.night.entries)


@pytest.mark.parametrize("is_told", [False, True])
def test_a_tab_reopens_a_night_as_it_is_now_and_not_as_it_was_shown(is_told):
    first = two().play(f"{ANN_WINS} {END}")
    second = opened(Tablet(first.storage))
    first.play(f"reopen-night {f'{ANN_WINS} ' * 5} {END}")
    if is_told:
        second.sync()
        assert "6 hands" in sheet(second.play())
    assert len(second.play("reopen-night").night.entries) == 6
    assert second.storage.stores["archive"] == {}


def test_deleting_a_night_deletes_only_the_one_that_was_shown():
    first = two().play(f"{ANN_WINS} {END}")
    second = opened(Tablet(first.storage))
    first.play(f"reopen-night {ANN_WINS} {END}")
    assert "2 hands" in sheet(opened(second.play("delete-night sure")))


@pytest.mark.parametrize("names", [("Cat", "Dan"), ("Bob2", "Ann"), ("Ann", "Bob")])
@pytest.mark.parametrize("stakes", Stakes)
def test_a_night_is_unchanged_by_reopening_it_with_other_names_and_stakes(names, stakes):
    tablet = two().play(f"bank:2 10 10 9 stand 10 {END}")
    before = report(tablet)
    assert before[1] == (("Bob", "Ann", 500),)
    for player, name in enumerate(names, 1):
        tablet.type_in(f"player-name:{player}", name)
    opened(tablet.play(f"stakes:{stakes}")).play(f"reopen-night {END}")
    assert report(tablet) == before


def test_whoever_has_the_name_now_goes_on_from_the_reopened_nights_total():
    tablet = two().play(f"{ANN_WINS} {END}").type_in("player-name:1", "Cat")
    opened(tablet.type_in("player-name:2", "Ann")).play(f"reopen-night {ANN_WINS}")
    assert tablet.totals == {"Ann": 5 - 2, "Bob": -2, "Cat": 5, "The house": -6}


@pytest.mark.parametrize("chosen", ["money", "none"])
def test_other_stakes_wait_for_an_answer_once_the_night_has_bets(chosen):
    tablet = two("chips").play(f"{ANN_WINS} page:players stakes:{chosen}")
    assert "Tonight has been played for chips" in sheet(tablet)
    assert ("Convert" in sheet(tablet)) == (chosen == "money")
    assert tablet.play(f"keep-stakes {ANN_WINS}").totals["Ann"] == 10
    assert "2 hands, in chips" in sheet(tablet.play(f"page:players stakes:{chosen} end-for-stakes"))
    assert tablet.play(ANN_WINS).night.stakes == chosen


def test_chips_become_money_only_when_the_host_says_so():
    tablet = two("chips").play(f"{ANN_WINS} page:players stakes:money")
    assert tablet.night.stakes is Stakes.CHIPS
    assert tablet.play(f"convert-stakes {ANN_WINS}").night.stakes is Stakes.MONEY
    assert tablet.totals["Ann"] == 10


def test_a_player_cannot_be_given_the_name_of_another_who_has_left():
    tablet = two().play(f"{ANN_WINS} page:players leaves:2").type_in("player-name:1", "bob")
    assert "played earlier tonight" in sheet(tablet)
    assert tablet.totals == {"Ann": 5, "Bob": -2, "The house": -3}


def test_a_player_who_left_and_came_back_stays_one_person_under_a_new_name():
    tablet = two().play(f"{ANN_WINS} leaves:2 add-player").type_in("player-name:3", "Bob")
    tablet.type_in("player-bet:3", "2").play(ANN_WINS).type_in("player-name:3", "Rob")
    assert tablet.totals == {"Ann": 10, "Rob": -4, "The house": -6}


def test_typing_a_longer_name_does_not_rename_somebody_who_has_left():
    tablet = two().play(f"{ANN_WINS} leaves:2 add-player")
    for name in ("Bo", "Bob", "Bobby"):
        tablet.type_in("player-name:3", name)
    assert tablet.totals["Bob"] == -2


def test_a_night_can_be_reopened_after_one_that_was_dated_a_year_ahead():
    tablet = two()
    tablet.clock.error = 365 * 24 * 3600
    tablet.play(f"{ANN_WINS} {END}").clock.error = 0
    assert tablet.play(f"{ANN_WINS} {ANN_WINS} {END} reopen-night").totals["Ann"] == 10


def test_a_released_night_moves_from_local_storage_to_the_archive_unchanged():
    saves = {f"past-night:{1_700_000_000 + n}": sample("night-1.json") for n in range(25)}
    tablet = Tablet(FakeStorage(**saves)).play("page:ledger")
    assert (tablet.storage.stores["archive"], tablet.storage.keys_starting("past-")) == (saves, [])
    assert sheet(tablet).count("2023") == 10
    assert sheet(tablet.play("more-nights")).count("2023") == 25
    assert report(opened(tablet))[0][0] == ("Ann", 1000)


@pytest.mark.parametrize(("change", "words"), [({"began": -1}, "damaged"), ({"tips": 1}, "newer")])
def test_a_past_night_that_cannot_be_read_is_kept(change, words):
    text = json.dumps(json.loads(sample("night-1.json")) | change)
    tablet = opened(Tablet(FakeStorage(**{f"{PAST_NIGHT.key}5": text})))
    assert words in sheet(tablet)
    assert [*tablet.storage.stores["archive"].values(), *tablet.storage.set_aside] == [text]


def test_the_frames_notices_come_above_the_tables_own():
    tablet = two().play(ANN_WINS)
    tablet.clock.time += 7 * 24 * 3600
    tablet.database.broken = True
    html = tablet.frame.around(regions(tablet.play("page:players stakes:money add-player").screen))
    assert re.fullmatch('<div class="notice">.*isn’t saving.*<div .*still open.*', html["notices"])
