"""The day's twenty hands, from one browser to another."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from blackjack._daily.replaying import LETTERS, after
from blackjack._services.daily import DEALT
from tests.browser.player import Player
from tests.daily.playing import perfectly, standing

EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"
"""They are 25 hours apart, so they never have the same date."""


def play(player, name, choose, hands):
    for hand in hands:
        player.press("Next hand" if hand else "Deal")
        letters = ""
        while position := after(name, hand, letters).viewpoint.position:
            letters += LETTERS[move := choose(position)]
            player.press(move.capitalize())


def figures(player):
    expect(player.study.get_by_role("columnheader", name="Friend")).to_be_visible()
    rows = player.study.locator(".tally tbody tr").all()
    perfect = player.study.get_by_text("perfect play").inner_text()
    return [row.locator("td").all_inner_texts() for row in rows], perfect


def link_of(player):
    return player.page.get_by_label("Your result and link").input_value().splitlines()[-1]


@pytest.mark.full_sweep
def test_two_time_zones_see_one_comparison_with_one_offline(browser, site):
    with (
        browser.new_context(timezone_id=EAST, reduced_motion="reduce") as east,
        browser.new_context(timezone_id=WEST, reduced_motion="reduce") as west,
    ):
        ann, bob = (Player(one.new_page(), site).without_pauses() for one in (east, west))
        dates = {datetime.now(ZoneInfo(EAST)).date().isoformat()}
        bob.page.goto(site, wait_until="commit")  # It stores its offline copy while Ann plays.
        ann.page.goto(f"{site}#daily")
        expect(ann.coach).to_contain_text("The deals are chosen")
        dates.add(datetime.now(ZoneInfo(EAST)).date().isoformat())
        day = ann.page.evaluate("location.hash").removeprefix("#daily?day=")
        assert day in dates
        play(ann, day, standing, range(20))
        link = link_of(ann.press("See your result"))

        bob.wait_for_table().expect_offline_status("Ready offline")
        west.set_offline(True)
        bob.page.goto(link[:-1])
        expect(bob.study).to_contain_text("isn’t a whole date")
        bob.page.goto(link)
        expect(bob.coach).to_contain_text("A friend’s challenge")
        play(bob, day, perfectly, range(10))
        play(bob.reload(), day, perfectly, range(10, 20))
        bob.press("See your result").expect_lead("You played better.")

        ann.page.goto(link_of(bob))
        ann.expect_lead("Your friend played better.").page.go_back()
        ann.press("See your result")
        (anns, perfect), bobs = figures(ann), figures(bob)
        assert ([row[::-1] for row in anns], perfect) == bobs
        assert anns[0][1] == "20"
        assert ann.errors == bob.errors == []


def test_the_days_hands_go_on_after_a_reload(player):
    player.without_pauses().page.goto(f"{player.site}#daily")
    expect(player.coach).to_contain_text("The deals are chosen")
    day = player.page.evaluate("location.hash").removeprefix("#daily?day=")
    play(player, day, standing, range(2))
    play(player.reload(), day, standing, range(2, 3))
    expect(player.button("Next hand")).to_be_enabled()
    assert player.stored()["blackjack-coach:daily"].count(DEALT) == 3


def test_a_site_with_no_relay_offers_a_challenge_in_place_of_a_room(player):
    player.page.route_web_socket("**/rooms/**", lambda socket: socket.close())
    player.page.route("**/rooms/health", lambda route: route.fulfill(status=404))
    player.sit_down().follow("Play with friends").follow("Challenge a friend")
    expect(player.coach).to_contain_text("Play twenty hands, then send them the same cards.")
    assert player.page.evaluate("location.hash").startswith("#daily?set=")
