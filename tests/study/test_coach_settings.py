"""What the coach goes by, and whether its figures are open: at the tables, and in Review."""

import pytest

from blackjack._core.rules.ruleset import Move
from blackjack._real.views.page import regions as real_regions
from blackjack._solo.views import regions as solo_regions
from tests.desk import Desk
from tests.support import SOFT_18_V_9, plain_text


def at_real_table(basis, taps="10 2 3"):
    desk = Desk().play(f"basis:{basis}")
    for card in "23456" * 4:
        desk.enter(f"other {card}")
    return desk.enter(f"next {taps}")


def advice(desk):
    return plain_text(real_regions(desk.at_real)["advice"])


@pytest.mark.parametrize(
    ("basis", "said"),
    [
        ("chart", "Hit hard 12 against a 3 Hit 12 against 2 or 3. Only a ten can bust 12"),
        ("count", "Stand hard 12 against a 3 The rule: hit 12 against 2 or 3. But the true count"),
        ("cards", "Stand hard 12 against a 3 The rule: hit 12 against 2 or 3. But more of the"),
    ],
)
def test_the_advice_follows_the_setting(basis, said):
    assert advice(at_real_table(basis)).startswith(f"Best move: {said}")


@pytest.mark.parametrize(("basis", "verdict"), [("chart", "best"), ("cards", "missed chance")])
def test_review_grades_by_what_the_coach_went_by_and_shows_the_finer_play(basis, verdict):
    desk = at_real_table(basis, "10 2 3 10").play("basis:count").visit("#review")
    (grade,), money = desk.tap("order:latest").screen.hands, desk.screen.summary.money
    assert [(one.move, one.verdict) for one in grade.moves] == [(Move.HIT, verdict)]
    assert (money.lost > 0, money.finer > 0) == (basis == "cards", basis == "chart")
    assert ("you were 100% accurate" in desk.text) == (basis == "chart")
    finer = f"every card seen would have gained {money.finer / 10**6:.2f} bets more"
    assert (finer in desk.text) == (basis == "chart")
    replay = desk.visit(f"#review?hand={grade.id}").tap("figures").text
    assert (
        ("Hitting was right" in replay) == ("standing would gain" in replay) == (basis == "chart")
    )


def test_luck_is_the_same_whatever_the_coach_went_by():
    desks = (at_real_table(basis, "10 2 3 10") for basis in ("chart", "count", "cards"))
    lucks = [desk.visit("#review").screen.summary.money.luck for desk in desks]
    assert max(lucks) - min(lucks) <= 1


def test_figures_come_a_tap_later_and_stay_open_everywhere():
    def has_figures(html):
        return 'class="values"' in html

    desk = Desk(SOFT_18_V_9).play("deal")
    assert not has_figures(solo_regions(desk.at_solo)["advice"])
    assert not has_figures(desk.visit("#calculator").html)
    desk.play("figures stand").reload().play("deal")
    assert has_figures(solo_regions(desk.at_solo)["advice"])
    assert has_figures(real_regions(desk.enter("10 6 10").at_real)["advice"])
    assert has_figures(desk.visit("#chart").tap("cell:hard:16:10").html)
    assert has_figures(desk.visit("#practice").tap("answer:hit").html)
    assert not has_figures(desk.visit("#calculator").tap("figures").html)
    desk.solo.sync()
    assert not has_figures(solo_regions(desk.at_solo)["advice"])


def test_a_game_of_your_own_gets_its_rule_once_its_chart_is_worked_out():
    desk = Desk().enter("rule:hit_soft_17:True 6 5 A")
    assert "Always double 11." in advice(desk)
    assert (
        "Always double 11." in desk.visit("#calculator?decks=3&hit_soft_17=yes&hand=6-5&up=A").text
    )
