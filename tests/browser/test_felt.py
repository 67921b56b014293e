"""The felt has the screen, and the coach has only the room that it needs."""

from playwright.sync_api import expect

from tests.browser.drawing import draw, scenes_of
from tests.browser.looks import EVERY_SIZE, places
from tests.support import EIGHTS_V_6, SIXTEEN_V_10
from tests.sweeps import swept

_ORDINARY = (
    "betting",
    "advice",
    "soft hand",
    "two doubles",
    "exception",
    "out of chips",
    "a move against the advice",
    "hint on offer",
)
_SCROLLS = "(it) => it.scrollHeight > it.clientHeight + 1"


def test_the_felt_has_two_thirds_of_a_phone_and_the_width_of_any_screen(page):
    for width, height in swept(EVERY_SIZE, EVERY_SIZE[::3]):
        page.set_viewport_size({"width": width, "height": height})
        seats = []
        for name in _ORDINARY:
            draw(page, scenes_of("solo")[name])
            (felt,) = places(page, ".felt")
            assert felt["height"] >= height * 2 / 3
            assert felt["width"] >= width - 32
            assert not page.locator("#advice").evaluate(_SCROLLS), (width, height, name)
            assert page.locator(".count-button").is_visible() == (name != "betting")
            seats.append(places(page, "#seat, #dealer"))
            page.locator("#advice").evaluate("(it) => it.replaceChildren()")
            assert places(page, "#seat, #dealer") == seats[-1]
        assert seats[0] == seats[1]  # Before the deal, and with advice.


def test_a_hint_advises_one_hand_of_a_split(player):
    player.sit_down(EIGHTS_V_6).choose_setting("Coach", "Just the cards")
    expect(player.page.locator("#advice")).to_be_empty()
    player.press("Deal", "Hint").expect_advice("Split").press("Split").expect_advice("Double")
    player.press("Double")
    expect(player.button("Hint")).to_be_visible()
    expect(player.coach).not_to_contain_text("Best move")


def test_a_move_against_the_advice_gets_a_line(player):
    player.sit_down(SIXTEEN_V_10).press("Deal").expect_advice("Hit").press("Double")
    expect(player.page.locator("#advice")).to_contain_text("Doubling cost")


def test_a_close_call_is_praised_and_the_rail_has_sound_the_count_and_the_guide_on_a_phone(player):
    player.page.set_viewport_size({"width": 375, "height": 548})
    player.sit_down(SIXTEEN_V_10).press("Sound", "Deal").expect_advice("Hit").press("Hit")
    expect(player.coach).to_contain_text("Well played")
    expect(player.reload().button("Sound")).to_have_attribute("aria-pressed", "true")
    player.coach.get_by_role("button", name="Count").click()
    expect(player.coach.get_by_text("A high count favours you")).to_be_in_viewport()
    expect(player.follow("How to play").table).to_be_hidden()
