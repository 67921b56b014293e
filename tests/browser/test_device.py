"""What an iPad that can't keep its screen awake is told."""

import json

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
    player.press("OK", "A", "7", "9").reload().expect_advice("Hit")
    expect(warning).to_be_hidden()


@pytest.mark.parametrize(
    ("version", "installed"), [("18.4", True), ("26.0", True), ("17.6", False)]
)
def test_where_the_lock_works_nothing_is_said(device, site, version, installed):
    player = Player(device.new_tab(), f"{site}#real-table")
    as_ipad(player.page, version, installed)
    expect(player.sit_down().button("Next hand")).to_be_visible()
    expect(player.page.get_by_role("dialog")).to_be_hidden()
