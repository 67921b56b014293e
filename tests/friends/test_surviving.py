"""Reloads, sleeps, changes of host and missing servers."""

import pytest

from blackjack._friends.screen import Stage
from tests.friends.phone import Phone, deal, finish_round, finish_shoe, party
from tests.friends.world import World
from tests.support import FakeStorage
from tests.sweeps import swept


@pytest.mark.parametrize(
    ("drop", "restore"), [("close_page", "open"), ("sleep", "wake"), ("go_offline", "go_online")]
)
def test_a_guest_comes_back_to_the_same_seat_chips_and_hand(drop, restore):
    world, (ann, bob, cy) = party(3)
    deal(ann, bob, cy)
    before = cy.seat
    getattr(cy, drop)()
    world.run_until(lambda: all("reconnecting" in one.text("seat") for one in (ann, bob)), within=5)
    ann.play("stand").world.run(15)
    bob.play("stand")
    getattr(cy, restore)()
    world.run_until(lambda: cy.text("message").startswith("Your turn"), within=12)
    assert (cy.me.seat, cy.seat) == (2, before)


def test_a_guest_who_slept_for_shoes_on_end_catches_up_and_takes_nothing_over():
    world, (ann, bob) = party(2)
    deal(ann, bob)
    finish_round(ann, bob)
    bob.sleep()
    for _ in range(3):
        world.run(5)
        finish_shoe(ann)
    bob.wake()
    world.run(5)
    assert (bob.room, ann.peer.is_hosting, bob.screen.new_host) == (ann.room, True, False)


def test_an_early_guest_waits_for_a_host_who_is_away_for_minutes():
    world, (ann,) = party(1)
    ann.sleep()
    bob = Phone(world, "Bob").join(ann)
    world.run_until(lambda: "Waiting for the host" in bob.text("message"), within=5)
    world.run(600)
    assert bob.text("notices") == ""
    ann.wake()
    world.run_until(lambda: bob.is_at_table, within=5)


def test_the_host_reloads_and_the_same_hand_goes_on_with_the_same_shoe():
    tables = []
    for reloads in (False, True):
        world, (ann, bob) = party(2)
        deal(ann, bob)
        if reloads:
            ann.close_page()
            world.run(10)
            assert "Reconnecting to Ann" in bob.text("message")
            ann.open().world.run(3)
        ann.play("hit")
        finish_round(ann, bob)
        deal(ann, bob)
        tables.append(bob.room.table)
    assert tables[0] == tables[1]


def test_a_guest_who_returns_to_no_host_sees_the_wait_run_down_but_not_while_offline():
    world, (ann, bob) = party(2)
    ann.close_page()
    bob.open().world.run(10.2)
    assert bob.text("message").endswith("Without them, a new host deals in 20 s")
    assert world.run_until(lambda: bob.is_at_table, within=21) > 19

    world, (ann, bob) = party(2)
    bob.go_offline()
    world.run(20)
    assert bob.text("message") == "Reconnecting to Ann…"


def test_a_host_who_reloads_with_a_bet_down_does_not_deal_without_the_others():
    _, (ann, bob) = party(2)
    ann.play("deal").open().world.run(10)
    assert bob.play("deal").seat.hands


@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize(
    ("drop", "restore"), [("close_page", "open"), ("sleep", "wake"), ("go_offline", "go_online")]
)
def test_after_30_seconds_another_deals_and_the_old_host_returns_as_a_guest(size, drop, restore):
    world, (ann, bob, *others) = party(size)
    everyone = [ann, bob, *others]
    deal(*everyone)
    finish_round(*everyone)
    chips = [one.seat.chips for one in everyone]
    deal(*everyone)
    assert ann.room.table.in_round
    # A blackjack is decided already, so it is paid. The other bets are returned.
    chips = [
        n + 150 * one.seat.hands[0].is_blackjack for n, one in zip(chips, everyone, strict=True)
    ]
    getattr(ann, drop)()
    assert world.run_until(lambda: bob.peer.is_hosting, within=31) > 29
    world.run(1)
    assert "You are the host now" in bob.text("notices")
    assert "A hand that the last host doesn’t finish is refunded" in bob.text("notices")
    assert "never revealed" in bob.text("message")
    assert (bob.room.table.dealt, [seat.chips for seat in bob.room.table.seats[:size]]) == (
        0,
        chips,
    )

    getattr(ann, restore)()
    world.run_until(lambda: ann.peer.is_following, within=12)
    assert "Bob is the host now" in ann.text("notices")
    late = Phone(world, "Late").join(ann)
    world.run(2)
    assert all(one.room == late.room for one in everyone)
    assert ann.me.seat == 0


def test_a_host_who_leaves_between_rounds_reveals_the_shoe_and_hands_over_at_once():
    _, (ann, bob, cy) = party(3)
    cy.play("deal")
    ann.tap("leave").world.run(3)
    assert (bob.peer.is_hosting, cy.peer.is_following, cy.seat.chips) == (True, True, 10_000)
    assert "Shuffle verified" in cy.text("message")
    ann.open(bob.fragment).tap("sit-down").world.run(8)
    assert (bob.peer.is_hosting, ann.room) == (True, bob.room)


def test_the_last_guest_keeps_the_deal_that_a_leaving_host_gave_up():
    world, (ann, bob) = party(2)
    ann.tap("leave")
    world.run_until(lambda: bob.screen.new_host, within=3)
    for _ in range(50):
        assert bob.is_at_table
        world.run(0.1)
    assert bob.play("deal").text("notices") == ""


