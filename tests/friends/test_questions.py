"""Insurance and early surrender, which are asked of all seats at once."""

import pytest

from blackjack._core.odds.work import finish
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Need
from blackjack._friends.protocol.messages import Insure, MakeMove, decode
from blackjack._services.grading.grading import grade_round
from blackjack._services.history.record import Chooser
from tests.friends.phone import deal, finish_round, stacked_party
from tools.histories import rule_book

INSURANCE = TableSetup(Rules(insurance=True))
BOTH = TableSetup(Rules(insurance=True, early_surrender="any"))
# Ann has 16, Bob 19 and Cy a blackjack, against an ace. The hole card comes next.
THREE_HANDS = "T T A A 6 9 K"


def test_answers_made_at_the_same_instant_all_count_and_are_paid():
    with stacked_party(3, f"{THREE_HANDS} K", INSURANCE) as (world, (ann, bob, cy)):
        deal(ann, bob.tap("coach:advise"), cy)
        assert [one.text("message") for one in (ann, cy)] == ["Insurance? 29 s", "Even money? 29 s"]
        assert bob.text("controls").startswith("Insure for 5")
        assert "insurance" in bob.text("advice")
        ann.tap("no-insurance"), bob.tap("insure"), cy.tap("insure")
        world.run(3)
    assert [one.seat.winnings for one in (ann, bob, cy)] == [-100, 0, 100]
    assert "Insurance wins 10" in bob.text("message")
    assert "Bob 1,000 even" in ann.text("seat")
    assert [one.records[0].insurance[1:] for one in (ann, bob)] == [
        (False, Chooser.UNAIDED),
        (True, Chooser.ADVISED),
    ]
    assert sum(bob.records[0].insurance.unseen) == 309


def test_an_answer_neither_blocks_a_friends_tap_nor_restarts_the_clock():
    with stacked_party(3, f"{THREE_HANDS} 7", BOTH) as (world, (ann, bob, cy)):
        deal(ann, bob, cy)
        world.run(10)
        ann.tap("insure").world.run(0.1)
        assert bob.text("controls").startswith("Insure for 5")
        bob.tap("no-insurance").world.run(1)
        assert ann.text("message") == "Insured for 5 Waiting for Cy on insurance"
        assert "Ann 985 insured" in cy.text("seat")
        assert "Bob 990 declined" in cy.text("seat")
        assert "Cy 990 18 s" in bob.text("seat")
        assert cy.screen.visible.waits_for_me
        waited = world.run_until(lambda: ann.room.table.wait.need is not Need.INSURANCE, within=20)
        assert waited == pytest.approx(17.5, abs=0.7)

        world.run(1)
        assert bob.text("message").startswith("Surrender early? 30 s")
        assert cy.text("message") == "Waiting for the others on surrender"
        ann.play("surrender")
        assert "Ann 985 gave up" in cy.text("seat")
        world.run(30)
        finish_round(ann, bob, cy)
    (anns,), (bobs,), (cys,) = (one.records for one in (ann, bob, cy))
    assert [one.net for one in (anns, bobs, cys)] == [-100, 100, 150]
    assert (cys.insurance[1:], cys.decisions) == ((False, Chooser.CLOCK), ())
    assert [(made.move, made.position.before_peek) for made in anns.decisions] == [
        (Move.SURRENDER, True)
    ]
    assert [(made.move, made.timed_out) for made in bobs.decisions] == [
        (Move.PLAY_ON, True),
        (Move.STAND, False),
    ]
    assert finish(grade_round(anns, 0, rule_book(anns.rules))).net == -100


def test_help_is_noted_for_the_choice_that_it_was_shown_for_whatever_the_order_of_answers():
    with stacked_party(2, "T T A 6 6 7", BOTH) as (_, (ann, bob)):
        deal(ann, bob)
        ann.play("no-insurance")
        bob.play("count-friends", "no-insurance", "count-friends", "count", "play-on", "count")
        ann.play("play-on", "stand")
        bob.play("count-friends", "stand")
    (record,) = bob.records
    assert sum(record.insurance.unseen) == 307
    shown = [(made.help.count, made.friends_cards) for made in record.decisions]
    assert shown == [(False, False), (True, True)]


