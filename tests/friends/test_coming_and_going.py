"""Players who leave, come back another day, arrive late or look at another screen."""

from itertools import product

import pytest

from blackjack._core.rules.events import Signal
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._friends.protocol.entries import entry_for
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tallies import scores_in
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.screen import Stage
from blackjack._friends.views.page import regions
from tests.friends.phone import Phone, deal, finish_round, party, stacked_party
from tests.friends.test_ranking import ANN_20_BOB_12, ranking
from tests.sweeps import swept

TWO_DECKS = TableSetup(Rules(decks=2))
A_DAY = 24 * 3600


def go_home(phone, how):
    if how == "leave":
        link = phone.fragment
        phone.tap("leave").world.run(4)
        phone.fragment = link
    phone.sleep() if how == "sleep" else phone.close_page()


def come_back(phone):
    if phone.is_asleep:
        phone.wake()
    elif phone.open().screen.stage is Stage.INVITED:
        phone.tap("sit-down")
    return phone


def hands_scored(phone):
    return sum(score.hands for score in scores_in(phone.room.tallies).values())


@pytest.mark.parametrize("how", ["close", "sleep"])
@pytest.mark.parametrize("host_bets", [False, True])
def test_a_bet_is_returned_to_a_guest_who_left_while_the_host_was_gone(how, host_bets):
    world, (ann, bob) = party(2)
    key = bob.play("deal").peer.key
    go_home(ann, how)
    world.run(10)
    go_home(bob, "leave")
    come_back(ann)
    if host_bets:
        ann.tap("deal")
    world.run(60)
    seat = ann.room.seat_of(ann.room.member(key))
    assert (seat.chips, seat.staked, ann.room.rounds) == (10_000, 0, host_bets)


def test_a_guest_who_reloads_with_a_bet_down_is_still_dealt_in():
    world, (ann, bob) = party(2)
    bob.play("deal").open()
    ann.play("deal")
    world.run(3)
    assert bob.seat.hands


@pytest.mark.parametrize(
    ("how", "gap"), [*product(["leave", "close", "sleep"], [90, A_DAY]), ("leave", 0), ("close", 0)]
)
def test_whoever_comes_back_later_joins_the_hand_and_the_game_that_are_in_play(how, gap):
    world, (ann, bob, cy) = party(3)
    go_home(bob, how)
    world.run(40)  # The others' table gains weight.
    go_home(cy, how), go_home(ann, how)
    world.run(gap)
    come_back(bob)
    world.run_until(lambda: bob.is_at_table and bob.is_hosting, within=40)
    bob.app.change_game(TWO_DECKS)
    world.run(8)
    while not bob.play("deal").room.table.in_round:
        pass
    term, hands = bob.room.term, bob.seat.hands
    for late in (cy, ann) if gap else (ann, cy):
        come_back(late)
        # One who has only just gone first looks for their own host.
        within = 4 if gap else 10
        world.run_until(lambda late=late: late.is_at_table and late.room.term == term, within)
    world.run(15)
    assert (bob.is_hosting, bob.seat.hands, cy.room.game.setup) == (True, hands, TWO_DECKS)


@pytest.mark.parametrize("how", ["leave", "close", "sleep"])
@pytest.mark.parametrize("first", [0, 1], ids=["host", "guest"])
def test_the_first_one_back_next_day_has_the_rooms_game_at_once_and_no_old_news(how, first):
    world, everyone = party(2, game=TWO_DECKS)
    deal(*everyone)
    for phone in reversed(everyone):
        go_home(phone, how)
    world.run(A_DAY)
    phone = everyone[first]
    if how == "leave":
        assert "2 decks" in phone.open().text("message")
    come_back(phone)
    for _ in range(40):
        visible = phone.screen.visible
        assert not (visible and visible.landed.table.in_round)
        assert phone.text("notices") == ""
        world.run(0.1)
    assert (phone.is_at_table, phone.room.game.setup) == (True, TWO_DECKS)
    phone.tap("deal").world.run(7)
    assert phone.room.rounds == 2


def test_two_who_come_back_together_get_one_table():
    world, everyone = party(3)
    for phone in everyone:
        phone.close_page()
    world.run(A_DAY)
    bob, cy = map(come_back, everyone[1:])
    world.run(4)
    assert (bob.is_hosting, cy.peer.is_following) == (True, True)


def test_a_guest_waits_for_a_host_who_stays_in_their_chat_app():
    world, (ann,) = party(1)
    assert "come back here" in ann.text("room-sheet")
    ann.sleep()
    bob = Phone(world, "Bob").join(ann)
    for seconds in (5, 20, 900):
        world.run(seconds)
        assert bob.text("message").startswith("Waiting for the host")
        assert "<button" not in regions(bob.screen)["message"]
    ann.wake()
    world.run_until(lambda: bob.is_at_table, within=5)
    assert "come back here" not in ann.text("room-sheet")


