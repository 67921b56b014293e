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


@pytest.mark.parametrize(
    "fault",
    [
        "for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, "
        "{ get() { throw new DOMException('denied', 'SecurityError') } })",
        "for (let size = 1 << 22, n = 0; size; n++) "
        "try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size >>= 1 }",
    ],
    ids=["blocked", "full"],
)
def test_the_game_goes_on_without_storage(player, fault):
    player.page.add_init_script(fault)
    player.sit_down().press("Deal")
    expect(player.notices).to_contain_text("This game isn’t saving")
    player.page.keyboard.press("s")
    expect(player.page.locator("#table-speech")).to_contain_text("Bankroll")
    expect(player.button("Deal")).to_be_enabled()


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
    assert "<b>{broken" in player.stored().values()


def test_a_newer_save_is_not_overwritten(player):
    player.sit_down(save='{"version": 99}').press("Deal")
    expect(player.notices).to_contain_text("newer version")
    assert player.stored()[GAME_KEY] == '{"version": 99}'
