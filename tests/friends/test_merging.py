"""Every settled round counts exactly once, whoever dealt it."""

import json
import re

import pytest

from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._friends.protocol.messages import AddTally
from blackjack._friends.protocol.tallies import (
    MOST_TALLIES,
    Tally,
    read_tally,
    short_key,
    write_tally,
)
from blackjack._friends.screen import Stage
from blackjack._services.history.reading import read_record
from tests.friends.phone import Phone, deal, finish_round, finish_shoe, party
from tests.support import random_game
from tests.sweeps import swept
from tools.histories import graded


def history_of(phone):
    return sum(record["net"] for record in phone.rounds.values())


def ann_busts(cards):
    """With two players, if she hits."""
    return 1 not in cards[:6] and cards[0] + cards[3] < 21 < cards[0] + cards[3] + cards[6]


def mishap(world, phones):
    random = world.random
    phone = random.choice([*phones, *(one for one in phones if one.is_at_table and one.is_hosting)])
    match random.randrange(7):
        case 0:
            phone.close_page()
        case 1 if phone.is_open:
            phone.tap("leave")
        case 2:
            phone.sleep()
        case 3:
            for one in phones:
                one.island, one.reaches_relay = random.randrange(2), random.random() < 0.7
            for one in random.sample(phones, random.randrange(len(phones))):
                one.go_offline()
        case _:
            come_back(phone)


def come_back(phone):
    phone.go_online()
    phone.wake()
    if not phone.is_open or phone.fragment == "#":
        phone.open(phone.invitation).tap("sit-down")


def play_for(world, phones, seconds):
    for _ in range(seconds):
        for phone in (one for one in phones if one.is_open and one.fragment != "#"):
            phone.tap("deal", world.random.choice(("split", "double", "hit", "hit", "stand")))
            if phone.is_at_table and phone.room.game.setup != HOUSE_GAME:
                phone.tap(world.random.choice(("insure", "no-insurance", "surrender", "play-on")))
        world.run(1)


@pytest.mark.parametrize("seed", swept(range(16), [6, 10]))
def test_after_any_leaving_returning_and_splitting_winnings_equal_the_history(seed):
    """From seed 8 on, the hosts keep changing the game too."""
    world, phones = party(2 + seed % 3, seed=seed)
    world.recording = False
    for phone in phones:
        phone.invitation = phone.tap("pace:quick").fragment
    for _ in range(2):
        for _ in range(10):
            for phone in (one for one in phones if seed >= 8 and one.is_open):
                phone.app.change_game(random_game(world.random))
            mishap(world, phones)
            play_for(world, phones, world.random.choice((1, 4, 45)))
        for _ in range(2):  # A host who was leaving has gone by the second time.
            for phone in phones:
                come_back(phone)
            world.run(70)
        world.run_until(lambda: not any(one.room.table.in_round for one in phones), within=300)
        world.run(3)
        assert all(phone.room == phones[0].room for phone in phones)
        assert [phone.seat.winnings for phone in phones] == list(map(history_of, phones))
    records = [record for phone in phones for record in phone.rounds.values()]
    assert len({read_record(json.dumps(record)).id for record in records}) > 10


def test_a_host_who_played_on_alone_keeps_those_rounds_when_the_guests_came_back_first():
    world, (ann, bob, cy) = party(3)
    deal(ann, bob, cy)
    finish_round(ann, bob, cy)
    for guest in (bob, cy):
        guest.close_page()
    world.run(5)
    finish_shoe(ann)
    chips, before = ann.seat.chips, bob.room.table.seats[0].chips
    ann.close_page()
    for guest in (bob, cy):
        guest.open()
    world.run(40)
    deal(bob, cy)
    finish_round(bob, cy)
    ann.open().world.run(15)
    assert (ann.peer.is_following, ann.seat.chips, ann.room) == (True, chips, bob.room)
    assert f"now count here too: Ann {(chips - before) / 10:+g}".replace("-", "−") in cy.text(
        "notices"
    )


def test_a_player_who_dropped_out_in_mid_hand_gets_its_record_shoes_later():
    _, (ann, bob) = party(2)
    deal(ann, bob)
    bob.close_page()
    ann.play("stand").world.run(40)
    for _ in range(3):
        finish_shoe(ann)
    bob.open().world.run(5)
    (record,) = bob.rounds.values()
    assert (record["net"], record["friends"]) == (bob.seat.winnings, ["Ann"])
    assert record["decisions"][0]["timed_out"]


