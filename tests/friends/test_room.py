"""Seats, bets, clocks and coaches, as the players see them."""

import pytest

import blackjack
from blackjack._core.coach.figures import signed
from blackjack._core.rules.log import read_log
from blackjack._core.rules.play import replay
from blackjack._core.rules.table import Seat, Table
from blackjack._friends.protocol.room import Role
from blackjack._friends.screen import Stage
from blackjack._friends.views.page import regions
from tests.friends.phone import Phone, deal, finish_round, finish_shoe, party
from tests.friends.world import World


def test_the_host_can_play_at_once_with_no_relay_and_no_clock():
    world = World()
    world.relay_is_up = False
    ann = Phone(world, "Ann").open("#friends")
    while not ann.play("deal").room.table.in_round:
        pass
    world.run(100)
    assert ann.screen.own.landed.moves


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:80", "a.localhost"])
def test_a_link_that_only_works_here_is_flagged(host):
    ann = Phone(World(), "Ann", site=f"http://{host}/").host()
    ann.world.run(1)
    assert "only works on this computer" in ann.text("room-sheet")


def test_no_player_is_linked_to_before_sitting_down():
    world, (ann,) = party(1)
    before, bob = ann.room, Phone(world, "Bob").open(ann.fragment)
    world.run(20)
    assert (world.ends, ann.room, ann.text("notices")) == ({}, before, "")
    assert bob.screen.stage is Stage.INVITED
    assert bob.screen.name.text


def test_a_friend_who_arrives_mid_hand_watches_and_is_dealt_in_next():
    world, (ann, bob) = party(2)
    deal(ann, bob)
    cy = Phone(world, "Cy").join(ann)
    world.run(1)
    assert "dealt in next hand" in cy.text("message")
    assert cy.room == ann.room
    finish_round(ann, bob)
    deal(ann, bob, cy)
    assert cy.seat.hands


def test_a_fifth_waits_for_the_next_free_seat_and_a_ninth_for_the_room():
    world, (ann, bob, cy, di) = party(4)
    latecomers = []
    for number in range(5):
        latecomers.append(Phone(world, f"Late {number}").join(ann))
        world.run(2)
    eve, fay, *_, ninth = latecomers
    assert eve.text("message") == "The table is full The next free seat is yours."
    assert "number 2 for a seat" in fay.text("message")
    assert "This room is full" in ninth.text("message")

    deal(ann, bob, cy, di)
    bob.tap("leave")
    world.run(2)
    assert eve.me.seat is None, "Bob's hand is still in play"
    finish_round(ann, cy, di)
    world.run(2)
    assert (eve.me.seat, eve.seat.chips, ninth.is_at_table) == (1, 10_000, True)


def test_a_seat_is_kept_five_minutes_for_a_player_who_is_away_if_somebody_waits():
    world, (ann, bob, *_) = party(4)
    eve = Phone(world, "Eve").join(ann)
    bob.sleep()
    assert world.run_until(lambda: eve.is_at_table and eve.me.seat == 1, within=310) > 300
    bob.wake()
    world.run(5)
    assert "The table is full" in bob.text("message")


def test_chips_are_kept_for_a_player_who_leaves_and_returns():
    world, (ann, bob) = party(2, lambda cards: cards[:6] == (10, 10, 10, 10, 10, 9))
    deal(ann, bob.tap("bet:500"))
    finish_round(ann, bob)
    bob.play("deal").tap("leave")
    world.run(2)
    assert "Open seat" in ann.text("seat")
    assert bob.open(ann.fragment).screen.stage is Stage.INVITED
    assert bob.screen.name.text == "Bob"
    bob.tap("sit-down").world.run(3)
    assert bob.seat.chips == 10_500
    assert ann.tap("show:players").text("room-sheet").startswith("Players Invite Close Bob +50")
    assert "solo" not in bob.storage.items


def test_only_the_host_can_remove_a_player_who_then_stays_out():
    _, (ann, bob, cy) = party(3)
    remove_bob = f"remove:{bob.peer.key}"
    cy.play(remove_bob, remove_bob)
    assert ann.play(remove_bob).room.has(bob.peer.key), "the first tap only asks"
    ann.play(remove_bob).world.run(2)
    assert "removed you" in bob.text("message")
    bob.open().world.run(40)
    assert "removed you" in bob.text("message")
    assert cy.room.at(1) is None
    assert bob.open("#friends").fragment != ann.fragment


def test_the_deal_comes_when_all_have_bet_or_20_seconds_after_the_first():
    world, (ann, bob, cy) = party(3)
    world.run(100)
    bob.play("deal").world.run(5)
    ann.play("deal")
    assert bob.text("message").startswith("Waiting for Cy to bet")
    assert cy.text("message").endswith("shoe Cards come in 15 s")
    assert world.run_until(lambda: ann.room.rounds == 1, within=16) == pytest.approx(14.4, abs=0.6)
    assert not cy.seat.hands


