import re

import pytest
from playwright.sync_api import expect

import blackjack
from blackjack._core.dealer.shoe import shuffled
from blackjack._core.rules.setup import HOUSE_GAME
from tests.browser.devices import borrowed
from tests.browser.player import Player
from tests.support import (
    ACES_V_2,
    BLACKJACK,
    EIGHTS_V_6,
    LONG_SPLIT,
    SIXTEEN_V_10,
    SOFT_18_V_9,
    SOFT_18_V_9_TWIN,
    seed,
)


def test_a_split_and_a_double(player):
    player.with_motion().sit_down(EIGHTS_V_6).press("Bet 25", "Deal", "Figures").expect_advice(
        "Split"
    )
    expect(player.bankroll).to_have_text("975")
    for move, value in blackjack.advise("8,8", "6").ev.items():
        figure = f"{25 * value:+.2f}".replace("-", "−")
        expect(player.coach).to_contain_text(f"{move.capitalize()} {figure} chips")

    player.press("Split").expect_advice("Double")
    active = player.table.locator("[aria-current]")
    expect(active).to_have_accessible_name("Hand 1")
    expect(active).to_contain_text("hard 11")
    player.press("Double").expect_advice("Stand")
    expect(active).to_have_accessible_name("Hand 2")
    expect(player.button("Split")).to_be_disabled()
    expect(player.bankroll).to_have_text("925")

    player.press("Stand")
    expect(player.table).to_contain_text("Hand 1 Dealer busts +50")
    expect(player.bankroll).to_have_text("1,075")
    expect(player.button("Bet 25")).to_have_attribute("aria-pressed", "true")
    (record,) = player.archived_rounds()
    assert [decision["move"] for decision in record["decisions"]] == ["split", "double", "stand"]


@pytest.mark.full_sweep
def test_through_a_shuffle_by_keyboard_with_reloads(player):
    page = player.without_pauses().sit_down(SOFT_18_V_9).page
    for round_number in range(500):
        for key in ("Enter", "h", "s"):
            page.locator(".action:not([aria-disabled])").first.wait_for()
            page.keyboard.press(key)
        if round_number == 30:
            player.reload()
        if "shuffle" in player.stored()["blackjack-coach:solo"]:
            break
    expect(player.table).to_contain_text("Freshly shuffled")
    rounds = player.archived_rounds()
    assert len(rounds) > 30
    expect(player.bankroll).to_have_text(f"{1000 + sum(r['net'] for r in rounds) / 10:,g}")
    expect(player.button("Deal")).to_be_enabled()
    page.keyboard.press("n")
    expect(player.table).to_contain_text("308 cards")


def test_every_control_has_a_key(player):
    keyboard = player.sit_down(EIGHTS_V_6).page.keyboard
    for key, advice in (("3", None), ("Space", "Split"), ("P", "Double"), ("d", "Stand")):
        keyboard.press(key)
        if advice:
            player.expect_advice(advice)
    keyboard.press("Control+s")
    keyboard.press("h")
    expect(player.table).to_contain_text("Hand 2 You bust first −50")
    player.choose_setting("Table", "Single-key shortcuts")
    keyboard.press("n")
    expect(player.button("Deal")).to_be_enabled()
    expect(player.table).to_contain_text("You bust first")


def test_the_focus_neither_steals_enter_nor_repeats_a_move_nor_gets_lost(player):
    keyboard = player.sit_down(LONG_SPLIT).press("Settings", "Done").page.keyboard
    keyboard.press("Enter")
    expect(player.button("Hit")).to_be_enabled()
    player.button("Hit").focus()
    for _ in range(5):
        keyboard.down("Enter")
    keyboard.up("Enter")
    expect(player.button("Stand")).to_be_enabled()
    expect(player.table.locator(".seat .card")).to_have_count(3)
    player.button("Figures").focus()
    keyboard.press("h")
    expect(player.coach).to_be_focused()


def test_a_key_in_the_frame_that_closes_a_dialog_is_not_lost(player):
    player.sit_down(LONG_SPLIT).press("Settings").button("Done").evaluate(
        """(done) => {
          done.focus();
          done.click();
          const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
          document.activeElement.dispatchEvent(enter);
        }"""
    )
    expect(player.button("Hit")).to_be_enabled()


def test_a_deal_closes_a_panel_only_where_it_covers_the_advice(player):
    player.sit_down(SOFT_18_V_9).press("Deal", "Figures", "Odds", "Stand", "Deal")
    expect(player.button("Odds")).to_have_attribute("aria-expanded", "true")
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.press("Stand", "Deal")
    expect(player.button("Odds")).to_have_attribute("aria-expanded", "false")


def test_a_double_tap_on_deal_bets_once(player):
    player.with_motion().sit_down(BLACKJACK).press("Bet 25").button("Deal").dblclick()
    expect(player.table).to_contain_text("Blackjack pays 3:2 +37.5")
    expect(player.bankroll).to_have_text("1,037.5")


def test_the_odds_and_the_exact_value_are_a_tap_away(player):
    player.sit_down(SIXTEEN_V_10).page.keyboard.press("u")
    player.press("Exact value")
    expect(player.coach).to_contain_text("−0.457% exact")
    player.press("Deal", "Figures", "Odds")
    expect(player.coach).to_contain_text("near-tie")
    expect(player.coach).to_contain_text(re.compile(r"Bust if you hit 61\.\d%"))
    expect(player.coach.get_by_label("final totals").get_by_role("listitem")).to_have_count(6)
    player.coach.get_by_role("button", name="Count").click()
    expect(player.coach).to_contain_text("estimate")


def test_choosing_first_with_the_count_hidden(player):
    player.sit_down(ACES_V_2).choose_setting("Coach", "Comment afterwards").choose_setting(
        "Count", "Hidden"
    )
    player.reload().press("Deal")
    expect(player.button("Split")).to_be_enabled()
    expect(player.coach).not_to_contain_text(re.compile("Split|Running count"))
    player.press("Stand")
    expect(player.coach).to_contain_text("Standing cost 7.76 chips")


def test_another_hole_card_makes_no_difference_to_the_document(browser, site):
    twins = (SOFT_18_V_9, SOFT_18_V_9_TWIN)
    first, second = (shuffled(seed(number), HOUSE_GAME).cards for number in twins)
    assert first[:3] == second[:3]
    assert first[3][0] != second[3][0]
    documents = []
    for number in twins:
        with borrowed(browser, site) as device:
            player = (
                Player(device.new_tab(), site).sit_down(number).press("Deal", "Figures", "Odds")
            )
            expect(player.button("Odds")).to_have_attribute("aria-expanded", "true")
            documents.append(player.expect_advice("Hit").page.content())
    assert documents[0] == documents[1]
