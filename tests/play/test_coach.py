"""What the coach says of a move, wherever it says it."""

from blackjack._core.rules.ruleset import Move
from blackjack._friends.protocol.seating import with_seat
from blackjack._friends.screen import viewpoint_in
from blackjack._play.coach import Coach
from blackjack._play.views.speech import spoken_reason
from tests.desk import Desk
from tests.friends.phone import deal, party
from tests.support import EIGHTS_V_6, FakeClock, offered_book, save_for, tab_on

CANNOT_PAY = "Doubling would be best, but you can’t pay for it."
COULD_NOT_PAY = "Doubling would have been best, but you couldn’t pay for it."
# The first half of the 8s is 11 against a 6, with 50 chips left.
TO_ELEVEN = "bet:1000 deal split"


def test_a_double_that_cannot_be_paid_for_is_shown_and_spoken():
    tab = tab_on(EIGHTS_V_6, chips=2500).play(TO_ELEVEN)
    assert f"Hit hard 11 against a 6 {CANNOT_PAY}" in tab.text("advice")
    assert tab.text("coach-speech").startswith(f"Coach says hit. {CANNOT_PAY}")


def test_a_player_who_chooses_first_hears_of_it_afterwards():
    tab = tab_on(EIGHTS_V_6, chips=2500).play(f"coach:grade {TO_ELEVEN} hit")
    for region in ("advice", "coach-speech"):
        assert tab.text(region).startswith("Hitting was the best move left")
        assert COULD_NOT_PAY in tab.text(region)


def test_the_replay_says_it_too():
    desk = Desk()
    desk.storage.items["solo"] = save_for(EIGHTS_V_6, chips=2500)
    desk.solo.sync()
    (round_id,) = desk.play(f"{TO_ELEVEN} hit stand").database.stores["rounds"]
    assert "pay" not in desk.visit(f"#review?hand={round_id}").text
    assert COULD_NOT_PAY in desk.tap("step:1").text


def test_a_seat_with_friends_is_told_as_well():
    _, (ann, bob) = party(2, lambda cards: {cards[0], cards[3]} == {5, 6} and 1 < cards[2] < 9)
    deal(ann, bob)
    room = with_seat(ann.room, ann.me.seat, ann.seat._replace(chips=50))
    position = viewpoint_in(room, ann.peer.key, friends_cards=False).position
    clock = FakeClock()
    coach = Coach(clock, offered_book, lambda: None)
    coach.follow([position], None, table_rules=room.table.rules)
    clock.run_until_idle()
    advice = coach.advice(position)
    assert (advice.best, advice.unaffordable) == (Move.HIT, Move.DOUBLE)


def test_the_table_and_the_replay_explain_the_move_that_was_made():
    tab = tab_on(EIGHTS_V_6).play("coach:grade deal double")
    assert "so don’t double the bet." in tab.text("advice")
    desk = Desk().enter("5 3 dealer 6 stand")
    (round_id,) = desk.database.stores["rounds"]
    said = "Hit 11 or less, unless you double. No card can bust you, and standing wins only if"
    assert said in desk.visit(f"#review?hand={round_id}").text
    assert said in desk.visit(f"#review?hand={round_id}&try=1").tap("answer:stand").text
    desk.visit("#practice").tap("answer:stand")
    assert spoken_reason(desk.screen.question.quiz.analysis, Move.STAND) in desk.text
    assert desk.screen.question.quiz.analysis.rule(Move.STAND)
