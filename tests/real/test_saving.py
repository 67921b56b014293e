import json

import pytest

from blackjack import Rules
from blackjack._core.rules.cards import full_shoe, without
from blackjack._core.rules.setup import TableSetup
from blackjack._real.notes.journal import MOST_EDITS
from blackjack._services.games.save import GAMES
from blackjack._shell.notices import Notice
from tests.real.tablet import Tablet
from tests.support import FakeStorage, Tab, choose_game, sample, saved_in


def from_samples(version=1):
    saves = {key: sample(f"{key}-{version}.json") for key in ("real-table", "home-rules")}
    return Tablet(FakeStorage(**saves))


def test_version_1_opens_whole():
    tablet = from_samples()
    assert tablet.notices == ()
    rules = Rules(2, True, False, True, "6:5", "9-11", False, 4, True)
    assert tablet.screen.game == ("Home game", TableSetup(rules))
    assert (tablet.cards, sum(tablet.screen.state.unseen)) == ("8 3 9, 8 10 | A | 5 6", 96)
    assert tablet.tap("undo " * 100).cards == ""


def test_the_first_releases_save_goes_on_in_mid_hand_as_a_table_of_one():
    tablet = from_samples().play()
    assert (tablet.notes.lineup.is_alone, tablet.screen.has_seats) == (True, False)
    assert "Best move: Stand" in tablet.text("advice")
    assert tablet.tap("add-player stand 9").nets == [-1.5]
    assert (tablet.tap("5 6").cards, tablet.totals) == ("5, 6", {})


def test_version_2_opens_whole():
    tablet = from_samples(2)
    assert (tablet.notices, tablet.screen.game.name) == ((), "House game")
    replaced = TableSetup(Rules(2, hit_soft_17=True))
    assert saved_in(tablet.storage, GAMES).value.own == {replaced: "Home game"}
    tablet.change_rules(decks=2, hit_soft_17=True)
    assert (tablet.cards, sum(tablet.screen.state.unseen)) == ("10 2 2 | 7 2 3 | 5 5", 96)
    assert tablet.tap("back").cards == "10 9 | 6 4 4 2 8"
    assert tablet.tap("undo " * 100).cards == ""


def test_home_rules_stay_the_real_tables_game_when_solo_is_given_another():
    home = json.dumps({"version": 1, "rules": {"decks": 1}, "shuffle_every_hand": True})
    storage = choose_game(FakeStorage(**{"home-rules": home}), TableSetup(Rules(decks=2)))
    assert Tablet(storage).screen.game == ("Home game", TableSetup(Rules(1), penetration=0))
    assert Tab(storage).table.rules.decks == 2


def test_a_hand_is_recorded_as_version_5_describes():
    (record,) = from_samples().play("stand 9").records
    assert record == {**json.loads(sample("round-real-5.json")), "time": record["time"]}


def moves(record):
    return [(made["hand"], made["move"], made["help"]["advice"]) for made in record["decisions"]]


def test_what_the_player_really_did_is_recorded():
    (record,) = Tablet().play("10 3 6").tap("2 other 4 stand 10 10").records
    assert moves(record) == [([10, 3], "hit", True), ([10, 3, 2], "stand", False)]
    assert tuple(record["decisions"][1]["unseen"]) == without(full_shoe(6), [10, 3, 6, 2, 4])
    assert record["net"] == 10


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        ("10 8 6 dealer 10", [([10, 8], "stand")]),
        ("10 8 A blackjack", []),
        ("10 2 6 stand me 3 stand", [([10, 2], "hit"), ([10, 2, 3], "stand")]),
        ("10 2 6 stand pick:1 correct 7", [([10, 7], "stand")]),
        ("10 2 6 3 3 pick:4 remove stand", [([10, 2], "hit"), ([10, 2, 3], "stand")]),
        ("8 8 6 split 10 stand pick:1 correct 9", [([8, 10], "stand")]),
    ],
)
def test_the_record_follows_slips_and_their_corrections(taps, expected):
    (record,) = Tablet().tap(taps).records
    assert [made[:2] for made in moves(record)] == expected