def test_a_turn_stands_after_30_seconds_and_twice_running_sits_out():
    world, (ann, bob) = party(2, lambda c: c[:6] == (10, 10, 10, 10, 10, 10) and 1 not in c[:12])
    for role_after in (Role.PLAYING, Role.SITTING_OUT):
        deal(ann, bob)
        ann.play("stand")
        assert bob.text("message") == "Your turn 30 s"
        assert "30 s" in ann.text("seat")
        waited = world.run_until(lambda: not ann.room.table.in_round, within=31)
        world.run(5)
        assert (waited, bob.me.role) == (pytest.approx(30, abs=0.6), role_after)
    assert [[turn["timed_out"] for turn in r["decisions"]] for r in bob.rounds.values()] == [
        [True],
        [True],
    ]
    assert "sitting out" in ann.text("seat")
    assert ann.play("deal").room.rounds == 3, "nobody waits for Bob"
    finish_round(ann)
    assert bob.play("deal").me.role is Role.PLAYING


def test_two_missed_bets_sit_a_player_out_unless_one_was_made_between():
    world, (ann, bob) = party(2)
    for bets, role in ((0, "playing"), (1, "playing"), (0, "playing"), (0, "sitting-out")):
        deal(ann, *[bob] * bets)
        world.run(0 if bets else 24)
        finish_round(ann, bob)
        assert bob.me.role == role


def test_with_the_clocks_off_only_a_player_who_has_dropped_out_is_timed():
    world, (ann, bob) = party(2)
    assert bob.play("clocks").room.clocks
    ann.play("clocks", "deal").world.run(100)
    bob.play("deal")
    ann.play("stand").world.run(100)
    assert bob.text("message") == "Your turn"
    bob.sleep()
    assert world.run_until(lambda: not ann.room.table.in_round, within=35) > 30


def test_sitting_out_returns_a_waiting_bet():
    _, (ann, bob) = party(2)
    assert bob.play("deal", "role:sitting-out").seat.chips == 10_000
    assert ann.play("deal").room.rounds == 1


def test_a_double_tap_never_plays_a_hand_that_has_not_been_shown():
    _, (ann, bob) = party(2, lambda c: c[0] == c[3] == 8 and 1 not in c[:9])
    deal(ann, bob)
    ann.play("split").tap("stand", "stand").world.run(2)
    assert ann.room.table.wait[1:] == (0, 1)


def test_no_result_is_given_away_before_its_card_lands():
    world, (ann, bob) = party(2, lambda cards: cards[:6] == (10, 10, 10, 10, 10, 9))
    deal(ann, bob)
    ann.play("stand").tap("show:players")
    bob.tap("stand").world.run(0.2)
    assert not ann.room.table.in_round
    assert "+10" not in "".join(regions(ann.screen).values())
    world.run(1)
    assert "+10" in ann.text("room-sheet")


def test_the_coach_counts_friends_cards_only_when_asked_and_sends_nothing():
    world, (ann, bob) = party(2, lambda c: (c[1], c[4], c[2]) == (10, 6, 10) and 1 not in c[:6])
    deal(ann, bob)
    anns = " ".join(map(str, ann.seat.hands[0].values))
    ann.play("stand")
    world.carried.clear()
    assert bob.play("coach:advise").screen.own.advice.values == blackjack.advise("10,6", "10").ev
    counting = bob.play("count-friends").screen.own.advice
    assert counting.values == blackjack.advise("10,6", "10", seen=anns).ev
    assert not ann.screen.count_friends
    world.run(3)
    assert all('"kind":"status"' in text for _, _, text in world.carried)

    bob.play("stand")
    ((decision,),) = (record["decisions"] for record in bob.rounds.values())
    assert decision["help"] == {"advice": True, "count": True}
    assert (decision["friends_cards"], sum(decision["unseen"])) == (True, 307)


def test_a_newcomers_coach_has_not_seen_the_cards_of_whoever_had_the_seat():
    world, (ann, bob) = party(2)
    deal(ann, bob)
    finish_round(ann, bob)
    bob.tap("leave").world.run(2)
    cy = Phone(world, "Cy").join(ann)
    world.run(2)
    assert (cy.me.seat, sum(cy.screen.own.landed.counted)) == (1, 0)


def test_a_round_is_recorded_once_and_replays_to_its_result():
    _, (ann, bob) = party(2, lambda c: c[1] == c[4] == 8 and 1 not in c[:9])
    deal(ann, bob.tap("bet:250"))
    ann.play("stand")
    bob.play("split", "double").open().world.run(3)
    finish_round(ann, bob)
    bob.open().world.run(3)
    (record,) = bob.rounds.values()
    assert [turn["move"] for turn in record["decisions"]] == ["split", "double", "stand"]
    table = replay(Table(seats=(Seat(),) * 4), read_log(record["events"]))
    assert record["net"] == table.seats[record["seat"]].winnings == bob.seat.winnings


