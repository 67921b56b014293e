"""Grades and sums stay true to the rounds, whatever happens to storage."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack._services.history.reading import read_record
from blackjack._shell.codec import UNREADABLE
from tests.desk import Desk
from tests.support import SIXTEEN_V_10, sample
from tools.histories import graded


def test_two_tabs_grading_at_once_count_each_round_once():
    desk = Desk().with_history(45)
    desk.another_tab().study.visit("#review")
    assert desk.visit("#review").tap("period:all-time").screen.summary.counts.rounds == 45


def test_rounds_from_before_review_are_not_lost_to_the_first_new_one():
    desk = Desk(SIXTEEN_V_10).with_history(5).play("deal hit")
    assert desk.visit("#review").tap("period:all-time").screen.summary.counts.rounds == 6


@pytest.mark.parametrize("damaged", ["summary/all", "grade/"])
@pytest.mark.parametrize("text", ["", "[1,[]]", "[2,[]]", "[3,[]]", "[4,null]"])
def test_damaged_grades_are_worked_out_again(damaged, text):
    desk = Desk().with_history(6).visit("#review")
    before, store = desk.text, desk.database.stores["review"]
    store[next(key for key in store if key.startswith(damaged))] = text
    assert desk.visit("#review").text == before


def test_a_round_with_true_for_an_ace_is_left_out():
    text = sample("round-2.json").replace('"up": 1,', '"up": true,')
    assert "1 stored hand can’t be read" in Desk().with_rounds(text).visit("#review").text


def test_an_unreadable_round_is_kept_and_left_out():
    desk = Desk().with_history(3)
    desk.database.stores["rounds"] |= {"cut": '{"version": 1', "newer": '{"version": 9}'}
    assert "2 stored hands can’t be read" in desk.visit("#review").text
    assert (desk.screen.summary.counts.rounds, len(desk.database.stores["rounds"])) == (3, 5)


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("#review", "blocked or full"),
        ("#data", "blocked or full"),
        ("#practice", "Next hand"),
        ("#calculator", "Best move"),
    ],
)
def test_each_screen_copes_without_the_database(fragment, words):
    desk = Desk()
    desk.database.broken = True
    assert words in desk.visit(fragment).text


def test_opening_review_reads_no_more_of_a_long_history_than_of_a_short_one():
    def keys_read(rounds):
        desk = Desk().with_history(rounds, hours_ago=2).visit("#review").tap("order:latest")
        desk.database.texts_given = 0
        return desk.tap("period:all-time").database.texts_given

    assert keys_read(10) == keys_read(50) > 0


@given(
    st.sampled_from(["round-1.json", "round-friends-2.json", "round-real-1.json"]),
    st.randoms(),
    st.sampled_from([None, True, -1, 0, 1, 11, 10**30, 1.5, "", "hit", "real", [], [0], {}]),
)
def test_a_spoilt_round_is_refused_or_graded(name, random, value):
    def places(node):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            yield from places(child) if isinstance(child, dict | list) else ()

    record = json.loads(sample(name))
    node, key = random.choice(list(places(record)))
    node[key] = value
    try:
        played = read_record(json.dumps(record))
    except UNREADABLE:
        return
    assert graded(json.dumps(record)).net == played.net


def test_grades_of_version_1_are_worked_out_again():
    desk = Desk()
    stores = desk.database.stores
    stores["review"]["summary/all"] = "[1,[[7,0],[],[],[],[]]]"
    for kind, key, text in map(json.loads, sample("backup-1.jsonl").splitlines()[1:-1]):
        if kind == "round":
            stores["rounds"][key] = text
        elif kind == "grade":
            stores["review"][f"grade/{key}"] = text
    summary = desk.visit("#review").tap("period:all-time").screen.summary
    assert (summary.counts.rounds, len(summary.misses)) == (7, 3)
