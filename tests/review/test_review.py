import json
import re
from html import unescape

import pytest

import blackjack
from blackjack._core.coach.figures import MILLION
from blackjack._core.coach.judging import Verdict, verdict_on
from blackjack._services.history.record import Chooser
from tests.desk import Desk
from tests.support import EIGHTS_V_6, SIXTEEN_V_10, SOFT_18_V_9, sample

ROUND_SAMPLES = (
    "round-1",
    "round-friends-1",
    "round-friends-2",
    "round-real-1",
    "round-2",
    "round-real-2",
    "round-friends-4",
    "round-3",
    "round-real-3",
    "round-real-4",
    "round-friends-5",
)


def verdicts(desk):
    found = desk.visit("#review").screen.summary.verdicts
    return {kind: moves.made for kind, moves in found.items()}


def link(desk, label):
    return unescape(re.search(f'href="([^"]+)">{label}<', desk.html)[1])


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [(0, "best"), (9_999, "close"), (10_000, "mistake"), (99_999, "mistake"), (100_000, "blunder")],
)
def test_the_thresholds_are_as_stated(cost, verdict):
    assert verdict_on(cost, by_chart=False) == verdict


@pytest.mark.parametrize(
    ("taps", "verdict"),
    [
        ("10 6 dealer 10 me 5", Verdict.BEST),
        ("10 6 dealer 10 stand", Verdict.CLOSE),
        ("10 6 dealer 7 stand", Verdict.MISTAKE),
        ("6 5 dealer 6 stand", Verdict.BLUNDER),
        ("other 5 5 5 5 4 4 4 4 me 10 6 dealer 10 me 5", Verdict.MISSED),
        ("other 5 5 5 5 4 4 4 4 me 10 6 dealer 10 stand", Verdict.BEST),
    ],
)
def test_a_move_is_graded_by_what_it_lost_in_that_shoe(taps, verdict):
    assert verdicts(Desk().enter(taps)) == {(Chooser.UNAIDED, verdict): 1}


def test_a_mistake_costs_what_the_library_says_and_is_graded_with_the_coach_off():
    desk = Desk(EIGHTS_V_6).play("coach:off bet:250 deal stand")
    assert not desk.database.stores["ungraded"]
    values = blackjack.advise("8 8", "6").ev
    cost = 25 * (values["split"] - values["stand"])
    assert desk.visit("#review").screen.summary.money.lost / MILLION == pytest.approx(
        cost, abs=1e-4
    )
    assert f"Blunder You stood on 8,8 v 6, which cost {cost:.2f} chips." in desk.text


def test_advised_moves_are_kept_apart_from_those_made_before_the_coach_finished():
    desk = Desk(SOFT_18_V_9).play("deal")
    desk.solo.handlers.run("hit")
    desk.solo.handlers.run("carry-on")  # The card lands at once, and the coach has had no time.
    assert verdicts(desk.play("stand")) == {
        (Chooser.ADVISED, Verdict.BEST): 1,
        (Chooser.UNAIDED, Verdict.BEST): 1,
    }


def test_a_look_at_the_chart_counts_as_advice():
    desk = Desk(SIXTEEN_V_10).play("coach:off deal").visit("#chart").play("hit")
    assert verdicts(desk) == {(Chooser.ADVISED, Verdict.BEST): 1}


def test_the_clocks_stand_is_not_the_players_move():
    desk = Desk().with_rounds(sample("round-friends-2.json")).visit("#review")
    summary = desk.screen.summary
    assert summary.counts.clock_choices == 1
    assert [made.move for made in desk.tap("order:latest").screen.hands[0].own_moves] == [
        "split",
        "double",
    ]
    assert sum(moves.made for moves in summary.verdicts.values()) == 2


def test_an_unfinished_real_hand_counts_for_its_moves_only():
    desk = Desk().enter("6 5 dealer 6 stand").visit("#review")
    summary = desk.screen.summary
    assert (summary.money.hands, summary.moves_by(Chooser.UNAIDED).made) == (0, 1)
    desk.enter("10 10").visit("#review")
    assert "You’re up 1 bet after 1 hand." in desk.text


def test_a_corrected_real_hand_is_graded_again_and_an_undone_one_goes():
    desk = Desk().enter("6 5 dealer 6 stand").enter("undo double")
    assert [verdict for _, verdict in verdicts(desk)] == [Verdict.BEST]
    assert verdicts(desk.enter("undo")) == {}
    assert [key for key in desk.database.stores["review"] if "summary/" not in key] == []


def test_tables_are_summed_in_bets_together_and_in_chips_apart():
    desk = Desk(SIXTEEN_V_10).play("bet:250 deal hit").enter("10 10 dealer 10 stand 10")
    assert "down 1 bet after 2 hands" in desk.visit("#review").text
    assert "down 25 chips after 1 hand" in desk.tap("tables:solo").text
    assert "even after 1 hand" in desk.tap("period:all-time", "tables:real").text
    assert "No hands at that table yet" in desk.tap("tables:friends").text


def test_an_hours_break_ends_a_sitting():
    desk = Desk().with_history(7, seed=1, hours_ago=2)
    assert (desk.visit("#review").screen.period, "after 7 hands" in desk.text) == ("all-time", True)
    assert "after 3 hands" in desk.with_history(3, seed=2).visit("#review").text
    assert "after 10 hands" in desk.tap("period:all-time").text