def test_a_host_who_left_an_empty_room_can_open_it_again():
    _, (ann,) = party(1)
    link = ann.fragment
    ann.tap("leave").world.run(2)
    assert "Looking for the other players" in ann.open(link).tap("sit-down").text("message")
    ann.world.run_until(lambda: ann.is_at_table, within=7)
    assert ann.play("deal").room.rounds == 1


def test_a_guest_with_no_network_never_takes_over():
    world, (ann, bob) = party(2)
    bob.go_offline()
    world.run(600)
    assert not bob.peer.is_hosting
    bob.go_online()
    world.run_until(lambda: bob.is_at_table, within=15)
    assert ann.peer.is_hosting


def test_rounds_that_the_host_played_alone_outweigh_a_guests_old_copy():
    world, (ann, bob) = party(2)
    bob.close_page()
    world.run(5)
    finish_shoe(ann)
    chips = ann.seat.chips
    ann.sleep()
    bob.open().world.run_until(lambda: bob.peer.is_hosting, within=35)
    ann.wake()
    world.run(10)
    assert (bob.room, ann.seat.chips) == (ann.room, chips)


def test_play_and_even_a_change_of_host_go_on_without_the_relay():
    world, (ann, bob, cy) = party(3)
    world.stop_relay()
    di = Phone(world, "Di").join(ann)
    world.run_until(lambda: "Can’t reach the relay" in di.text("notices"), within=15)
    deal(ann, bob, cy)
    assert "Play goes on" in ann.text("notices")
    cy.sleep()
    world.run(15)
    cy.wake()
    world.run_until(lambda: cy.is_at_table, within=2)
    ann.close_page()
    world.run_until(lambda: bob.peer.is_hosting, within=31)
    world.relay_is_up = True
    world.run_until(lambda: di.is_at_table, within=15)
    assert di.text("notices") == ""


def test_a_relay_that_goes_silent_is_noticed_within_15_seconds():
    world, (ann,) = party(1)
    ann.reaches_relay = False
    world.run_until(lambda: "Can’t reach the relay" in ann.text("notices"), within=15)


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back():
    world, (ann, bob) = party(2)
    deal(ann, bob)
    second = Phone(world, "Ann", ann.storage).open(ann.fragment)
    ann.tap("hit").world.run(3)
    assert ann.screen.stage is Stage.IN_ANOTHER_TAB
    assert len(bob.room.table.seats[0].hands[0].cards) == 2
    second.play("stand")
    ann.tap("play-here").world.run(3)
    assert (second.screen.stage, ann.room) == (Stage.IN_ANOTHER_TAB, bob.room)


def test_a_room_works_with_storage_blocked():
    world, storage = World(), FakeStorage()
    storage.blocked = True
    ann = Phone(world, "Ann", storage).host().tap("coach:off")
    ann.database.broken = True
    bob = Phone(world, "Bob").join(ann)
    world.run(2)
    deal(ann, bob)
    assert bob.room.rounds == 1
    assert "isn’t saving" in ann.text("notices")


def test_setting_the_devices_clock_back_stalls_nothing():
    world, (ann, bob) = party(2)
    ann.now = lambda: world.time - 3600
    world.run(20)
    assert bob.is_at_table


def test_two_tabs_that_both_waited_at_the_door_are_one_player():
    world, (ann,) = party(1)
    first = Phone(world, "Bob").open(ann.fragment)
    second = Phone(world, "Bob", first.storage).open(ann.fragment)
    for tab in (first, second):
        tab.tap("sit-down").world.run(3)
    assert (len(ann.room.members), second.me.seat) == (2, 1)


def test_a_player_who_was_removed_while_away_does_not_keep_a_table_of_their_own():
    world, (ann, bob) = party(2)
    bob.close_page()
    ann.play(*[f"remove:{bob.peer.key}"] * 3).sleep()
    bob.open().world.run_until(lambda: bob.peer.is_hosting, within=35)
    cy = Phone(world, "Cy").join(ann)
    world.run(5)
    ann.wake()
    world.run_until(lambda: cy.room == ann.room, within=45)
    assert bob.screen.stage is Stage.REMOVED


@pytest.mark.parametrize("seed", swept(range(3), [0]))
def test_players_who_left_do_not_undo_what_those_who_stayed_played(seed):
    world, (ann, bob, cy, di) = party(4, seed=seed)
    for leaver in (cy, di):
        leaver.tap("leave")
    world.run(2)
    finish_shoe(ann, bob)
    term = ann.peer.ledger.term
    ann.sleep(), bob.sleep()
    for leaver in (cy, di):
        leaver.open(ann.fragment).tap("sit-down")
    world.run(45)
    assert cy.is_at_table
    ann.wake(), bob.wake()
    world.run(30)
    assert {one.peer.ledger.term for one in (ann, bob, cy, di)} == {term}


@pytest.mark.parametrize("seed", range(4))
def test_a_host_who_plays_on_offline_still_returns_as_a_guest(seed):
    world, (ann, bob) = party(2, seed=seed)
    world.run(seed)
    ann.go_offline()
    for _ in range(45):
        ann.tap("deal", "stand").world.run(1)
    ann.go_online()
    world.run_until(lambda: ann.peer.is_following, within=15)
    assert bob.peer.is_hosting
