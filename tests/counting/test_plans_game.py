"""Every page that a plan leads to is for the plan's game and system, whatever the table deals."""

import re
from html import unescape
from random import Random

import pytest

from blackjack._core.counting.systems import SYSTEMS
from blackjack._core.rules.setup_text import game_text
from blackjack._counting.drills.drill_list import STEPS
from blackjack._shell.settings import SETTINGS
from tests.desk import SITE, Desk
from tests.support import GAMES, plain_text
from tests.sweeps import swept

CASES = [(name, system) for name in GAMES for system in ("hi-lo", "ko", "zen")]
SAMPLE = [("Double deck", "hi-lo"), ("Single deck 6:5", "ko"), ("European", "hi-lo")]


def with_a_plan(name, system):
    """The table is left at another game, with another number of decks."""
    others = [one for one in GAMES.values() if one.rules.decks != GAMES[name].rules.decks]
    desk = Desk().choose_game(Random(name + system).choice(others)).visit("#plan")
    return desk.tap(f"game:{game_text(GAMES[name])}", f"system:{system}")


def links_in(desk):
    return {unescape(address) for address in re.findall('href="([^"]+)"', desk.html)}


def links_below_the_tabs(desk):
    return set(re.findall('href="([^"]+)"', desk.html.partition("</nav>")[2]))


def pages_after_the_plan(desk):
    """Follows every link, however deep, but the one for setting up another game."""
    seen, waiting = {"#plan", "#games"}, links_in(desk)
    while waiting := waiting - seen:
        seen.add(address := min(waiting))
        yield address, desk.visit(address).screen
        waiting |= links_in(desk)


@pytest.mark.parametrize(("name", "system"), swept(CASES, SAMPLE))
def test_every_page_that_a_plan_leads_to_follows_it(name, system):
    desk, game = with_a_plan(name, system), GAMES[name]
    plays, reached = desk.screen.forecast.plays, set()
    for address, screen in pages_after_the_plan(desk):
        reached.add(step := address.partition("step=")[2] or address)
        if step in ("tags", "pairs", "deck"):  # These are the same in every game.
            assert screen.drill.question.system == SYSTEMS[system]
            continue
        assert name in desk.text, address
        assert not any(other in desk.text for other in GAMES if other != name), address
        if step in ("true-count", "bet"):
            assert screen.drill.question.tray.decks == game.rules.decks
        elif step == "indices" and not plays:  # KO has none if every round is shuffled.
            assert "You have no count plays." in desk.text
        elif step == "indices":
            for _ in range(4):
                hand = desk.visit(address).screen.drill.question
                assert hand.play in plays
                assert hand.position.rules == game.rules
        else:
            assert screen.game.setup == game
        if step == "#counting?plays":
            assert [one.play for one in screen.listing.plays if one.is_learnt] == list(plays)
    steps = set(STEPS) - ({"true-count"} if system == "ko" else set())
    assert reached == steps | {"#counting", "#counting?plays", "#systems?plan"}


@pytest.mark.parametrize(("name", "system"), swept(CASES, SAMPLE))
def test_the_test_shoe_and_the_table_deal_the_plans_game(name, system):
    desk, game = with_a_plan(name, system), GAMES[name]
    plays = desk.screen.forecast.plays
    table = desk.visit("#counting").tap("start-test").screen.own.table
    assert (table.rules, table.setup.penetration) == (game.rules, game.penetration)
    assert f"{name}. The count starts" in plain_text(desk.regions["advice"])
    own = desk.visit("#plan").tap("play-plan").at_solo.own
    assert (own.game_name, own.table.rules) == (name, game.rules)
    assert (own.basis.system, list(own.basis.plays)) == (SYSTEMS[system], list(plays))


def test_the_drills_tab_stays_with_the_tables_game():
    desk = with_a_plan("Double deck", "hi-lo").choose_game(GAMES["Shoe 3:2"])
    for address in ("#practice?drill=indices", "#practice?drill=indices&rules", "#systems"):
        assert "Shoe 3:2" in desk.visit(address).text


def test_a_change_is_saved_though_the_page_is_left_before_its_figures_come():
    desk = Desk().visit("#plan")
    desk.study.handlers.run(f"game:{game_text(GAMES['Double deck'])}")
    assert not desk.screen.is_ready
    desk.visit("#counting")
    plan = desk.store.saved(SETTINGS).value.betting_plan
    assert plan == with_a_plan("Double deck", "hi-lo").screen.plan


def test_a_plan_from_a_link_lists_its_own_plays():
    link = with_a_plan("Double deck", "hi-lo").screen.link.removeprefix(SITE)
    desk = Desk().visit(link)
    assert links_below_the_tabs(desk) == {"#games"}
    assert "Its plays Hi-Lo, with 18 count plays: " in desk.text