def test_more_waits_for_a_list_that_is_being_read_in_another_order():
    desk = Desk().with_history(60).visit("#review")
    costliest = desk.screen.hands
    assert desk.tap("order:latest").screen.has_more
    desk.study.handlers.run("order:costliest")
    screen = desk.tap("page:next").screen
    assert (screen.page, screen.hands) == (0, costliest)


@pytest.mark.parametrize("period", ["sitting", "all-time"])
def test_the_pages_hold_every_hand_in_order(period):
    def all_pages(order):
        hands = list(desk.tap(f"order:{order}").screen.hands)
        while desk.screen.has_more:
            hands += desk.tap("page:next").screen.hands
        return hands

    desk = Desk().with_history(60).visit("#review").tap(f"period:{period}")
    hands = all_pages("latest")
    assert [hand.id for hand in hands] == list(desk.database.stores["rounds"])[::-1]
    costs = sorted((hand.error_cost * hand.bet for hand in hands if hand.error_cost), reverse=True)
    assert [hand.error_cost * hand.bet for hand in all_pages("costliest")] == costs != []


def test_trying_again_asks_before_it_tells_with_the_shoe_as_it_stood():
    desk = Desk().enter("other 5 5 5 5 4 4 4 4 me 10 6 dealer 10 double 3").visit("#review")
    assert "Stand" not in desk.text
    desk.visit(link(desk, "Try again"))
    assert "What’s your move?" in desk.text
    assert not re.search("best|doubled|right", desk.html)
    assert "Stand was best" in desk.tap("answer:hit").text
    advice = blackjack.advise("10 6", "10", seen="5 5 5 5 4 4 4 4")
    assert desk.screen.retry.analysis.values == pytest.approx(advice.ev)


@pytest.mark.parametrize("name", ROUND_SAMPLES)
def test_a_round_of_each_version_is_graded_and_replays(name):
    record = json.loads(sample(f"{name}.json"))
    desk = Desk().with_rounds(sample(f"{name}.json")).visit("#review").tap("order:latest")
    (grade,) = desk.screen.hands
    assert (grade.net, len(grade.moves)) == (record["net"], len(record["decisions"]))
    desk.visit(link(desk, "Replay")).tap("figures")
    for step, decision in enumerate(record["decisions"]):
        values = desk.tap(f"step:{step}").screen.analyses[step].values
        assert set(values) == set(decision["moves"])
        assert "Average result" in desk.text
    assert "Result:" in desk.tap(f"step:{len(grade.moves)}").text


def test_a_replayed_move_opens_in_the_calculator_with_the_same_values():
    desk = Desk().with_history(12).visit("#review").tap("order:latest")
    values = desk.visit(link(desk, "Replay")).screen.analyses[0].values
    assert desk.visit(link(desk, "Open in the calculator")).screen.answer.values == values


def test_a_hand_that_is_not_here_says_so():
    assert "That hand isn’t here." in Desk().visit("#review?hand=gone&try=1").text


def test_a_friends_name_stays_text():
    record = json.loads(sample("round-friends-2.json")) | {"friends": ["<img src=x>"]}
    desk = Desk().with_rounds(json.dumps(record)).visit("#review").tap("order:latest")
    assert ("<img src=x>" in desk.text, "<img src=x>" in desk.html) == (True, False)


def test_each_mistake_of_a_hand_is_listed_with_its_own_retry():
    desk = Desk(EIGHTS_V_6).play("deal split stand hit").visit("#review")
    assert desk.text.count("Blunder You") == 2
    assert "Hard 11 against a 6?" in desk.visit(link(desk, "Try hard 11")).text


def test_figures_are_never_shown_as_final_while_hands_wait_to_be_graded():
    desk = Desk(SIXTEEN_V_10).play("deal hit").visit("#review")
    desk.study.leave()
    for intent in ("card:6", "card:5", "card:6", "stand"):
        desk.real.handlers.run(intent)
    desk.study.visit("#review")
    while not desk.screen.ungraded:
        assert desk.clock.step()
    assert desk.text == "Going over your hands…"


@pytest.mark.parametrize("period", ["sitting", "all-time"])
@pytest.mark.parametrize(
    ("real_hand", "unit"),
    [("", "chips"), ("6 5 dealer 6 stand", "bets"), ("10 6 dealer 7 stand 10", "bets")],
)
def test_the_costliest_are_sorted_by_the_figure_that_they_show(real_hand, unit, period):
    desk = Desk().with_history(60).enter(real_hand).visit("#review").tap(f"period:{period}")
    pages = [desk.html]
    while desk.screen.has_more:
        pages.append(desk.tap("page:next").html)
    shown = re.findall(r'class="what">.*?cost ([\d.]+) (chip|bet)', "".join(pages))
    figures = [float(figure) for figure, _ in shown]
    assert figures == sorted(figures, reverse=True)
    assert {f"{name}s" for _, name in shown} == {unit}
    assert ("Real table ·" in "".join(pages)) == bool(real_hand)


def test_the_mistake_of_an_unfinished_real_hand_is_listed():
    desk = Desk().enter("6 5 dealer 6 stand").visit("#review").tap("period:all-time", "tables:real")
    assert "You stood on hard 11 v 6, which cost 0.83 bets." in desk.text


def test_a_hand_with_several_mistakes_shows_the_sum_that_it_is_sorted_by():
    desk = Desk(EIGHTS_V_6).play("deal split stand hit").visit("#review")
    in_all, *each = map(float, re.findall(r"cost ([\d.]+) chips", desk.text))
    assert (len(each), in_all) == (2, pytest.approx(sum(each), abs=0.011))
