"""A whole home game on one tablet: several players, stakes, and settling up."""

import csv
from collections import Counter

from playwright.sync_api import expect

from blackjack import Rules
from tests.browser.evening import BETS, LATE, Evening
from tests.browser.host_tablet import host_tablet
from tests.browser.test_whole_shoe import check, number
from tests.sweeps import FULL_SWEEPS

DECKS, SEED = (6, 10) if FULL_SWEEPS else (3, 34)
"""Each shoe has a split, a double, insurance, a slip and a late arrival."""
RULES = Rules(DECKS, insurance=True)
MOVES = ("Stand", "Double", "Split", "Surrender")
_BETWEEN_CARDS = ("Insure", "Dee", "Eli", "Done", "Ann’s 8", "Correct")


def seat_everyone(player):
    page = player.page
    player.button("Players").tap()
    page.get_by_label("Money").tap()
    for place, (name, cents) in enumerate(BETS.items(), 1):
        if place > 1:
            player.button("Add player").tap()
        else:
            page.get_by_label("Name of player 1").tap()
        page.keyboard.type(name)
        page.get_by_label(f"{name}’s bet").tap()
        page.keyboard.type(f"{cents / 100:g}")
    player.button("Done").tap()


def touch_each(player, taps):
    page, places = player.page, {}
    for tap in taps:
        if tap.button == "Ann’s 8":
            player.cards_at("Ann").last.tap()
        elif tap.button in (*_BETWEEN_CARDS, "Players", "Add player"):
            around = page.get_by_role("dialog") if tap.button in BETS else page
            around.get_by_role("button", name=tap.button, exact=True).tap()
        else:
            if tap.button not in places:
                box = player.button(tap.button).bounding_box()
                places[tap.button] = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.touchscreen.tap(*places[tap.button])
        if tap.is_checked:
            check(player, tap, RULES.decks)
        if tap.advice:
            assert page.locator(".for-player").text_content().startswith(tap.player)


def cents(text):
    return 0 if text == "even" else round(100 * number(text.replace(",", "")))


def test_five_players_through_a_whole_shoe_by_touch(request, browser):
    evening = Evening(SEED, RULES)
    taps, pressed = evening.taps, Counter(tap.button for tap in evening.taps)
    assert min(pressed["Split"], pressed["Double"], pressed["Insure"], pressed["Correct"]) >= 1
    for in_round, cards in evening.rounds:
        buttons = [tap.button for tap in in_round if tap.button not in _BETWEEN_CARDS]
        mended = any(tap.button == "Correct" for tap in in_round)
        assert len(buttons) == cards + sum(button in MOVES for button in buttons) + mended

    in_a_split = max(at for at, tap in enumerate(taps) if tap.button == "Split") + 2
    with host_tablet(request, browser) as tablet:
        player = tablet.start()
        player.choose_rules(decks=DECKS, insurance=True)
        player.press("10", "6", "7", "Figures", "Undo", "Undo", "Undo")
        seat_everyone(player)
        player.press("Show it")
        touch_each(player, taps[:in_a_split])

        player = tablet.start()
        page = player.press("Show it").page
        check(player, taps[in_a_split - 1], RULES.decks)
        touch_each(player, taps[in_a_split:])
        at_the_seats = page.locator(".player-head b").all_text_contents()
        assert [cents(text.split()[-1]) for text in at_the_seats] == [
            evening.won[name] for name in (*BETS, LATE)
        ]

        for button in ("Players", "Ledger", "End the night", "End the night"):
            player.wait_for_frame().button(button).tap()
        expect(page.get_by_role("heading", name="Who pays whom")).to_be_visible()
        with page.expect_download() as download:
            player.button("Export CSV").tap()
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        owed = {**evening.won, "The house": -sum(evening.won.values())}
        assert {row["player"]: cents(row["result"]) for row in rows} == owed
        for line in page.locator(".payments li").all_text_contents():
            people, _, amount = line.replace("the house", "The house").rpartition(" ")
            payer, payee = people.split(" pays ")
            owed[payer] += cents(amount)
            owed[payee] -= cents(amount)
        assert not any(owed.values())

        player.press("Done").follow("Review")
        expect(player.study).to_contain_text(f"after {len(evening.rounds)} hands")


def test_a_phone_shows_the_seat_on_turn_and_reaches_the_others_by_the_strip(player):
    page = player.page
    page.set_viewport_size({"width": 390, "height": 664})
    player.sit_down().open_real_table().press("Add players", "Add player", "Add player", "Done")
    player.press("10", "9", "5", "6", "9", "6", "7", "Stand")
    expect(page.locator(".player:visible")).to_contain_text("Player 2")
    page.get_by_role("group", name="Seats").get_by_role("button", name="Me 16").click()
    player.cards_at("Me").last.click()
    player.press("Correct", "9")
    expect(page.locator(".seat-strip b")).to_have_text(["19", "18", "11"])
    expect(page.locator(".player:visible")).to_contain_text("Player 2")


def test_the_sheet_works_by_keys_and_the_night_is_copied_as_text(player):
    page = player.sit_down().open_real_table().page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Players").press("Enter")
    player.button("Add player").press("Enter")
    expect(page.get_by_label("Name of player 2")).to_be_focused()
    page.keyboard.type("Sandra 2\n")
    player.button("More for Sandra 2").press("Enter")
    player.button("Move up").press("Enter")
    expect(page.get_by_label("Name of player 1")).to_have_value("Sandra 2")
    page.keyboard.press("Escape")
    page.keyboard.type("ttt97sst")
    player.button("Players").press("Enter")
    player.button("Ledger").press("Enter")
    for _ in range(2):
        player.wait_for_frame().button("End the night").press("Enter")
    expect(page.locator("dialog[open] :focus")).to_have_count(1)
    player.press("Copy as text")
    expect(page.get_by_role("status").filter(has_text="Copied")).to_be_visible()
    assert "\nSandra 2: +1\nMe: +1\nThe house: −2\n" in page.evaluate(
        "navigator.clipboard.readText()"
    )