def test_a_bust_stands_when_the_host_vanishes_and_is_in_the_history():
    world, (ann, bob) = party(2, ann_busts)
    deal(ann, bob)
    ann.play("hit").close_page()
    world.run_until(lambda: bob.peer.is_hosting, within=35)
    ann.open().world.run(15)
    assert (ann.seat.chips, bob.seat.chips, bob.rounds) == (9900, 10_000, {})
    (record,) = ann.rounds.values()
    grade = graded(json.dumps(record))
    assert (grade.net, len(grade.moves), grade.trials) == (-100, 1, ())


@pytest.mark.parametrize("anns_moves", [["hit"], []])
def test_a_host_who_presses_leave_deals_the_round_to_its_end_first(anns_moves):
    world, (ann, bob) = party(2, ann_busts)
    deal(ann, bob)
    ann.play(*anns_moves, "leave")
    assert "You’ll leave after this round" in ann.text("message")
    bob.play("stand")
    world.run_until(lambda: bob.peer.is_hosting, within=5)
    (anns,), (bobs,) = ann.rounds.values(), bob.rounds.values()
    assert [bob.room.seat_of(one).winnings for one in bob.room.members] == [
        anns["net"],
        bobs["net"],
    ]
    assert (ann.fragment, anns["net"] == -100 or not anns_moves) == ("#", True)


@pytest.mark.parametrize("size", [2, 3])
def test_guests_see_the_result_of_a_leaving_hosts_round(size):
    world, (ann, *guests) = party(size)
    deal(ann, *guests)
    ann.play("leave")
    for guest in guests[:-1]:
        guest.play("stand")
    last, said = guests[-1].tap("stand"), []
    for _ in range(100):
        world.run(0.1)
        said.append(last.text("message"))
    assert sum(bool(re.search("[+−]10|Push", text)) for text in said) > 25
    assert not any("Reconnecting" in text for text in said)
    assert last.text("notices").endswith("the host now. OK")
    rounds = last.room.rounds
    assert last.play("deal").seat.staked or last.room.rounds > rounds  # A blackjack ends it.


def test_a_leaving_host_is_not_kept_for_ever_with_the_clocks_off():
    world, (ann, bob) = party(2)
    deal(ann.play("clocks"), bob)
    world.run_until(lambda: ann.tap("leave").fragment == "#", within=32)


@pytest.mark.parametrize("size", [1, 2])
def test_another_rooms_link_changes_nothing_until_sit_down(size):
    world, (ann, *guests) = party(size)
    own, zoe = ann.fragment, Phone(world, "Zoe").host()
    deal(ann, *guests)
    before = ann.room
    ann.visit(zoe.fragment).world.run(3)
    assert ann.screen.stage is Stage.INVITED
    assert "gives up your seat at the other table. " in ann.text("message")
    assert ann.screen.own_table == own
    assert "it’s waiting for you" in ann.text("message")
    assert (ann.visit(own).is_at_table, ann.room) == (True, before)
    ann.visit(zoe.fragment).tap("sit-down").world.run(3)
    for guest in guests:
        guest.play("stand").world.run(3)
        assert (guest.peer.is_hosting, len(guest.rounds)) == (True, 1)
    assert (ann.room, len(ann.rounds)) == (zoe.room, 1)


@pytest.mark.parametrize(
    "word",
    ["", "x", f"{'a' * 16}:{'b' * 16}:1:-{'9' * 16}:0", f"{'a' * 16}:{'b' * 16}:1:0:0:junk"],
)
def test_a_malformed_tally_is_refused(word):
    with pytest.raises(ValueError, match="not a tally"):
        read_tally(word)


def test_made_up_tallies_are_announced_limited_and_break_nothing():
    _, (ann, bob) = party(2)
    deal(ann, bob)
    finish_round(ann, bob)
    latest = ann.room.round_of(ann.peer.key)._replace(id=f"{'f' * 16}-001", log=("deal",))
    for number in range(MOST_TALLIES):
        tally = Tally(f"{number + 1:016x}", short_key(ann.peer.key), 1, -10, 0, latest)
        bob.say(AddTally(write_tally(tally))).world.run(0.2)
    bob.say(AddTally(write_tally(tally._replace(won=10**14)))).world.run(1)
    assert "now count here too: Ann −40." in ann.text("notices")
    assert (ann.save.ledger.room, len(ann.rounds)) == (bob.room, 1)
