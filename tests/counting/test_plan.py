"""The plan's page, and the choice of a system."""

import json
import re
from random import Random

import pytest

import blackjack
from blackjack._core.counting.ramp import Ramp, Step
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._counting.drills.drill_list import STEPS
from blackjack._real.views.page import regions as real_regions
from blackjack._solo.views import regions as solo_regions
from tests.desk import SITE, Desk
from tests.support import GAMES, SIXTEEN_V_10, plain_text
from tests.sweeps import swept


def link(desk):
    return desk.screen.link.removeprefix(SITE)


def typed(desk, key, text):
    """Key by key, after clearing the field."""
    return desk.tap(*(f"field:{key}:{text[:length]}" for length in range(len(text) + 1)))


def test_the_page_gives_the_librarys_figures_in_chips_an_hour():
    desk = typed(Desk().choose_game(GAMES["Shoe 3:2"]).visit("#plan"), "rounds", "80")
    ramp = {start: bet / 10 for start, bet in desk.screen.plan.ramp.steps}
    found = blackjack.plan(rules=GAMES["Shoe 3:2"].rules, plays=18, ramp=ramp)
    assert f"This plan wins about {800 * found.win_rate:.2g} chips an hour." in desk.text
    assert f" +{800 * found.win_rate:.1f} Standard deviation" in desk.text
    assert f" {10 * found.deviation * 80**0.5:.0f} Risk of ruin" in desk.text
    assert f" {found.risk_of_ruin(1000):.0%} N0" in desk.text
    assert "The swings dwarf that" in desk.text
    assert "a device is against the rules" in desk.text


def test_a_new_game_shows_its_progress_and_then_a_change_needs_no_more_work():
    desk, shares = Desk().choose_game(TableSetup(Rules(3))), []
    desk.study.visit("#plan")
    while not desk.screen.is_ready:
        assert "<progress" in desk.html if desk.screen.progress not in shares else desk.clock.step()
        shares += [desk.screen.progress] * (desk.screen.progress not in shares)
    assert len(shares) > 5
    assert shares == sorted(shares)
    for intent in ("field:bankroll:900", "field:bet-0:70", "field:plays:3", "suggest:risk"):
        before = desk.screen.forecast.risk
        desk.study.handlers.run(intent)
        assert desk.screen.is_ready
        assert desk.screen.forecast.risk != before


@pytest.mark.parametrize(
    "text", ["25000", "25,000", " $25 000 ", "25'000", "25000.00", "２５０００"]
)
def test_a_number_is_read_however_it_is_typed(text):
    desk = typed(Desk().visit("#plan"), "bankroll", text)
    assert (desk.screen.plan.bankroll, "aria-invalid" in desk.html) == (25_000, False)


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("bankroll", "25.000", "could be read two ways"),
        ("rounds", "5000", "from 1 to 1,000"),
        ("plays", "<b>", "in figures"),
        ("maximum", "5", "maximum is below its minimum"),
        ("bet-1", "5000", "takes bets from 10 to 500"),
        ("start-1", "−4", "higher count than the last"),
    ],
)
def test_a_field_that_is_refused_says_why_and_changes_nothing(key, text, words):
    desk = Desk().visit("#plan")
    before = desk.screen.plan
    assert words in typed(desk, key, text).text
    assert desk.screen.plan == before == desk.reload().visit("#plan").screen.plan


def test_editing_one_step_leaves_the_others_whatever_was_typed_before():
    desk = typed(typed(Desk().visit("#plan"), "bet-0", "25"), "minimum", "5")
    assert typed(desk, "bet-0", "35").screen.plan.ramp.bets == [10, 35, 90, 120]


def test_a_refused_field_does_not_hold_up_the_others():
    desk = typed(typed(Desk().visit("#plan"), "maximum", "5"), "spread", "1-8")
    assert (desk.screen.plan.ramp.bets[-1], desk.html.count("aria-invalid")) == (80, 1)


def test_sitting_out_outlasts_a_game_with_nothing_to_sit_out():
    assert Desk().visit("#plan").tap("sit-out", "cut:0.0", "cut:0.75").screen.plan.sits_out


def test_one_field_can_put_another_right():
    desk = typed(typed(Desk().visit("#plan"), "minimum", "1000"), "maximum", "20000")
    assert (desk.screen.plan.ramp.low_bet, "aria-invalid" in desk.html) == (1000, False)
    assert "The solo table takes bets up to 1,000." in desk.text
    assert not desk.tap("play-plan").at_solo.next_plan


def test_an_edited_ramp_is_kept_until_its_counts_would_mean_something_else():
    desk = Desk().visit("#plan").tap("remove-step:0", "remove-step:0", "add-step", "sit-out")
    own = Ramp(0, (Step(-1, 15), Step(4, 130)))
    assert typed(typed(desk, "start-0", "-1"), "bet-0", "15").screen.plan.ramp == own
    assert (
        typed(desk.tap("cut:0.85"), "bankroll", "5").reload().visit("#plan").screen.plan.ramp == own
    )
    assert desk.tap("system:ko").screen.plan.goal == "spread"
    assert desk.screen.other.plan.ramp == own


