"""A counter makes a plan, and plays it."""

import re
from math import floor

import pytest
from playwright.sync_api import expect

TAGS = {
    "ace": -1,
    **dict.fromkeys(("10", "jack", "queen", "king"), -1),
    **dict.fromkeys("23456", 1),
}
RAMP = {-1: 15, 0: 20, 1: 35, 2: 50}
"""It begins low, so that any shoe has several of its bets."""


def make_a_plan(player):
    page = (
        player.sit_down(seed=1, chips=10**6).follow("Learn").follow("Counting").follow("Plan").page
    )
    expect(player.study.locator(".lead h2")).to_contain_text("This plan wins about")
    page.get_by_role("combobox", name="Game").select_option(label="Double deck")
    expect(player.button("Play this plan")).not_to_have_attribute("aria-disabled", "true")
    while (steps := page.locator(".ramp button").count()) != len(RAMP):
        player.press("Remove step 1" if steps > len(RAMP) else "Add a step")
    for number, (count, bet) in enumerate(RAMP.items(), start=1):
        for name, figure in ((f"Count of step {number}", count), (f"Bet of step {number}", bet)):
            page.get_by_label(name).clear()
            page.get_by_label(name).press_sequentially(str(figure))
    expect(page.locator("[data-link]")).to_have_value(re.compile("ramp=10,-1:15,0:20,1:35,2:50&"))
    return page


@pytest.mark.full_sweep
def test_every_advised_bet_of_a_shoe_with_companions_follows_the_ramp(player):
    page = make_a_plan(player.without_pauses())
    player.press("Play this plan", "Settings").open_topic("Game")
    page.get_by_role("radiogroup", name="Companions").get_by_label("3").check()
    player.open_topic("Table").page.get_by_label("Quick").check()
    player.press("Done")
    expect(page.get_by_role("img", name="Discard tray")).to_be_visible()
    running, left, advice = 0, 104, player.coach.get_by_role("heading", name="Best bet")
    while left > 37:
        bet = max(
            (bet for count, bet in RAMP.items() if floor(52 * running / left) >= count), default=10
        )
        expect(advice).to_have_text(f"Best bet: Bet {bet}")
        player.press(f"Bet {bet}", "Deal")
        while not advice.is_visible():
            answers = page.locator(":is(.stand, .no-insurance):not([aria-disabled])")
            expect(advice.or_(answers).first).to_be_visible()
            if answers.count():
                answers.first.click()
                player.wait_for_frame()
        expect(page.locator(".mine .bet-circle[role=img]")).to_have_attribute(
            "aria-label", f"bet {bet}"
        )
        names = player.table.locator(".card img").evaluate_all("all => all.map((it) => it.alt)")
        running, left = (
            running + sum(TAGS.get(name.split()[0], 0) for name in names),
            left - len(names),
        )
    expect(player.table).to_contain_text("Freshly shuffled")
    player.follow("Review")
    expect(player.study).to_contain_text("on a plan followed its ramp")


def test_a_plan_has_a_link_and_prints_on_one_page_as_does_the_chart_with_its_plays(player):
    def pages():
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter", margin=margins)))

    page, margins = make_a_plan(player), dict.fromkeys(("top", "bottom", "left", "right"), "10mm")
    address = page.locator("[data-link]").input_value()
    player.press("Keep this one to compare")
    page.get_by_role("combobox", name="Game").select_option(label="8 decks")
    page.get_by_role("combobox", name="System").select_option("zen")
    expect(player.study).to_contain_text("Zen")
    expect(page.locator(".plan.stale")).to_have_count(0)
    assert pages() == 1
    page.goto(address)
    expect(player.study).to_contain_text("This plan came by a link")
    expect(page.get_by_label("Bet of step 3")).to_have_value("35")
    player.follow("Chart").press("Count").expect_lead("The chart, and 18 count plays.")
    assert pages() == 1