def test_an_unfinished_hand_keeps_its_decisions_and_an_undone_one_is_withdrawn():
    tablet = Tablet().tap("10 6 10 stand next 5 6 6 double 10 10 10")
    assert [record["net"] for record in tablet.records] == [None, 20]
    assert [record["net"] for record in tablet.tap("undo " * 8).records] == [None]
    assert tablet.tap("undo").records == []


def test_a_move_is_withdrawn_also_if_the_rules_no_longer_allow_it():
    tablet = Tablet().tap("5 3 6 double")
    assert len(tablet.records) == 1
    assert tablet.tap("rule:double_on:10-11").records == []
    assert len(tablet.tap("rule:double_on:any").records) == 1
    assert tablet.tap("rule:double_on:10-11 undo").records == []


def test_a_reload_cannot_cut_short_a_change_to_the_history():
    tablet = Tablet().tap("10 6 10 stand")
    tablet.clock.step()
    tablet.tap("undo")
    while not tablet.rounds:  # The stand is filed, and its withdrawal is not yet.
        tablet.clock.step()
    assert Tablet(tablet.storage).records == []


def test_a_long_evening_forgets_its_oldest_taps_and_no_card():
    tablet = Tablet(decks=8)
    for _ in range(100):
        tablet.tap("5 other " + "me dealer other " * 13 + "next")
    assert len(tablet.storage.items["real-table"]) < 50_000
    again = Tablet(tablet.storage)
    assert again.notes == tablet.notes
    assert again.screen.state.unseen[4] == 0
    undos = 0
    while again.screen.can_undo:
        undos += bool(again.tap("undo"))
    assert MOST_EDITS - 50 < undos <= MOST_EDITS
    assert (again.cards, again.notices) == ("", ())


def test_one_endless_hand_is_refused_and_still_opens():
    tablet = Tablet().tap("5 " + "other " * MOST_EDITS)
    assert "at most 3,000 entries. Press Next hand" in tablet.text("advice")
    assert Tablet(tablet.storage).tap("next 6").screen.state.unseen[4:6] == (23, 23)


def test_a_tab_that_fell_behind_catches_up_instead_of_overwriting():
    first = Tablet().tap("5")
    second = Tablet(first.storage)
    first.tap("6")
    assert second.tap("7").cards == "5 6"


def test_entry_goes_on_without_storage_and_all_is_saved_once_it_is_back():
    tablet = Tablet()
    tablet.storage.full = tablet.database.broken = True
    assert tablet.play("5 6").notices == (Notice.NOT_SAVING,)
    tablet.storage.full = tablet.database.broken = False
    again = Tablet(tablet.play("7").storage)
    assert (again.cards, tablet.notices) == ("5 6 | 7", ())


def changed(key, **fields):
    return key, json.dumps(json.loads(sample(f"{key}-1.json")) | fields)


UNREADABLE = [
    *(changed("real-table", id="../x"), changed("real-table", hand=-1)),
    *(changed("real-table", seen=[0] * 9), changed("real-table", seen=[True] * 10)),
    *(changed("real-table", seen=[99] * 10), changed("real-table", taps=5)),
    *(changed("real-table", taps=taps) for taps in ("card:11:0", "card:5:1", "card:5:-1", ",")),
    *(changed("real-table", taps=taps) for taps in ("remove:0", "split:0:advised", "pick:-1")),
    *(changed("real-table", taps=taps) for taps in ("back", "forward", "reopen", "fill:5:0")),
    *(changed("home-rules", rules={"decks": "2"}), changed("home-rules", rules=[])),
    changed("home-rules", shuffle_every_hand="yes"),
]


@pytest.mark.parametrize(("key", "text"), UNREADABLE, ids=range(len(UNREADABLE)))
def test_an_unreadable_save_is_kept_aside(key, text):
    tablet = Tablet(FakeStorage(**{key: text}))
    assert tablet.notices == (Notice.SAVE_SET_ASIDE,)
    assert tablet.tap("dismiss 5").notices == ()
    assert tablet.storage.set_aside == [text]


def test_a_newer_save_is_left_alone_until_the_player_sets_it_aside():
    newer = '{"version": 4}'
    tablet = Tablet(FakeStorage(**{"real-table": newer})).tap("5 6")
    assert tablet.storage.items["real-table"] == newer
    assert Tablet(tablet.tap("set-aside").storage).cards == "5 6"
    assert tablet.storage.set_aside == [newer]