@pytest.mark.parametrize(
    ("game", "taps", "words"),
    [
        (GAMES["European"], [], "This game can’t be beaten. Every round starts from a fresh"),
        (TableSetup(Rules(blackjack_pays="1:1")), [], "This game can’t be beaten. No ramp"),
        (GAMES["House game"], ["field:spread:2"], "These bets don’t beat this game."),
        (GAMES["House game"], ["suggest:risk", "field:bankroll:500"], "no ramp has a risk as low"),
        (GAMES["European"], ["field:low-bet:0"], "This plan never bets."),
    ],
)
def test_it_says_when_a_plan_is_no_good(game, taps, words):
    assert words in Desk().choose_game(game).visit("#plan").tap(*taps).text


def test_two_plans_are_compared_by_what_differs_and_can_be_swapped():
    desk = Desk().visit("#plan").tap("compare", "cut:0.85").reload().visit("#plan")
    rows = re.search("The kept one (.*) Standard deviation", desk.text)[1]
    assert rows.startswith("Penetration 85% 75% ")
    assert "Bankroll" not in rows
    assert "Penetration 75% 85% " in desk.tap("swap").text
    assert "The kept one" not in desk.tap("stop-comparing").text


def test_a_link_opens_the_same_plan_and_leaves_your_own_alone_until_you_take_it():
    sender = Desk().choose_game(GAMES["Double deck"]).visit("#systems").tap("field:6:0.5")
    sender.visit("#plan").tap("sit-out", "field:bet-1:35")
    desk = Desk().visit("#plan")
    own, saved = desk.screen.plan, desk.saves.get("settings")
    assert desk.visit(link(sender)).screen.forecast == sender.screen.forecast
    assert "Your plan Game Double deck House game" in desk.tap("field:plays:4").text
    assert (desk.saves.get("settings"), "plays=4" in desk.fragment) == (saved, True)
    desk.tap("adopt").reload().visit("#plan")
    assert (desk.screen.plan, desk.screen.other.plan) == (sender.screen.plan._replace(plays=4), own)


def test_a_link_that_is_cut_short_or_impossible_is_refused():
    desk = Desk().choose_game(GAMES["Double deck"]).visit("#plan")
    whole = link(desk)
    spoilt = [
        whole.replace(*change)
        for change in (("hi-lo", "x"), ("ramp=10", "ramp=5"), ("=210&", "=0&"))
    ]
    for address in (*(whole[:length] for length in range(len("#plan?"), len(whole))), *spoilt):
        assert "That link can’t be opened." in desk.visit(address).text, address


def test_every_count_follows_the_chosen_system():
    desk = Desk(SIXTEEN_V_10).visit("#systems")
    assert "Hi-Lo Betting 0.97 · Insurance 0.76" in desk.text
    desk.tap("system:ko").play("deal")
    assert "Running count −21 Decks left" in plain_text(solo_regions(desk.at_solo)["count"])
    assert "Running count −19 " in plain_text(real_regions(desk.enter("7").at_real)["count"])
    desk.play("count-mode:asked hit guess:check")
    assert "Not −20: the count is −21" in plain_text(solo_regions(desk.at_solo)["count"])
    assert "Running count −20" in desk.visit("#calculator?hand=8-9&up=9").tap("figures").text
    assert "Count with KO, from −20." in desk.visit("#practice?drill=counting").text
    cards = desk.tap("next").screen.question.cards
    count = -20 + sum((c[0] in "234567") - (c[0] in "TJQKA") for c in cards)
    assert f'"number:{count}"' in desk.html
    assert "Right" in desk.tap(f"number:{count}").text
    assert "nothing to divide" in desk.visit("#practice?drill=true-count").text


def test_own_tags_are_used_once_they_make_a_system_and_are_kept():
    desk = Desk().visit("#systems")
    assert "a whole number or a half" in desk.tap("field:0:-1.2").text
    assert "must be within 100 of 0" in desk.visit("#systems").tap("field:9:9").text
    assert desk.saves.get("settings") is None
    desk.visit("#systems")
    assert "You count with your own tags." in desk.tap("field:0:−1,5", "field:6:+.5").text
    assert typed(desk, "2", "2/3").screen.chosen.tags[2] == 1
    desk.tap("system:zen").reload().visit("#systems")
    assert desk.screen.own.tags == (-1.5, 1, 1, 1, 1, 1, 0.5, 0, 0, -1)


