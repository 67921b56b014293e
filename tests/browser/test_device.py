"""What an iPad is told about its screen and its storage, and how it is given a file."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

_IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/{} Safari/605.1.15"
)


def as_ipad(page, version, installed=True):
    facts = {"userAgent": _IPAD.format(version), "standalone": installed, "maxTouchPoints": 5}
    for name, value in facts.items():
        page.add_init_script(
            f"Object.defineProperty(navigator, '{name}', {{ value: {json.dumps(value)} }})"
        )


def test_an_installed_app_before_18_4_says_once_that_the_screen_may_sleep(player):
    as_ipad(player.page, "18.3.1")
    warning = player.page.get_by_role("dialog", name="The screen may go to sleep")
    expect(player.sit_down().button("Deal")).to_be_enabled()
    expect(warning).to_be_hidden()
    player.follow("Real table")
    expect(warning).to_contain_text("before iPadOS or iOS 18.4")
    warning.get_by_role("button", name="OK").click()
    player.press("A", "7", "9").reload().expect_advice("Hit")
    expect(warning).to_be_hidden()


@pytest.mark.parametrize(
    ("version", "installed"), [("18.4", True), ("26.0", True), ("17.6", False)]
)
def test_where_the_lock_works_nothing_is_said(device, site, version, installed):
    player = Player(device.new_tab(), f"{site}#real-table")
    as_ipad(player.page, version, installed)
    expect(player.sit_down().button("Next hand")).to_be_visible()
    expect(player.page.get_by_role("dialog")).to_be_hidden()


_SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  window.shared = [file.name, await file.text(), navigator.userActivation.isActive];
};"""


def test_an_installed_app_leads_to_a_restore_and_offers_files_through_the_share_sheet(player):
    as_ipad(player.page, "26.0")
    player.page.add_init_script(_SHARE_SHEET)
    expect(player.sit_down().notices).to_contain_text("This app starts empty")
    expect(player.follow("How").study).to_contain_text("Bring your data from Safari")
    for button, start in (("Back up", '{"format"'), ("Export CSV", "time_utc")):
        player.press(button, "Share")
        name, text, was_tapped = player.page.wait_for_function("() => window.shared").json_value()
        assert name.startswith("blackjack-coach-")
        assert (text.startswith(start), was_tapped) == (True, True)
        player.page.evaluate("window.shared = null")
    expect(player.follow("Play").reload().notices).to_be_empty()


def test_safari_says_once_that_it_may_delete_the_progress(player, site):
    as_ipad(player.page, "26.0", installed=False)
    player.page.add_init_script("navigator.storage.persist = async () => false")
    player.page.goto(f"{site}#practice")
    player.study.get_by_role("button", name="Stand").click()
    expect(player.study).to_contain_text("of 1 right")
    expect(player.follow("Course").notices).to_contain_text("may delete your progress")
    expect(player.follow("How").study).to_contain_text("Add to Home Screen")
    player.follow("Learn").reload().expect_lead(re.compile("."))
    expect(player.page.locator("#study-notices")).to_be_empty()
