"""The solo table with a plan switched on, and with companions."""

import json
import re
from math import floor
from random import Random

import pytest

from blackjack._core.coach.figures import MILLION
from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import values_of
from blackjack._core.rules.events import Moved
from blackjack._core.rules.play import apply
from blackjack._play.solo_game.save import SOLO
from blackjack._services.history.reading import read_record
from blackjack._shell.notices import Notice
from blackjack._solo.views import regions
from tests.desk import Desk
from tests.support import GAMES, FakeStorage, Tab, choose_game, plain_text, random_game, sample
from tests.sweeps import swept

TAGS = {1: -1, 10: -1, **dict.fromkeys(range(2, 7), 1)}


def text(desk, region):
    return plain_text(regions(desk.at_solo)[region])


def on_a_plan(*taps):
    return Desk().choose_game(GAMES["Double deck"]).visit("#plan").tap(*taps, "play-plan")


def play_out(desk):
    while desk.at_solo.own.table.in_round:
        desk.play("no-insurance stand")
    return desk


def test_every_advised_bet_follows_the_ramp_by_all_the_cards_on_the_table():
    desk, advised = on_a_plan("sit-out").play("companions:3"), set()
    ramp, running, left = desk.screen.plan.ramp, 0, 104
    for _ in range(40):
        bet = ramp.bet_at(floor(52 * running / left))
        assert text(desk, "advice").startswith(
            f"Best bet: Bet {bet} " if bet else "Best bet: Sit out"
        )
        table = play_out(desk.play(f"bet:{10 * bet} deal")).at_solo.own.table
        assert [hand.bet for hand in table.seats[3].hands] == [10 * bet] * bool(bet)
        cards = sum((hand.cards for seat in table.seats for hand in seat.hands), table.dealer)
        running += sum(TAGS.get(value, 0) for value in values_of(cards))
        running, left = (running, left - len(cards)) if table.dealt else (0, 104)
        advised.add(bet)
    assert len(advised) > 3
    assert 0 in advised
    assert "on a plan followed its ramp. 0.00" in desk.visit("#review").text


def test_a_wrong_bet_is_commented_on_and_review_sets_its_cost_apart():
    desk = on_a_plan().play("coach:grade bet:800")
    assert "advised" not in regions(desk.at_solo)["controls"]
    said = re.match(
        r"Betting 80 cost (0\.\d\d) chips The true count was 0.0", text(desk.play("deal"), "advice")
    )
    money = play_out(desk).visit("#review").tap("order:latest").screen.summary.money
    assert f"{money.bets_cost / MILLION:.2f}" == said[1] != "0.00"
    assert re.search(
        f"Your bets estimate 1 of 1 left your ramp[^−]*−{said[1]} Your mistakes", desk.text
    )
    assert f"You bet 80 where your ramp bets 10, which cost {said[1]} chips." in desk.text


def test_a_hidden_count_is_not_given_away_by_advice_or_by_a_right_bet():
    desk = on_a_plan().play("count-mode:asked")
    assert text(desk, "advice") == "Best bet: Bet 10 Your ramp says so."
    assert (
        text(desk.play("coach:grade deal"), "advice")
        == "Betting 10 was right It follows your ramp."
    )


def test_the_plan_is_for_its_own_game_and_system_and_one_tap_brings_them_back():
    desk = on_a_plan("cut:0.8")
    bets = desk.at_solo.own.bets
    assert (desk.at_solo.own.game_name, bets[-1]) == ("Double deck 80%", 800)
    for leave in (
        lambda: desk.choose_game(GAMES["House game"]),
        lambda: desk.visit("#systems").tap("system:zen"),
    ):
        leave().solo.sync()
        assert (desk.at_solo.own.plan, desk.at_solo.own.bets) == (None, GAMES["House game"].bets)
        assert "Your plan isn’t for this table" in text(desk, "message")
        own = desk.play("use-plan").at_solo.own
        assert (own.bets, own.settings.system, own.game_name) == (bets, "hi-lo", "Double deck 80%")
    assert desk.play("use-plan").at_solo.own.plan is None


def test_a_change_in_mid_hand_waits_for_the_next():
    desk = on_a_plan()
    while not desk.play("deal").at_solo.own.table.in_round:
        pass
    before = desk.at_solo.own.table
    assert desk.play("use-plan companions:2").reload().at_solo.own.table == before
    assert "Next hand: a new shoe" in text(play_out(desk), "message")
    assert desk.play("deal").at_solo.own.table.setup == GAMES["Double deck"]._replace(seats=3)