@pytest.mark.parametrize("then", ["stays", "reloads", "leaves"])
def test_a_late_arrival_reads_the_same_ranking_whatever_the_host_does(then):
    with stacked_party(2, ANN_20_BOB_12, HOUSE_GAME) as (world, (ann, bob)):
        deal(ann, bob)
        ann.play("stand")
        if then == "leaves":
            ann.tap("leave")
        bob.tap("stand")
        while then == "reloads" and not hands_scored(ann):
            world.run(0.001)
        if then == "reloads":
            ann.open()
        world.run(10)
        cy = Phone(world, "Cy").join(bob)
        world.run(3)
        assert (ranking(cy), hands_scored(cy), len(bob.records)) == (ranking(bob), 2, 1)
        assert "stood on 10 2 against a 7" in ranking(cy)


@pytest.mark.parametrize(
    "word",
    [
        "score:2:KEY:1,1,0,0,0,0",
        "score:1:KEY:9,1,0,0,0,0",
        "score:1:KEY:1,1,0,-5,0,0",
        "score:1:KEY:1,1,0,5,25,5,dance,hit,7,10,2",
        "score:1:KEY:1,1,0,5,25,5,stand,hit,77,10,2",
    ],
)
def test_a_score_that_no_finished_hand_could_have_is_refused(word):
    _, (ann,) = party(1)
    deal(ann)
    finish_round(ann)
    with pytest.raises(ValueError, match=r"score|move|mistake"):
        ann.peer.ledger.append([entry_for(word.replace("KEY", ann.peer.key[:16]))])


def test_news_shares_one_notice_and_goes_after_a_round_even_for_one_who_sits_it_out():
    world, (ann, bob, cy) = party(3)
    cy.play("role:sitting-out")
    ann.close_page()
    world.run_until(lambda: bob.is_hosting, within=31)
    bob.app.change_game(TWO_DECKS)
    world.run(8)
    assert "Bob is the host now. The game is" in cy.text("notices")
    troubled = cy.screen._replace(troubles=(Trouble.RELAY_BUSY, Trouble.OUTDATED))
    assert regions(troubled)["notices"].count('class="notice') == 2
    deal(bob)
    finish_round(bob, cy)
    assert cy.text("notices") == ""


def test_a_watcher_who_glances_at_play_keeps_their_place_and_holds_nobody_up():
    world, (ann, _, cy, di) = party(4)
    eve = Phone(world, "Eve").join(ann)
    world.run(2)
    flo = Phone(world, "Flo").join(ann)
    world.run(2)
    eve.app.step_away(), flo.app.step_away()
    world.run(2)
    assert "The next free seat is yours" in eve.visit(eve.fragment).text("message")
    di.tap("leave"), cy.tap("leave")
    world.run(3)
    assert {eve.me.seat, flo.me.seat} == {2, 3}
    assert (eve.me.role, flo.me.role) == (Role.PLAYING, Role.SITTING_OUT)


@pytest.mark.parametrize("seed", swept(range(30), [0, 1]))
def test_whoever_comes_or_goes_the_table_in_use_goes_on_and_all_read_the_same(seed):
    world, here = party(3, seed=seed)
    world.recording, random, gone = False, world.random, []
    for _ in range(10):
        if here and (not gone or random.random() < 0.5):
            for phone in random.sample(here, random.choice([1, len(here)])):
                if random.random() < 0.5:
                    phone.tap("deal").world.run(0.2)
                go_home(phone, random.choice(["leave", "close", "sleep"]))
                here.remove(phone), gone.append(phone)
            world.run(70 if here else random.choice([70, A_DAY]))
        else:
            term = here[0].room.term if here else None
            here.append(come_back(gone.pop(random.randrange(len(gone)))))
            world.run(4 if term else 40)
            assert not term or {phone.room.term for phone in here} == {term}
        if not here:
            continue
        assert all(phone.is_at_table for phone in here)
        assert all(regions(one.screen)["notices"].count('class="notice') <= 1 for one in here)
        (host,) = (phone for phone in here if phone.is_hosting)
        while host.room.table.in_round:  # An absent player's clock may have to run out.
            for phone in here:
                phone.tap("stand").world.run(1)
        for phone in here:
            phone.tap("role:playing")
        world.run(7)
        start, scored = host.peer.ledger.end, hands_scored(host)
        deal(*here)
        finish_round(*here)
        world.run(3)
        (dealt,) = (s for s in host.peer.ledger.since(start) if s.entry is Signal.BETS_CLOSED)
        assert dict(dealt.after.round_starts).keys() == {phone.peer.key for phone in here}
        assert hands_scored(host) == scored + len(here)
        assert {(ranking(one), one.text("notices")) for one in here} == {(ranking(host), "")}
