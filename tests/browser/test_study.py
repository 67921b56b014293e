"""Review, Chart, Calculator, Practice and Data, on the real database."""

import re
import time
from itertools import islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.looks import AXE, SIZES_IN_PLAY, places, violations
from tests.browser.player import Player
from tests.support import EIGHTS_V_6, SIXTEEN_V_10, TESTS, sample, save_for
from tools.histories import backup_of, careless, graded, rounds_played

_FAULTS = (TESTS / "browser" / "study_faults.js").read_text()
_OLD_DATABASE = """([version, record]) => new Promise((resolve) => {
  const opening = indexedDB.open("blackjack-coach", version);
  opening.onupgradeneeded = ({ target: { result } }) => {
    result.createObjectStore("rounds").put(record, JSON.parse(record).id);
    if (version > 1) for (const store of ["ungraded", "review"]) result.createObjectStore(store);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def restore(player, text):
    file = {"name": "backup.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    with player.page.expect_file_chooser() as chooser:
        player.press("Restore…")
    chooser.value.set_files(file)
    return player


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.press(button)
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_mistake_is_found_in_review_tried_again_and_met_in_practice(player):
    player.sit_down(EIGHTS_V_6).choose_setting("Coach", "Just the cards").press("Deal", "Stand")
    player.follow("Review").expect_lead("You’re up 10 chips after 1 hand.")
    expect(player.study).to_contain_text("Blunder You stood on 8,8 v 6, which cost 4.85 chips.")

    player.follow("Try again").expect_lead("A pair of 8s against a 6?")
    expect(player.study).not_to_contain_text("was best")
    expect(player.press("Split").study).to_contain_text("Splitting was best")

    player.follow("Drills").expect_lead("A pair of 8s against a 6?")
    expect(player.study).to_contain_text("You missed this one at the table.")
    player.page.keyboard.press("p")
    expect(player.study).to_contain_text("This hand comes back in 10 minutes.")
    player.page.keyboard.press("Enter")
    expect(player.study).not_to_contain_text("You missed this one")

    # The study's keys were not the table's.
    expect(player.follow("Play").bankroll).to_have_text("1,010")
    expect(player.button("Deal")).to_be_enabled()


def test_a_second_game_is_filtered_in_review_and_drilled_with_buttons_that_stay_put(player, site):
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.sit_down(EIGHTS_V_6).press("Deal", "Stand").open_real_table()
    player.page.goto(f"{site}#game?decks=8&surrender=yes&max_hands=4&insurance=yes")
    player.press("Use at the Real table", "10", "6", "7", "Stand", "10").follow("Review")
    player.expect_lead("You’re even after 2 hands.")
    player.study.get_by_role("combobox", name="Game").select_option(label="8 decks")
    player.expect_lead("You’re down 1 bet after 1 hand.")

    player.follow("Learn").follow("Drills").expect_lead("Hard 16 against a 7?")
    expect(player.study).to_contain_text("8 decks. You missed this one at the table.")
    first = places(player.page, ".answers button")
    assert len(first) == 5
    for _ in range(3):
        expect(player.press("Stand").study).to_contain_text("You had")
        assert places(player.page, ".answers button") == first
        expect(player.press("Next hand").study).to_contain_text("You choose first")
        assert places(player.page, ".answers button") == first


def test_backing_up_erasing_and_restoring_gives_the_same_figures(player, context, site):
    player.sit_down(EIGHTS_V_6).press("Deal", "Stand").open_real_table()
    player.press("10", "6", "7", "Stand", "10").follow("Review")
    figures = player.expect_lead("You’re even after 2 hands.").study.inner_text()
    backup = downloaded(player.follow("Data"), "Back up")
    assert downloaded(player, "Export CSV").startswith("\ufefftime_utc,table,")
    other_tab = Player(context.new_page(), site).sit_down()

    player.press("Erase…", "Erase everything").expect_lead("This browser holds 0 hands.")
    expect(other_tab.bankroll).to_have_text("1,000")
    expect(other_tab.notices).to_contain_text("restored or erased in another tab")
    other_tab.page.close()
    player.follow("Review").expect_lead("No hands yet.").follow("Data")
    expect(restore(player, backup[:-40]).study).to_contain_text("cut short")

    downloaded(restore(player, backup.replace("\n", "\r\n")), "Back up first")
    player.press("Replace everything")
    player.expect_lead("This browser holds 2 hands.").follow("Review")
    assert player.expect_lead("You’re even after 2 hands.").study.inner_text() == figures
    expect(player.follow("Play").bankroll).to_have_text("1,010")


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_version_of_the_database_opens_whole(player, site, version):
    # A page of the site's origin that starts no app, and names its icon as a bare file can't.
    blank = '<link rel="icon" href="web/icon.svg">'
    player.page.route(f"{site}blank", lambda to: to.fulfill(body=blank, content_type="text/html"))
    player.page.goto(f"{site}blank")
    player.page.evaluate(_OLD_DATABASE, [version, sample("round-1.json")])
    player.page.goto(f"{site}#review")
    player.expect_lead("You’re up 75 chips after 1 hand.")


def test_the_calculator_is_typed_into_and_reopens_from_its_link(player, site):
    player.page.goto(f"{site}#calculator")
    player.page.get_by_label("Other cards seen").press_sequentially("5h 4, five, 2")
    expect(player.study).to_contain_text("Best move: Stand")
    expect(player.page).to_have_url(f"{site}#calculator?seen=5-4-5-2&hand=10-6&up=10")
    expect(player.press("Copy link").study).to_contain_text(re.compile("Copied|is selected"))
    player.page.reload()
    expect(player.page.get_by_label("Other cards seen")).to_have_value("5 4 5 2")
    expect(player.study).to_contain_text("Best move: Stand")


def test_every_screen_fits_and_passes_axe_and_the_chart_prints_on_one_page(player):
    def check(words):
        expect(player.study).to_contain_text(words)
        for width, height in (*SIZES_IN_PLAY, (360, 740)):
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(_FAULTS) == [], f"{words} at {width}×{height}"
        assert violations(player) == []

    player.page.add_init_script(path=AXE)
    records = islice(rounds_played(careless(1), 1, 0), 60)
    played = [(one, graded(one)) for one in records]
    backup = backup_of(played, 60, 60, time.time(), solo=save_for(SIXTEEN_V_10))
    restore(player.sit_down().follow("Review").follow("Data"), backup)
    check("Replace everything with this backup?")
    player.press("Replace everything")
    check("Your backup is restored.")
    player.follow("Review")
    check("Is it rigged?")
    # Each page is read after its tap, and a tap on a list that is just changing doesn't count.
    first_hand = player.study.get_by_role("link", name="Replay").first
    costliest = first_hand.get_attribute("href")
    player.press("Every hand")
    expect(first_hand).not_to_have_attribute("href", costliest)
    expect(player.press("More →").study).to_contain_text("Page 2")
    expect(player.study.locator(".past-hands li").first).to_be_in_viewport()
    player.follow("Replay").follow("All hands")
    expect(player.study.locator(".past-hands li").first).to_be_in_viewport()
    player.press("Costliest mistakes").follow("Try again").press("Stand")
    check("At the table")
    player.follow("Replay").press("Figures")
    check("Average result")
    player.follow("Learn")
    check("Lessons")
    player.page.get_by_role("link", name="Soft hands 2").click()
    check("Say you have")
    player.follow("Course").follow("Calculator").press("Rules")
    check("Where the dealer ends")
    player.follow("Course").follow("Drills").press("Hit")
    check("Average result")
    player.follow("Running count")
    check("Keep the count")
    player.follow("True count").expect_lead("What’s the true count?").page.keyboard.type("-10\n")
    expect(player.study.locator(".given")).to_have_text("−10")
    check("decks gone")
    player.follow("Count plays").press("Stand")
    check("that says")

    player.follow("Play").press("Deal").follow("Learn").follow("Chart")
    player.expect_lead("The best move for every hand.")
    assert len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(format="Letter"))) == 1
    expect(player.page.get_by_role("button", name="your hand")).to_be_focused()
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        player.page.keyboard.press(key)
    check("hard 15 against a 9")
