import pytest
from playwright.sync_api import expect

from tests.browser.looks import AXE, places_at_each_size, violations
from tests.support import EIGHTS_V_6, LONG_SPLIT, SIXTEEN_V_10


@pytest.mark.full_sweep
def test_everything_fits_and_the_controls_never_move(player):
    at_rest = places_at_each_size(player.sit_down(LONG_SPLIT))
    player.press("Deal", "Figures", "Odds", "Odds")
    assert places_at_each_size(player) == at_rest
    player.press("Split", *["Hit"] * 6, "Odds")
    expect(player.table.locator("[aria-current] .card")).to_have_count(8)
    assert places_at_each_size(player) == at_rest
    player.choose_setting("Coach", "Comment afterwards").press("Hit", "Hit", "Hit", "Hit", "Odds")
    expect(player.button("Deal")).to_be_enabled()
    assert places_at_each_size(player) == at_rest


def test_a_notice_and_the_offer_of_fresh_chips_fit_too(player):
    player.sit_down(SIXTEEN_V_10, chips=100)
    player.page.evaluate("localStorage.setItem('blackjack-coach:settings', '?')")
    player.press("Bet 10")
    expect(player.notices).to_contain_text("kept aside")
    player.press("Deal", "Hit")
    expect(player.button("Fresh 1,000")).to_be_enabled()
    places_at_each_size(player)
    expect(player.press("Fresh 1,000").bankroll).to_have_text("1,000")


@pytest.mark.full_sweep
def test_the_real_table_fits_and_its_controls_never_move(player):
    def places_after(*taps):
        return places_at_each_size(player.press(*taps), fixed=".controls button")

    player.sit_down().open_real_table()
    at_rest = places_after()
    assert places_after("A", "A", "2", *"AA2222") == at_rest
    player.choose_rules(decks=1, max_hands=4, surrender=True, insurance=True)
    player.press("Next hand", "New shoe")
    at_rest = places_after()
    player.press("8", "8", "A").expect_advice("Split")
    assert places_after() == at_rest
    player.press("Insure", "Other cards", *"5566779955", "Split", "8", "Split", "8", "Split", "3")
    player.expect_advice("")
    assert places_after() == at_rest
    assert places_after("8") == at_rest
    assert places_after("Change A") == at_rest
    assert places_after("Correct", "Keep", "10", *["10", "Stand"] * 3, "9") == at_rest
    expect(player.coach).to_contain_text("Insurance −0.5 bets")


def test_axe_finds_nothing_at_the_real_table(player):
    player.page.add_init_script(path=AXE)
    player.sit_down().open_real_table().choose_rules(insurance=True)
    for taps in ([], ["8", "8", "A"], ["Split", "Change A"], ["More"], ["Type cards"]):
        assert violations(player.press(*taps)) == []
    assert violations(player.press("Close", "Not saved offline")) == []


def test_axe_finds_nothing(player):
    player.page.add_init_script(path=AXE)
    player.sit_down(EIGHTS_V_6)
    assert violations(player) == []
    player.press("Deal", "Split", "Figures", "Odds").expect_advice("Double")
    assert violations(player) == []
    player.page.set_viewport_size({"width": 390, "height": 844})
    assert violations(player) == []
    player.press("Settings")
    assert violations(player) == []
    expect(player.press("Done").follow("Learn").table).to_be_hidden()
    player.follow("How to play")
    expect(player.page.locator("#how-to-play")).to_be_visible()
    assert violations(player) == []
