"""The first hand: a press of Deal while Python loads, and the code that it doesn't wait for."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.looks import AXE, violations
from tests.browser.player import GAME_KEY, Player
from tests.support import SOFT_18_V_9, save_for


def while_python_loads(player, fragment="", stored=None):
    """Opens the page with Python held back, and returns the function that lets it start."""
    page, held = player.page, []
    page.route("**/*.wasm", lambda route: held.append(route), times=1)
    for key, text in (stored or {}).items():
        page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(text)})")
    page.goto(player.site + fragment)

    def start_python():
        (download,) = held
        download.continue_()
        return player.wait_for_table()

    return start_python


def test_two_taps_while_python_loads_deal_once_and_need_no_other_feature(player):
    held = []
    player.page.add_init_script(path=AXE)
    player.page.route("**/features.bin", lambda route: held.append(route))
    start_python = while_python_loads(player, stored={GAME_KEY: save_for(SOFT_18_V_9)})
    player.button("Deal").dblclick()
    expect(player.button("✓ Deal")).to_be_disabled()
    assert (violations(player), held) == ([], [])
    start_python().expect_advice("Hit")
    expect(player.bankroll).to_have_text("990")
    player.press("Stand")
    expect(player.bankroll).to_have_text("1,010")
    expect(player.button("Deal")).to_be_enabled()

    player.follow("How to play")
    expect(player.page.get_by_role("heading", name="Your four moves")).to_be_visible()
    player.follow("Real table")
    (download,) = held
    download.continue_()
    expect(player.button("Next hand")).to_be_visible()


@pytest.mark.parametrize("fragment", ["", "#last-table"])
def test_the_key_is_kept_too(player, fragment):
    start_python = while_python_loads(player, fragment)
    expect(player.button("Deal")).to_be_enabled()
    player.page.keyboard.press("Enter")
    expect(player.button("✓ Deal")).to_be_visible()
    start_python()
    expect(player.page.locator("#table-speech")).to_contain_text("You have")


def test_a_player_with_another_bet_is_shown_it_and_not_dealt(player):
    player.sit_down(SOFT_18_V_9).press("Bet 100").wait_for_frame()
    start_python = while_python_loads(player)
    player.press("Deal")
    start_python()
    expect(player.page.get_by_role("button", name="Bet 100", pressed=True)).to_be_enabled()
    expect(player.bankroll).to_have_text("1,000")


def test_at_another_address_there_is_no_deal_to_press(player):
    start_python = while_python_loads(player, "#review")
    player.page.keyboard.press("n")
    expect(player.button("Deal")).to_be_disabled()
    start_python().follow("Play")
    expect(player.coach).to_contain_text("Tap Deal")


def test_features_that_failed_to_come_disturb_no_hand_and_are_asked_for_again(device, site):
    visitor = Player(device.new_tab(), site)
    visitor.page.route("**/features.bin", lambda route: route.abort(), times=2)
    with visitor.page.expect_event("requestfailed"):
        visitor.sit_down(SOFT_18_V_9)
    visitor.press("Deal").expect_advice("Hit").follow("Real table")
    expect(visitor.page.get_by_role("alertdialog")).to_contain_text("Part of the game didn’t load")
    visitor.press("Carry on").follow("Play").open_real_table()