def test_with_the_clocks_off_only_an_absent_player_is_timed():
    with stacked_party(3, f"{THREE_HANDS} 7", INSURANCE) as (world, (ann, bob, cy)):
        deal(ann.play("clocks"), bob, cy)
        cy.sleep()
        world.run(10)
        assert bob.text("message") == "Insurance?"
        world.run(100)
        assert ann.room.table.seats_to_answer == [0, 1]


def test_nobody_waits_for_the_answer_of_a_player_who_has_left():
    with stacked_party(3, f"{THREE_HANDS} 7", BOTH) as (world, (ann, bob, cy)):
        deal(ann, bob, cy)
        world.run(10)
        bob.tap("leave").world.run(1)
        assert (ann.room.table.seats_to_answer, ann.peer.clock < 19) == ([0, 2], True)


def test_an_answer_counts_once_and_only_for_its_own_question():
    with stacked_party(3, f"{THREE_HANDS} 7", BOTH) as (world, (ann, bob, cy)):
        deal(ann, bob, cy)
        before, now = ann.room, ann.room.moment
        for request in (Insure(now - 1, True), MakeMove(now, Move.SURRENDER)):
            bob.say(request).world.run(0.2)
        assert ann.room is before
        bob.say(Insure(now, True)).say(Insure(now, True)).say(Insure(now, False)).world.run(1)
        ann.play("no-insurance"), cy.play("no-insurance")
        bob.say(MakeMove(now, Move.SURRENDER))
        world.run(1)
        assert (bob.seat.chips, ann.room.table.seats_to_answer) == (9850, [0, 1])
    assert decode('{"kind":"insure","moment":1,"taken":1}') is None


def test_a_player_who_cannot_pay_can_only_decline_and_is_not_graded_on_it():
    game = INSURANCE._replace(bets=(100, 200, 500, 10_000))
    with stacked_party(2, "T T A 9 9 7", game) as (_, (ann, bob)):
        deal(ann, bob.tap("bet:10000"))
        assert bob.play("insure").seat.insurance is None
        finish_round(ann, bob)
    assert (bob.records[0].insurance, bob.records[0].net) == (None, 10_000)


@pytest.mark.parametrize(
    ("rules", "anns_taps", "bobs_taps", "net"),
    [
        (BOTH.rules, "", "insure", 0),
        (BOTH.rules, "no-insurance", "insure surrender", -50),
        (INSURANCE.rules, "no-insurance", "insure", -50),
        (Rules(insurance=True, peek=False), "no-insurance", "insure", 0),
    ],
    ids=["before the peek", "surrendered early", "after the peek", "no hole card"],
)
def test_insurance_is_refunded_when_the_host_vanishes_unless_the_peek_has_lost_it(
    rules, anns_taps, bobs_taps, net
):
    with stacked_party(2, "T T A 6 6 7", TableSetup(rules)) as (world, (ann, bob)):
        deal(ann, bob)
        ann.play(*anns_taps.split())
        bob.play(*bobs_taps.split())
        assert bob.seat.insurance == 50
        ann.close_page()
        world.run_until(lambda: bob.peer.is_hosting, within=35)
        world.run(1)
    assert (bob.seat.chips, bob.seat.staked) == (10_000 + net, 0)
    assert [record.net for record in bob.records] == ([net] if net else [])


def test_a_round_that_ended_without_a_player_reaches_them_under_its_own_rules():
    with stacked_party(2, "T T A 9 6 7", BOTH) as (world, (ann, bob)):
        deal(ann, bob)
        bob.play("insure").close_page()
        ann.play("no-insurance", "play-on").world.run(35)
        ann.play("stand").world.run(35)
    ann.app.change_game(TableSetup(Rules(decks=1), penetration=0))
    world.run(4)
    for _ in range(40):
        deal(ann)
        finish_round(ann)
    assert ann.peer.ledger.first > bob.save.ledger.end
    bob.open().world.run(5)
    (record,) = bob.records
    assert (record.rules, record.net, record.insurance.taken) == (BOTH.rules, -150, True)
    assert [made.move for made in record.decisions] == [Move.PLAY_ON, Move.STAND]