def test_a_player_who_is_short_is_advised_what_they_can_pay():
    desk = on_a_plan("field:low-bet:500")
    desk.store.put("solo", json.dumps(json.loads(desk.saves.get("solo")) | {"chips": 450}))
    assert "You can’t pay for that" in text(desk.reload(), "advice")
    assert desk.at_solo.own.advised_bet == max(bet for bet in desk.at_solo.own.bets if bet <= 450)


@pytest.mark.parametrize("number", swept(range(30), [0, 1, 2]))
def test_companions_play_by_the_chart_and_every_state_reloads_and_is_recorded(number):
    random = Random(number)
    tab = Tab(choose_game(FakeStorage(), random_game(random)), number)
    tab.tap(f"coach:off companions:{1 + number % 3}")
    for _ in range(60):
        view = tab.hurry("carry-on").screen.landed
        taps = view.moves or (
            ["insure", "no-insurance"] if view.table.in_round else ["deal", "top-up"]
        )
        tab.hurry(f"{random.choice(taps)} carry-on")
        assert Tab(FakeStorage(**tab.storage.items)).table == tab.table
        game = SOLO.read(tab.storage.items["solo"])
        table = game.round_start
        for event in game.events[game.first_bet_at :] if table.wait.need.name == "BETS" else ():
            if isinstance(event, Moved) and event.seat != game.seat:
                assert event.move is finish(chart_move(viewpoint_at(table, event.seat).position))
            table = apply(table, event)
    tab.clock.run_until_idle()
    records = [read_record(json.dumps(one)) for one in tab.rounds.values()]
    assert len(records) > 5
    assert tab.table.in_round or sum(one.net for one in records) == tab.screen.landed.own.winnings


def test_every_card_on_its_way_to_a_companion_can_be_drawn():
    tab = Tab().play("coach:off companions:3")
    while not any(len(seat.hands) > 1 for seat in tab.table.seats[:3]):
        tab.play("deal stand")
    assert any(
        "arriving" in html and " split" in html
        for html in [regions(one)["seat"] for one in tab.shown]
    )


def test_a_step_towards_the_advised_bet_goes_straight_to_it():
    def steps(desk):
        return re.findall(
            r'bet-step[^>]*data-intent="bet:(\d+)"', regions(desk.at_solo)["controls"]
        )

    desk = on_a_plan("sit-out", "field:spread:20")
    *_, below, top = desk.at_solo.own.bets
    assert steps(desk.play(f"bet:{top}")) == ["100", str(top)]
    assert steps(desk.play("coach:grade")) == [str(below), str(top)]


def test_the_tray_fills_as_the_cards_are_dealt_and_gives_no_number_of_cards():
    tab = Tab().play("companions:3 " + "deal stand " * 6)
    share = float(re.search(r'y="([\d.]+)%" width="82%"', tab.html["shoe"])[1])
    assert share == pytest.approx(100 - 100 * tab.table.dealt / 312, abs=0.1)
    assert tab.text("shoe") == "Discards"
    assert "Seat 3 has " in tab.text("table-speech")
    assert tab.play("tray").text("shoe") == f"{312 - tab.table.dealt} cards"


def saved_with_a_plan(**changes):
    solo = json.dumps(json.loads(sample("solo-3.json")) | changes)
    storage = FakeStorage(solo=solo, settings=sample("settings-6.json"))
    return Tab(choose_game(storage, GAMES["8 decks"]))


def test_version_3_of_the_game_and_6_of_the_settings_open_whole():
    tab = saved_with_a_plan()
    assert (tab.notices, tab.screen.bet, tab.screen.settings.plays) == ((), 350, 12)
    (record,) = tab.play("stand").rounds.values()
    stored = json.loads(sample("round-4.json"))
    planned = pytest.approx(stored["planned"], abs=1e-4)
    assert record == {**stored, "time": record["time"], "planned": planned}


@pytest.mark.parametrize(
    "change",
    [{"companions": 7}, {"companions": 1}, {"bets": [350, 100]}, {"bets": [100, 105, 350]}],
)
def test_an_impossible_table_is_kept_aside(change):
    assert saved_with_a_plan(**change).notices == (Notice.SAVE_SET_ASIDE,)
