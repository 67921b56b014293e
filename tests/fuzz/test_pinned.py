"""Inputs that once raised, hung or stalled, and that a short run is unlikely to meet."""

import json
from dataclasses import replace
from itertools import count

import pytest

import blackjack
from blackjack._friends.protocol.entries import entry_for
from blackjack._friends.protocol.tokens import LARGEST_NUMBER
from blackjack._review.data import spreadsheet
from blackjack._services.cells import CELLS
from tests.desk import Desk
from tests.friends.phone import Phone, party
from tests.friends.world import World
from tests.fuzz.opening import ROOM_KEY, backup_lines, opens, sealed
from tests.support import sample
from tools.histories import graded

HUGE = 10**5000
"""Python refuses to print it."""


def changed(name, **fields):
    return json.dumps(json.loads(sample(name)) | fields)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: blackjack.round_ev(unseen=count()), "unseen must be a list of ten"),
        (lambda: blackjack.round_ev(unseen=[HUGE] * 10), "too many aces"),
        (lambda: blackjack.round_ev(unseen=[-HUGE] * 10), "negative count of aces"),
        (lambda: blackjack.advise("A 7", "9", hands=HUGE), "hands must be"),
        *(
            (lambda name=name: blackjack.Rules(**{name: HUGE}), f"{name} must be")
            for name in ("decks", "peek", "blackjack_pays", "double_on")
        ),
    ],
)
def test_the_library_names_the_cause_however_large_the_argument(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_an_empty_word_is_no_entry():
    with pytest.raises(ValueError, match="not a valid"):
        entry_for("")


def test_half_an_emoji_in_the_calculator_is_an_unknown_card():
    assert "unknown card" in Desk().visit("#calculator").tap("hand:A \ud83c").text.lower()


@pytest.mark.parametrize(
    ("answered", "is_used"), [(-5, 0), (10**400, 0), (10**15 - 1, 1)], ids=bool
)
def test_practice_goes_on_from_any_number_of_answers(answered, is_used):
    assert opens("practice", changed("practice-1.json", answered=answered, cells={})) == is_used


def test_practice_has_a_hand_to_ask_when_every_one_was_just_asked():
    cells = {key: {"asked": 1, "last_asked": 9} for key in CELLS}
    assert opens("practice", changed("practice-1.json", cells=cells))


@pytest.mark.parametrize(
    "line", ['["round", "\\ud800", "{}"]', '["save", "solo", "\ud800"]'], ids=len
)
def test_a_backup_with_half_a_character_is_damaged(line):
    desk = Desk().visit("#data").choose_file(sealed([json.dumps(backup_lines()[0]), line]))
    assert "line 2 can’t be read" in desk.screen.complaint


def test_a_name_of_line_breaks_does_not_hang_the_spreadsheet():
    grade = graded(sample("round-1.json"))
    assert (
        spreadsheet.line(grade._replace(friends=("\n" * 1_000_000,)), "x").count("\n") == 1_000_001
    )


def test_a_guest_takes_over_a_table_whose_numbers_are_at_their_limit():
    world, (ann,) = party(1)
    ledger = ann.peer.ledger
    ledger._snapshot = replace(ledger._snapshot, moment=LARGEST_NUMBER, shoes=LARGEST_NUMBER)
    bob = Phone(world, "Bob").join(ann)
    world.run_until(lambda: bob.is_at_table, within=3)
    ann.close_page()
    world.run_until(lambda: bob.peer.is_hosting, within=60)
    assert bob.save.ledger.room == bob.room


def test_a_host_whose_save_is_not_of_its_own_shoe_deals_on():
    room = json.loads(sample("room-1.json"))
    room["ledger"]["opening"]["tallies"] = []  # Or the migration would drop the shoe first.
    log = room["ledger"]["log"].replace("5S JC TD hole", "AS JC TD hole peek stand:0 stand:1")
    for reign in range(12):  # Some of these shoes have a ten where the peek found none.
        ann = Phone(World(), "")
        ledger = room["ledger"] | {"reign": f"{reign:016x}", "log": log}
        ann.storage.items["friends"] = sample("friends-1.json")
        ann.storage.items[ROOM_KEY] = json.dumps(room | {"ledger": ledger})
        ann.open("#friends").world.run(1)
        assert (ann.peer.is_hosting, ann.room.table.in_round) == (True, False)
