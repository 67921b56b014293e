"""Casino conditions, and a plan's own table and bankroll."""

import json
import re
from random import Random

import pytest

from blackjack._core.counting.plan import BettingPlan, Goal, plan_text
from blackjack._core.counting.ramp import Hands, Ramp, Step
from blackjack._core.rules.ruleset import Move
from blackjack._counting.course.marks import Skill
from blackjack._counting.course.views.faults import fault_text
from blackjack._play.solo_game.save import SOLO
from blackjack._services.history.reading import read_record
from blackjack._services.history.record import Chooser
from blackjack._shell.settings import SETTINGS
from blackjack._solo.views import regions
from tests.counting.pupil import Pupil
from tests.desk import Desk
from tests.support import ATLANTIC_CITY, FakeStorage, Tab, choose_game, plain_text, random_game
from tests.sweeps import swept

PLAN = BettingPlan(
    ATLANTIC_CITY,
    bankroll=5_000,
    goal=Goal.OWN,
    ramp=Ramp(10, (Step(1, 35), Step(2, 90))),
    others=6,
    hands=Hands(two_from=0),
)


def with_the_plan(desk):
    desk.store.saved(SETTINGS).change(plan=plan_text(PLAN))
    return desk


class Casino(Desk):
    """A player who watches the plan's table, where time passes only as the test says."""

    def __init__(self):
        super().__init__()
        with_the_plan(self).play("use-plan casino")
        self.is_looking = True
        self.solo.visit("#")

    def is_watched(self):
        return self.is_looking

    def play(self, intents):
        if not hasattr(self, "is_looking"):
            return super().play(intents)
        for intent in intents.split():
            self.solo.handlers.run(intent)
            while self.at_solo.own.dealing:
                self.clock.step()
        return self

    def wait(self, seconds):
        is_over = []
        self.clock.call_later(seconds, lambda: is_over.append(True))
        while not is_over:
            self.clock.step()
        return self

    def in_a_hand(self):
        while not self.at_solo.own.landed.moves:
            self.play("no-insurance" if self.at_solo.own.table.in_round else "deal")
        return self

    def shows(self, region):
        return regions(self.at_solo)[region]

    @property
    def game(self):
        return SOLO.read(self.saves.get("solo"))


def test_the_dealer_warns_and_then_stands_for_the_player_whose_move_it_isnt():
    desk = Casino().in_a_hand()
    assert "waiting" not in desk.wait(7).shows("message")
    assert "The dealer is waiting" in desk.wait(4).shows("message")
    assert desk.game.decisions == ()
    (made,) = desk.wait(2).game.decisions
    assert (made.move, made.chooser) == (Move.STAND, Chooser.CLOCK)
    assert "Too slow" in desk.shows("message")


def test_the_dealer_declines_insurance_for_a_slow_player():
    desk = Casino()
    while not desk.at_solo.own.landed.is_offered_insurance:
        desk.play("stand" if desk.at_solo.own.table.in_round else "deal")
    assert desk.wait(13).game.insurance[1:] == (False, Chooser.CLOCK)


@pytest.mark.parametrize("away", ["hidden", "on another screen", "asleep"])
def test_the_dealer_waits_for_a_player_who_is_away_and_then_gives_the_whole_time(away):
    desk = Casino().in_a_hand().wait(10)
    if away == "asleep":
        desk.clock.time += 60
    else:
        desk.is_looking = away != "hidden"
        if desk.is_looking:
            desk.solo.leave()
            desk.solo.sync()
        desk.wait(60)
    desk.is_looking = True
    desk.solo.visit("#")
    assert desk.wait(10).game.decisions == ()
    assert desk.wait(3).game.decisions


def test_the_cards_are_swept_away_for_good_but_a_screen_reader_keeps_them_without_totals():
    desk = Casino().in_a_hand().play("stand")
    said = desk.shows("table-speech")
    assert all(words in said for words in ("Seat 1 has", "Seat 6 has", "You have", "Dealer has"))
    assert not re.search(r": (soft |hard |bust )?\d", said)
    assert desk.shows("seat").count("<img") >= 14
    desk.wait(7).solo.leave()
    desk.solo.visit("#")
    assert "<img" not in desk.shows("seat") + desk.shows("dealer")
    assert desk.shows("table-speech") == said
    assert "<line" not in desk.shows("shoe")


