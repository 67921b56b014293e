"""Reloads, links and changes of screen, none of which may lose the player's place."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support import EIGHTS_V_6


def test_the_menu_the_guide_and_the_installed_app_lead_to_the_last_table(player, device, site):
    player.sit_down().open_real_table().press("A", "7", "9").follow("Review").reload()
    player.follow("Real table").expect_advice("Hit").follow("How to play").reload()
    player.follow("← Back").expect_advice("Hit")
    start_url = player.page.evaluate(
        """fetch("web/manifest.json")
        .then(async (reply) => new URL((await reply.json()).start_url, reply.url).href)"""
    )
    player.page.close()
    app = Player(device.new_tab(), start_url).sit_down()
    expect(app.expect_advice("Hit").page).to_have_url(f"{site}#real-table")
    expect(Player(device.new_tab(), site).sit_down().button("Deal")).to_be_enabled()


def test_a_link_that_is_cut_short_says_so(player, site):
    player.page.goto(f"{site}#roo")
    expect(player.notices).to_contain_text("may have been cut short")
    expect(player.press("OK").notices).to_be_empty()
    expect(player.button("Deal")).to_be_enabled()
    player.page.goto(f"{site}#revie")
    expect(player.notices).to_contain_text("this is the solo table")
    expect(player.open_real_table().notices).to_be_empty()


def test_another_tables_keys_do_nothing_and_the_focus_is_never_dropped(player, site):
    player.page.goto(f"{site}#real-table")
    expect(player.wait_for_table().follow("Play").coach).to_be_focused()
    for key in ("ArrowUp", "ArrowDown", "ArrowRight"):
        player.page.keyboard.press(key)
    player.choose_setting("Count", "Hidden")
    expect(player.press("Show count").coach).to_be_focused()
    player.choose_setting("Count", "Hidden").button("Show count").press("Enter")
    expect(player.coach).to_be_focused()
    player.page.get_by_role("link", name="Real table").press("Enter")
    expect(player.coach).to_be_focused()


def test_what_looks_disabled_does_nothing(player):
    player.sit_down(EIGHTS_V_6).press("Deal", "Split").expect_advice("Double")
    # All in one go: the hit makes 21, and the other taps come before its card has landed.
    player.page.evaluate("""() => {
      for (const intent of ["hit", "stand", "double", "exact"]) {
        document.querySelector(`[data-intent="${intent}"]`).click();
      }
    }""")
    expect(player.expect_advice("Stand").table.locator("[aria-current]")).to_contain_text("hard 16")
    expect(player.bankroll).to_have_text("980")
