"""Learning, as a beginner on a short phone does it."""

import json
import re

from playwright.sync_api import expect

from blackjack._core.odds.position import off_a_full_shoe
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from tests.browser.looks import layout_faults
from tests.browser.player import Player
from tests.support import SOFT_18_V_9, offered_book, sample
from tools.chromium import serving

_SHORT_PHONE = (375, 548)
_SIDES = ("top", "right", "bottom", "left")
_ONCE_READY = """() => {
  const all = (selector, within = document) => [...within?.querySelectorAll(selector) ?? []];
  const live = all(".controls .action:not([aria-disabled])").filter((one) => one.checkVisibility());
  const ranks = (place) => all("img", document.querySelector(place)).map((card) => card.src.at(-6));
  const cards = ["#dealer", ".seat .hand.active, .seat .hands:not(.split)"].map(ranks);
  return live.length > 0 && JSON.stringify([live.map((one) => one.innerText), ...cards]);
}"""


def value(rank):
    return 1 if rank == "A" else 10 if rank in "TJQK" else int(rank)


def move_by_the_chart(buttons, dealer, hand):
    (up,), live = dealer, [move for move in Move if move.capitalize() in buttons]
    position = off_a_full_shoe(tuple(map(value, hand)), value(up), HOUSE_RULES)
    return offered_book(HOUSE_RULES).move_at(position._replace(moves=live)).capitalize()


def tap(player, name):
    player.button(name).tap()
    return player.wait_for_frame()


def play_hands(player, most=30):
    """Plays until the exercise is finished, or `most` hands are over."""
    while most:
        buttons, *cards = json.loads(player.page.wait_for_function(_ONCE_READY).json_value())
        if (name := buttons[0]) not in ("Next hand", "Finish"):
            tap(player, move_by_the_chart(buttons, *cards))
            continue
        assert layout_faults(player.page) == []
        most = 0 if name == "Finish" else most - 1
        if most or name == "Finish":
            tap(player, name)


def test_the_guided_hand_two_lessons_and_a_restart_on_a_short_phone_offline(host, start_tablet):
    with start_tablet(_SHORT_PHONE) as phone:
        with serving(host) as address:
            site = f"{address}blackjack/"
            player = Player(phone.new_page(), site).without_pauses().sit_down()
            player.expect_offline_status("Ready offline")
        expect(player.page.get_by_role("link", name="Learn")).to_be_in_viewport(ratio=1)
        player.follow("Learn").expect_lead("Learn the chart in 22 rules.")
        expect(player.button("Play a guided hand")).to_be_in_viewport(ratio=1)
        for name in ("Play a guided hand", "Deal", "Hit", "Stand"):
            tap(player, name)
        expect(player.coach).to_contain_text("Your 18 beats 17")
        for name in ("Finish", "Start the lesson", "Play the hands"):
            tap(player, name)
        play_hands(player)
        player.expect_lead("You know 3 of 22 rules.")
        tap(tap(player, "Start the lesson").expect_lead("Hard totals 2"), "Play the hands")
        play_hands(player, 4)
        expect(player.coach).to_contain_text("Hand 4 of 11")
        assert player.errors == []
    with start_tablet(_SHORT_PHONE) as phone:
        player = Player(phone.new_page(), site).without_pauses().sit_down()
        expect(player.bankroll).to_have_text("1,000")
        expect(player.follow("Learn").study).to_contain_text("You have played 4 hands")
        expect(tap(player, "Carry on").coach).to_contain_text("Hand 5 of 11")
        play_hands(player)
        player.expect_lead("You know 6 of 22 rules.")
        expect(player.study).to_contain_text("Next: Doubling")
        assert player.errors == []


def test_a_practice_save_of_the_first_release_keeps_its_schedule(player):
    key, text = "blackjack-coach:practice", sample("practice-1.json")
    player.page.add_init_script(f"localStorage[{key!r}] ??= {json.dumps(text)}")
    player.sit_down().follow("Learn").follow("Drills").expect_lead("A pair of 8s against a 6?")
    expect(player.study).to_contain_text("You’ve missed this one before.")
    expect(player.press("Split").study).to_contain_text("This hand comes back in 1 day.")


def test_a_word_is_explained_by_a_tap_and_the_game_goes_on(player):
    player.sit_down(SOFT_18_V_9).press("Deal").expect_advice("Hit")
    expect(player.coach).to_contain_text("Hit soft 18 against 9, 10 or ace.")
    meaning = player.page.get_by_text("A hand with an ace counted as 11.")
    expect(meaning).to_be_hidden()
    player.press("soft")
    expect(meaning).to_be_in_viewport()
    player.page.keyboard.press("s")
    player.page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    player.expect_advice("Hit").page.keyboard.press("v")
    expect(player.coach.get_by_role("list", name="Average result")).to_be_visible()


def test_the_pocket_card_prints_on_the_page_with_the_chart(player):
    player.sit_down().page.goto(f"{player.site}#chart?decks=1&hit_soft_17=yes&max_hands=4")
    card = player.page.get_by_role("region", name="Rules to remember")
    expect(card.get_by_role("listitem")).to_have_count(25)
    for paper in ("A4", "Letter"):
        pdf = player.page.pdf(format=paper, margin=dict.fromkeys(_SIDES, "13mm"))
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1
    player.page.emulate_media(media="print")
    size = card.bounding_box()
    assert [size[side] / 96 * 25.4 <= most for side, most in (("width", 149), ("height", 105))] == [
        True
    ] * 2
