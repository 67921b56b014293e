import os
import re
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.player import GAME_KEY, Player
from tests.support import EIGHTS_V_6, SIXTEEN_V_10, SOFT_18_V_9


def test_a_reload_keeps_the_hand_and_the_result(player):
    player.sit_down(EIGHTS_V_6).press("Deal", "Split").reload().expect_advice("Double")
    expect(player.bankroll).to_have_text("980")
    player.press("Double", "Stand").reload()
    expect(player.bankroll).to_have_text("1,030")
    assert len(player.archived_rounds()) == 1


def test_two_tabs_share_one_game(player, context, site):
    player.sit_down(SOFT_18_V_9)
    other = Player(context.new_page(), site).sit_down()
    player.press("Deal")
    expect(other.table).to_contain_text("soft 18")
    other.press("Hit")
    expect(player.table).to_contain_text("soft 19")
    player.press("Stand")
    expect(other.bankroll).to_have_text("1,010")
    assert other.errors == []


_BLOCK = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError") } });
}"""
_FILL = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(`filler ${n}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def play_rounds(player, rounds):
    for _ in range(rounds):
        player.press("Deal")
        player.page.locator(".deal:not([aria-disabled]), .advised").wait_for()
        if player.button("Stand").is_enabled():
            player.press("Stand")
        expect(player.button("Deal")).to_be_enabled()
    return player


def expect_agreement(player, rounds):
    history = player.archived_rounds()
    assert len(history) == rounds
    expect(player.bankroll).to_have_text(f"{1000 + sum(r['net'] for r in history) / 10:,g}")


def test_the_game_goes_on_without_storage(player):
    player.page.add_init_script(_BLOCK)
    expect(play_rounds(player.sit_down(), 1).notices).to_contain_text("This page isn’t saving")
    expect(player.page.locator("#table-speech")).to_contain_text("Bankroll")


def test_with_storage_really_full_the_bankroll_and_the_history_agree(start_tablet, site):
    with start_tablet() as browser:
        player = Player(browser.new_page(), site).sit_down(EIGHTS_V_6)
        player.expect_offline_status("Ready offline").page.evaluate(_FILL)
        other = Player(browser.new_page(), site).sit_down()
        expect(play_rounds(player, 2).notices).to_be_empty()
        expect_agreement(other, rounds=2)
        other.page.close()

        quota = {"origin": player.page.evaluate("location.origin"), "quotaSize": 1}
    with start_tablet() as browser:
        player = Player(browser.new_page(), site)
        browser.new_cdp_session(player.page).send("Storage.overrideQuotaForOrigin", quota)
        expect_agreement(player.sit_down(), rounds=2)
        expect(play_rounds(player, 2).notices).to_contain_text("isn’t saving")
        expect_agreement(player.reload(), rounds=2)


_FAIL_TO_OPEN = """{
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...given) => {
    if (sessionStorage.mended) return open(...given);
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  };
}"""


@pytest.mark.full_sweep
def test_with_storage_full_a_database_that_fails_to_open_loses_nothing(start_tablet, site):
    with start_tablet() as browser:
        player = Player(browser.new_page(), site).sit_down(EIGHTS_V_6)
        play_rounds(player, 1).expect_offline_status("Ready offline").page.evaluate(_FILL)
        expect_agreement(play_rounds(player, 2), rounds=3)
        player.page.add_init_script(_FAIL_TO_OPEN)
        expect(player.reload().notices).to_contain_text("isn’t saving")
        player.page.evaluate("sessionStorage.mended = true")
        expect_agreement(player.press("Sound").reload(), rounds=3)


def test_every_screen_says_that_it_is_not_saving(player, site):
    player.page.add_init_script(_BLOCK)
    player.sit_down()
    for address in ("#systems", "#real-table", "#test-shoe", "#chart", "#lesson", "#data"):
        player.page.goto(site + address)
        expect(player.wait_for_frame().notices).to_contain_text("This page isn’t saving")


def test_two_tabs_follow_each_others_changes_to_the_plan(player, context, site):
    other = Player(context.new_page(), f"{site}#plan").sit_down()
    player.page.goto(f"{site}#plan")
    other.page.get_by_label("Bankroll").fill("7000")
    expect(player.page.get_by_label("Bankroll")).to_have_value(re.compile("7,?000"))
    player.page.get_by_label("Rounds an hour").fill("60")
    expect(other.page.get_by_label("Rounds an hour")).to_have_value("60")
    expect(other.reload().page.get_by_label("Bankroll")).to_have_value(re.compile("7,?000"))


def test_a_killed_browser_keeps_every_round(start_tablet, site):
    browser = start_tablet()
    player = play_rounds(Player(browser.new_page(), site).sit_down(EIGHTS_V_6), 3)
    chips = player.bankroll.inner_text()
    player.archived_rounds()
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with browser.expect_event("close"):
        for process in processes["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
    with start_tablet() as browser:
        player = Player(browser.new_page(), site).sit_down()
        expect(player.bankroll).to_have_text(chips)
        expect_agreement(player, rounds=3)


def test_a_failing_database_loses_no_round(player):
    player.page.add_init_script(
        "IDBObjectStore.prototype.put = function () { this.transaction.abort() }"
    )
    player.sit_down(SIXTEEN_V_10).press("Deal", "Hit")
    expect(player.notices).to_contain_text("history isn’t saving")
    assert sum(":round:" in key for key in player.stored()) == 1


def test_an_unreadable_save_is_kept_aside(player):
    player.sit_down(save="<b>{broken").press("Deal")
    expect(player.notices).to_contain_text("kept aside")
    player.follow("See it").study.get_by_role("button", name="The solo game").click()
    expect(player.study.locator("pre")).to_have_text("<b>{broken")
    expect(player.press("Try it again").study).to_contain_text("still can’t be used")


def test_a_newer_save_is_not_overwritten(player):
    player.sit_down(save='{"version": 99}').press("Deal")
    expect(player.notices).to_contain_text("newer version")
    assert player.stored()[GAME_KEY] == '{"version": 99}'