def test_a_bet_is_built_from_ordinary_chips_within_the_limits():
    desk = Casino()
    assert re.findall(r'class="chip [^>]*>(\d+)', desk.shows("controls")) == [
        "5",
        "25",
        "100",
        "500",
    ]
    assert "Best bet" not in desk.shows("advice")
    assert "Min. 10" in desk.play("bet:0 add-chip:50 deal").shows("controls")
    assert desk.game.events == ()
    desk.play("add-chip:250 add-chip:5000 add-chip:250 deal")
    assert desk.game.viewpoint.hands[0].bet == 550


def test_the_number_of_hands_is_marked_by_the_plan():
    desk = with_the_plan(Desk()).play("use-plan")
    assert "Bet 10 on two hands" in plain_text(regions(desk.at_solo)["advice"])
    said = plain_text(regions(desk.play("casino deal").at_solo)["advice"])
    assert said.startswith("Betting 10 on one hand was off your ramp")
    while desk.at_solo.own.table.in_round:
        desk.play("no-insurance stand")
    assert "where your ramp bets 10 on two hands" in desk.visit("#review").tap("order:latest").text


def test_a_plan_has_its_own_bankroll_and_the_ordinary_one_comes_back():
    def chips():
        return desk.at_solo.own.landed.own[:2]

    desk = with_the_plan(Desk()).play("bet:250 deal stand")
    ordinary = chips()
    assert ordinary != (10_000, 10_000)
    assert desk.play("use-plan").at_solo.own.table.setup.seats == 7
    assert chips()[0] == 50_000
    while chips()[0] == 50_000 or desk.at_solo.own.table.in_round:
        desk.play("deal no-insurance stand")
    played = chips()
    desk.play("casino companions:2").reload()
    assert chips() == played
    desk.visit("#plan").tap("play-plan")
    assert chips()[0] == 50_000
    desk.reload().play("use-plan")
    assert chips() == ordinary


@pytest.mark.parametrize("companions", [0, 2])
@pytest.mark.parametrize("leave", ["use-plan", "another game"])
def test_a_plans_other_players_leave_with_it(companions, leave):
    desk = with_the_plan(Desk()).play(f"companions:{companions} use-plan").reload()
    assert desk.at_solo.own.table.setup.seats == 7
    assert "Companions" not in regions(desk.at_solo)["settings-form"]
    if leave == "use-plan":
        desk.play(leave)
    else:
        desk.choose_game(ATLANTIC_CITY._replace(penetration=0.5)).solo.sync()
    assert desk.at_solo.own.table.setup.seats == 1 + companions


@pytest.mark.parametrize("number", swept(range(28), [0, 5, 11]))
def test_any_seat_at_any_table_reloads_and_is_recorded(number):
    random = Random(number)
    tab = Tab(choose_game(FakeStorage(), random_game(random)), number)
    tab.tap(f"coach:off casino companions:{6 - number % 4} seats-after:{6 - number % 7}")
    tab.tap("add-hand:1 add-hand:2 add-chip:10")
    for _ in range(20):
        view = tab.hurry("carry-on").screen.landed
        between = ["insure", "no-insurance"] if view.table.in_round else ["deal", "top-up"]
        tab.hurry(f"{random.choice(view.moves or between)} carry-on")
        assert SOLO.read(tab.storage.items["solo"]).table == tab.table
        assert tab.html["seat"].count("<img") == sum(
            len(hand.cards) for seat in tab.table.seats for hand in seat.hands
        )
    tab.clock.run_until_idle()
    records = [read_record(json.dumps(one)) for one in tab.rounds.values()]
    assert records
    assert tab.table.in_round or sum(one.net for one in records) == tab.screen.landed.own.winnings


def test_the_first_seat_can_watch_a_round():
    desk = Casino().play("seats-after:6 bet:0 deal")
    assert [bool(seat.hands) for seat in desk.game.table.seats] == [False] * 3 + [True] * 6


def test_the_test_shoe_has_the_plans_table_and_marks_its_hands():
    desk = with_the_plan(Desk()).visit("#counting").tap("start-test")
    assert desk.screen.own.table.setup.seats == 7
    assert "no-totals" in desk.regions["shoe"]
    assert "add-chip" in desk.regions["controls"]
    pupil = Pupil(desk)
    desk.tap("deal")
    (wrong,) = (mark for mark in pupil.play_test() if mark.fault and mark.skill is Skill.BETS)
    assert fault_text(wrong.fault, PLAN.system) == (
        "Round 1: You bet 10 on one hand. "
        "The true count was 0.0, so your ramp bets 10 on two hands."
    )