def test_names_stay_text_and_namesakes_are_told_apart():
    world, (ann,) = party(1)
    for _ in range(2):
        Phone(world, "<img src=x> & 😀").join(ann)
        world.run(2)
    assert "<img src=x" not in "".join(regions(ann.tap("show:players").screen).values())
    assert "<img src… 2" in ann.text("seat")


def test_play_with_friends_leads_back_to_a_room_that_was_not_left():
    world, (ann,) = party(1)
    first = ann.fragment
    assert ann.open("#friends").fragment == first
    second = ann.tap("leave").open("#friends").fragment
    ann.close_page()
    world.run(13 * 3600)
    assert len({first, second, ann.open("#friends").fragment}) == 3


def test_a_link_pasted_into_the_invitation_leads_to_that_table():
    world, (ann,) = party(1)
    bob = Phone(world, "Bob").host()
    assert "cut short" in bob.tap(f"paste:{ann.link[:-3]}", "open-link").text("room-sheet")
    bob.tap(f"paste:Come and play! {ann.link}.", "open-link", "sit-down").world.run(3)
    assert bob.room == ann.room


def test_a_sheet_gives_way_to_the_clock_unless_something_is_being_typed():
    _, (ann, bob, cy) = party(3)
    assert "Here: Bob, Cy" in ann.text("room-sheet")
    cy.tap("show:invite", "name:Ch")
    bob.play("deal")
    assert ann.text("room-sheet") == ""
    assert "Your bet: cards come in 20 s" in cy.text("room-sheet")


@pytest.mark.parametrize("way_out", ["show:", "show:players", "deal"])
def test_a_typed_name_is_taken_when_the_invitation_is_left(way_out):
    world, (ann, bob) = party(2)
    ann.tap("name: Annie ", way_out)
    world.run(1)
    assert "Annie" in bob.text("seat")


def test_nobody_waits_for_the_bet_of_a_player_who_has_gone_to_another_table():
    world, (ann, bob) = party(2)
    bob.app.step_away()
    world.run(1)
    assert ann.play("deal").room.rounds == 1


def test_a_player_who_steps_away_and_back_in_mid_hand_is_still_told_its_result():
    _, (ann, bob) = party(2, lambda cards: cards[:6] == (10, 10, 10, 10, 10, 9))
    deal(ann, bob)
    ann.app.step_away()
    assert "away" not in regions(ann.play("panel:odds").screen)["seat"]
    finish_round(ann, bob)
    for region in ("message", "table-speech"):
        assert "You win, 20 to 19" in ann.text(region)
        assert "You’re sitting out" in ann.text(region)


@pytest.mark.parametrize("sitter", [0, 1], ids=["host", "guest"])
def test_a_seat_that_is_sat_out_goes_to_a_watcher_who_is_told_when(sitter):
    world, everyone = party(4)
    idle = everyone[sitter].play("role:sitting-out")
    world.run(100)
    eve = Phone(world, "Eve").join(idle)
    world.run(3)
    assert "A seat is yours within 4 minutes" in eve.text("message")
    assert world.run_until(lambda: eve.me.seat == sitter, within=200) > 190
    world.run(1)
    assert "You’re watching" in idle.text("message")
    assert "Ask for a seat" in idle.text("controls")
    eve.tap("leave").world.run(2)
    assert idle.play("role:playing").me.seat == sitter


def test_a_link_to_an_empty_room_says_that_the_game_may_be_over_and_leads_back_to_nothing():
    world, (ann,) = party(1)
    ann.close_page()
    bob, di = (Phone(world, name).join(ann) for name in ("Bob", "Di"))
    world.run(21)
    assert all("If the game is over, ask for a new" in one.text("message") for one in (bob, di))
    assert bob.tap("leave").visit("#friends").peer.is_hosting
    cy = Phone(world, "Cy").join(ann)
    assert len({ann.fragment, bob.fragment, cy.open("#friends").fragment}) == 3


def test_no_move_is_made_while_a_card_is_falling():
    _, (ann, bob) = party(2, lambda c: c[0] + c[3] + c[6] < 12 and 1 not in c[:8])
    deal(ann, bob)
    ann.tap("hit", "hit", "stand").world.run(2)
    assert (len(ann.seat.hands[0].cards), ann.room.table.wait.seat) == (3, 0)


def test_the_last_shoes_count_stays_until_the_next_deal():
    _, (ann,) = party(1)
    finish_shoe(ann)
    ranks = [card[0] for _, card, _ in ann.room.last_shuffle.dealt]
    count = sum((rank in "23456") - (rank in "TJQKA") for rank in ranks)
    assert f"Last shoe {signed(count)} Running count 0" in ann.text("count")
    assert "Last shoe" not in ann.play("deal").text("count")