def test_the_chosen_number_of_plays_shows_on_the_chart_and_the_card_and_guides_the_coach():
    def advice_on_12_v_3(desk):
        desk.enter("shoe other " + "2 3 4 5 6 " * 4 + "next 10 2 3")
        return plain_text(real_regions(desk.at_real)["advice"]).split()[2]

    desk = Desk().play("basis:count")
    assert advice_on_12_v_3(desk) == "Stand"
    assert desk.visit("#chart").html.count("data-mark=") == 18
    assert "Stand on 12 v 3 from +2 up, or hit." in desk.text
    desk.visit("#practice?drill=indices&rules").tap("plays:1")
    assert (desk.visit("#chart").html.count("data-mark="), advice_on_12_v_3(desk)) == (1, "Hit")
    assert (
        "You have no count plays."
        in desk.visit("#practice?drill=indices&rules")
        .tap("plays:0")
        .visit("#practice?drill=indices")
        .text
    )


def test_a_cell_that_says_to_surrender_is_not_marked_with_the_index_for_standing():
    desk = Desk().choose_game(GAMES["8 decks"]).visit("#chart").tap("overlay:count")
    assert re.findall(r'cell:hard:(1[56]):10" data-mark', desk.html) == ["15"]
    assert "By the count, stand on 16 v 10 from 0 up." in desk.tap("cell:hard:16:10").text


def test_a_round_keeps_its_plays_and_an_older_one_is_given_the_usual_ones():
    desk = Desk().play("basis:count").enter("other " + "2 3 4 5 6 " * 4 + "next 10 2 3 stand 10 10")
    (text,) = desk.database.stores["rounds"].values()
    older = {name: part for name, part in json.loads(text).items() if name != "counting"}
    desk.visit("#practice?drill=indices&rules").tap("plays:0")
    desk.with_rounds(json.dumps(older | {"id": "old", "version": 4})).visit("#review").tap(
        "order:latest"
    )
    assert [grade.moves[0].best for grade in desk.screen.hands] == ["stand", "stand"]


def test_nothing_of_counting_for_bets_shows_until_it_is_asked_for():
    desk = Desk(SIXTEEN_V_10).play("deal stand")
    table = {k: v for k, v in solo_regions(desk.at_solo).items() if k != "settings-form"}
    pages = [desk.visit(address).text for address in ("#review", "#chart")]
    assert not re.search(
        "ramp|Seat 1|Discard|ount plays|Your bets", " ".join([*table.values(), *pages])
    )
    assert "my plan" not in solo_regions(desk.at_solo)["settings-form"]


@pytest.mark.parametrize("number", swept(range(60), [0, 1]))
def test_any_tags_give_a_plan_that_is_drawn_saved_and_played(number):
    random, desk = Random(number), Desk()
    desk.choose_game(random.choice(list(GAMES.values()))).visit("#systems")
    while not desk.screen.chosen.is_own or desk.screen.complaint:
        most = random.choice((2, 4, 10))
        desk.tap(*(f"field:{at}:{random.randint(-most, most) / 2}" for at in range(10)))
    taps = [f"cut:{random.choice((0.0, 0.5, 0.95))}", "sit-out", "suggest:risk", "suggest:spread"]
    desk.visit("#plan")
    for tap in taps:
        assert not re.search(r"\b(nan|inf)\b", desk.tap(tap).text)
    plan = desk.screen.plan
    assert desk.reload().visit("#plan").screen.plan == plan
    assert desk.tap("play-plan").at_solo.own.advised_bet is not None
    for step in STEPS:
        assert "<h2" in desk.visit(f"#counting?step={step}").html


@pytest.mark.parametrize("is_told", [False, True])
def test_two_tabs_keep_each_others_changes_to_the_plan(is_told):
    first = Desk().visit("#plan")
    second = first.another_tab().visit("#plan")
    typed(first, "bankroll", "7000")
    if is_told:
        assert second.sync().rest().screen.plan.bankroll == 7000
    plan = typed(second, "rounds", "60").reload().visit("#plan").screen.plan
    assert (plan.bankroll, plan.rounds) == (7000, 60)
    saved = first.stored
    assert (first.sync().rest().screen.plan, first.stored) == (plan, saved)


def test_a_change_that_waits_for_its_figures_joins_one_made_meanwhile_in_another_tab():
    first = Desk().visit("#plan")
    second = Desk(storage=first.storage).visit("#plan")
    first.study.handlers.run("cut:0.85")
    assert not first.screen.is_ready
    typed(second, "bankroll", "7000")
    plan = first.rest().reload().visit("#plan").screen.plan
    assert (plan.bankroll, plan.game.penetration) == (7000, 0.85)


@pytest.mark.parametrize("by_the_systems_page", [False, True])
def test_a_typed_ramp_comes_back_with_its_system(by_the_systems_page):
    def choose(system):
        if by_the_systems_page:
            return desk.visit("#systems").tap(f"system:{system}").visit("#plan").screen.plan
        return desk.tap(f"system:{system}").reload().visit("#plan").screen.plan

    desk = Desk().visit("#plan").tap("compare")
    compared, own = desk.screen.other.plan, typed(desk, "bet-0", "35").screen.plan
    assert choose("ko").ramp != own.ramp
    assert (choose("hi-lo"), desk.screen.other.plan) == (own, compared)
    suggested = desk.tap("suggest:spread").screen.plan
    assert (choose("ko").goal, choose("hi-lo")) == ("spread", suggested)
