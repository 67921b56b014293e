"""What holds on every screen: the menu, access for everyone, and settings that fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import GROUPS, draw, report, scenes_of
from tests.browser.looks import AXE, SIZES, SIZES_OF_SCENES, places, violations
from tests.support import EIGHTS_V_6
from tests.sweeps import swept

MENU = ["Play", "Play with friends", "Real table", "Learn", "Review"]
_PHONE, _TABLET = (390, 664), (1180, 750)
_CONTROLS_OF_THE_FIRST_RELEASE = {(320, 568): 16, _PHONE: 16, (820, 1100): 16, (1440, 800): 18}

# A tap may land on something that Tab can't reach, but only if a button does the same.
_ONLY_FOR_A_POINTER = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const reached = new Set(shown("button, input, [data-keys]").map(({ dataset }) => dataset.intent));
  return shown("[data-intent], [data-opens], a")
    .filter((element) => element.tabIndex < 0 && !element.closest(".grid"))
    .filter((element) => element.matches("button, a") || !reached.has(element.dataset.intent))
    .map((element) => element.outerHTML);
}"""
_SCROLLS = "(body) => body.scrollHeight > body.clientHeight"
_FIRST_PLACES = """() => {
window.firstPlaces = {};
addEventListener("animationstart", ({ target, animationName }) => {
  if (animationName in firstPlaces || !target.getAnimations().length) return;
  const isLeaving = animationName === "take-chips";
  for (const animation of target.getAnimations()) {
    animation.currentTime = isLeaving ? animation.effect.getComputedTiming().endTime - 1 : 0;
  }
  const { x, y, width, height } = target.getBoundingClientRect();
  firstPlaces[animationName] = [x + width / 2, y + height / 2];
});
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.parametrize("group", GROUPS)
def test_every_screen_passes_axe_takes_the_keyboard_and_keeps_still_when_asked(page, player, group):
    page.evaluate(AXE.read_text())
    cases = [(size, name) for size in (_PHONE, _TABLET) for name in scenes_of(group)]
    faults = {}
    for size, name in swept(cases, cases[::19]):
        resize(page, size)
        draw(page, scenes_of(group)[name])
        faults[size, name] = [
            *violations(player),
            *page.evaluate(_ONLY_FOR_A_POINTER),
            *page.evaluate("document.getAnimations().map((it) => it.animationName)"),
        ]
    assert not any(faults.values()), report(faults)


def test_the_menu_is_the_same_and_in_the_same_place_on_every_screen(page):
    widths = (352, 480, 640, 740, 744, 800, 900, 1024, 1100, 1400)
    sizes = [*SIZES, *((width, 1000) for width in widths)]
    for size in swept(sizes, sizes[::3]):
        resize(page, size)
        found = []
        for group in ("solo", "friends", "real", "lesson_table", "study", "games", "learn"):
            draw(page, next(iter(scenes_of(group).values())))
            assert [name.strip() for name in page.locator("#menu a").all_inner_texts()] == MENU
            assert page.locator("#menu [aria-current]").count() == 1
            assert page.locator(".topbar").bounding_box()["height"] <= 60, (group, size)
            found.append(places(page, "#menu a"))
        assert all(one == found[0] for one in found), size


def test_every_destination_is_reached_by_the_keyboard(player):
    page = player.sit_down().page
    player.coach.focus()
    for name in ("Real table", "Learn", "Review", "Play"):
        link = page.get_by_role("navigation", name="Menu").get_by_role(
            "link", name=name, exact=True
        )
        for _ in range(60):
            page.keyboard.press("Shift+Tab")
            if link.evaluate("(link) => link === document.activeElement"):
                break
        page.keyboard.press("Enter")
        expect(link).to_have_attribute("aria-current", "true")
        expect(page.locator("main :focus")).to_have_count(1)


def test_a_first_visit_has_only_learn_more_than_the_first_release(player):
    page = player.sit_down().expect_offline_status("offline").page
    for size, controls in _CONTROLS_OF_THE_FIRST_RELEASE.items():
        resize(page, size)
        assert page.locator(":is(a, button, input, select):visible").count() <= controls + 1, size
        expect(player.button("Deal")).to_be_in_viewport(ratio=1)
    expect(player.press("Deal").table.locator(".seat .card")).to_have_count(2)


def test_each_topic_of_the_settings_fits_the_screen(page, player):
    dealt = [
        scenes_of(group)["betting"]
        for group in ("solo_counting", "casino_conditions", "friends_games")
    ]
    body = page.locator("dialog[open] .dialog-body")
    for size in SIZES_OF_SCENES:
        resize(page, size)
        for scene in dealt:
            draw(page, scene._replace(dialog="settings"))
            for topic in ("Coach", "Count", "Game", "Table"):
                player.open_topic(topic)
                assert not body.evaluate(_SCROLLS), (size, topic)
        # The Real table has all of its settings on one page.
        draw(page, scenes_of("real_sheets")["settings: game"])
        expect(player.button("Done")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("moves", "chips"), [(["Stand"], "pay-chips"), (["Hit", "Hit"], "take-chips")]
)
def test_cards_come_from_the_shoe_and_chips_go_between_the_dealer_and_the_bet(player, moves, chips):
    page = player.with_motion().sit_down(EIGHTS_V_6).page
    # On a busy machine, an animation at full speed can be over before its first frame.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.1})
    page.evaluate(_FIRST_PLACES)
    player.press("Deal", *moves)
    page.wait_for_function("(name) => name in firstPlaces", arg=chips)
    for name, place in (("deal-card", "#shoe"), (chips, "#dealer")):
        box = page.locator(place).bounding_box()
        middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        assert page.evaluate("firstPlaces")[name] == pytest.approx(middle, abs=25), name
