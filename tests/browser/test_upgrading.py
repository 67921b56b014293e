"""From a real build of each release to this one. It needs the repository's history."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import GAME_KEY, Player
from tests.browser.test_study import downloaded, restore
from tests.support import sample
from tools import releases
from tools.chromium import serving
from tools.paths import DIST

pytestmark = pytest.mark.full_sweep


def play_at_a_release(player, commit):
    """Leaves a finished hand and one in play at each table, a changed setting and a drill."""
    player.sit_down().expect_offline_status("Ready offline")
    save = json.loads(sample("solo-1.json")) | {"events": "", "help": []}
    player.page.evaluate(
        "([key, text]) => (localStorage[key] = text)", [GAME_KEY, json.dumps(save)]
    )
    player.reload().press("Bet 25", "Deal", "Stand", "Deal").expect_advice("")
    player.press("Settings")
    if commit != releases.FIRST:
        player.open_topic("Table")
    player.page.get_by_label("Sounds").check()
    player.press("Done").open_real_table().press("10", "6", "7", "Stand", "10", "A", "7", "9")
    player.page.goto(f"{player.site}#practice")
    player.study.get_by_role("button", name="Stand").click()
    expect(player.study).to_contain_text("of 1 right")


def make_a_plan_and_end_a_night(player):
    """The first release has neither."""
    player.page.goto(f"{player.site}#plan")
    player.page.locator('[data-on-input="field:bankroll"]').fill("7000")
    player.page.wait_for_function(
        "() => localStorage['blackjack-coach:settings'].includes('=7000')"
    )
    player.page.evaluate(
        "(text) => (localStorage['blackjack-coach:past-night:1800000000'] = text)",
        sample("night-1.json"),
    )


def what_is_kept(player, commit):
    found = {}
    if commit != releases.FIRST:
        player.page.goto(f"{player.site}#plan")
        expect(player.page.locator('[data-on-input="field:bankroll"]')).to_have_value(
            re.compile("7,?000")
        )
        player.open_real_table().press("Players")
        player.page.get_by_role("group", name="Page").get_by_role("button", name="Ledger").click()
        player.page.locator(".past-nights button").click()
        found["night"] = player.page.get_by_label("The night as text").input_value()
        player.press("Done")
    player.page.goto(f"{player.site}#")
    expect(player.bankroll).to_be_visible()
    expect(player.button("Hit")).to_be_enabled()
    found["cards"] = player.table.locator(".card img").evaluate_all("all => all.map(it => it.alt)")
    found["bankroll"] = player.bankroll.inner_text()
    found["sounds"] = player.page.locator("[data-intent=sounds]").first.evaluate(
        "(switcher) => switcher.checked ?? switcher.ariaPressed === 'true'"  # It was a checkbox.
    )
    player.page.goto(f"{player.site}#real-table")
    found["real"] = player.expect_advice("Hit").cards_at("Me").all_inner_texts()
    player.page.goto(f"{player.site}#review")
    expect(player.study.locator(".lead h2")).to_contain_text("after 2 hands")
    found["review"] = player.study.locator(".lead h2").inner_text()
    found["rounds"] = player.archived_rounds()
    found["drill"] = player.stored()["blackjack-coach:practice"]
    expect(player.page.locator(".notice:not(.calm)")).to_have_count(0)
    return found


@pytest.mark.parametrize("commit", releases.RELEASES)
def test_a_profile_a_backup_and_the_offline_copy_all_carry_over(
    commit, tmp_path, start_tablet, player
):
    site = shutil.copytree(releases.built_site(commit), tmp_path / "site")
    with serving(site) as address:
        with start_tablet() as browser:
            old = Player(browser.new_page(), address)
            play_at_a_release(old, commit)
            if commit != releases.FIRST:
                make_a_plan_and_end_a_night(old)
            kept = what_is_kept(old, commit)
            backup = downloaded(old.follow("Data"), "Back up")
        shutil.rmtree(site)
        shutil.copytree(DIST, site)
        with start_tablet() as browser:
            updated = Player(browser.new_page(), address).sit_down()
            expect(updated.page.locator("#study-notices")).to_have_count(0)
            updated.expect_offline_status("Update ready").press("✓ Update ready", "Reload")
            expect(updated.page.locator("#study-notices")).to_be_attached()
            updated.expect_offline_status("Ready offline")
    with start_tablet() as browser:
        offline = Player(browser.new_page(), address).sit_down()
        expect(offline.page.locator("#study-notices")).to_be_attached()
        assert what_is_kept(offline, commit) == kept

    player.sit_down().follow("Review").follow("Data")
    restore(player, backup).press("Replace everything").expect_lead("This browser holds 2 hands.")
    assert what_is_kept(player, commit) == kept
