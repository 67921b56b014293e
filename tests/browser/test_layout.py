"""Every screen at every size: nothing out of view, nothing covered, and no control that moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import GROUPS, draw, each_drawn, report, scenes_of
from tests.browser.looks import (
    EVERY_SIZE,
    ONE_OF_EACH_SHAPE,
    SIZES_OF_SCENES,
    SMALL_SIDEWAYS_PHONES,
    layout_faults,
    places,
)

_DEALT = {
    ".controls": ("door", "sheet"),
    ".moves button": ("door", "sheet"),
    ".felt": ("door", "sheet", "notice"),
}
_FIXED = {
    "solo": _DEALT,
    "solo_games": _DEALT,
    "friends": _DEALT,
    "friends_games": _DEALT,
    "lesson_table": _DEALT,
    "daily_table": _DEALT,
    "solo_counting": _DEALT,
    "shoe_test": _DEALT,
    "real": {".controls button": ("house rules",)},
    "real_seats": {".controls button": ("house rules",)},
    "real_sheets": {".dialog-head button": ("insurance", "surrender")},
}
"""What keeps its place in all of a table's scenes, but for those with these words in the name."""


@pytest.mark.parametrize("group", GROUPS)
def test_nothing_is_out_of_view_or_covered_and_nothing_moves(page, group):
    faults, first_places = {}, {}
    sizes = EVERY_SIZE if _FIXED.get(group) is _DEALT else SIZES_OF_SCENES
    if group in ("real", "real_seats", "real_results"):
        sizes = [*sizes, *SMALL_SIDEWAYS_PHONES]
    for size, name in each_drawn(page, scenes_of(group), sizes):
        faults[size, name] = layout_faults(page)
        for selector, exceptions in _FIXED.get(group, {}).items():
            if not any(words in name for words in exceptions):
                found = places(page, selector)
                assert found or selector == ".moves button"  # The bets have the row between hands.
                if found and first_places.setdefault((size, selector), found) != found:
                    faults[size, name].append(f"moved: {selector}")
    assert not any(faults.values()), report(faults)


@pytest.mark.parametrize("group", GROUPS)
def test_text_twice_the_size_covers_nothing_and_needs_no_scrolling_sideways(page, group):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    drawn = each_drawn(page, scenes_of(group), ONE_OF_EACH_SHAPE, stride=2)
    faults = {where: layout_faults(page, large_text=True) for where in drawn}
    assert not any(faults.values()), report(faults)


@pytest.mark.parametrize("name", ["house rules, five", "results"])
def test_a_tablet_shows_the_seats_round_the_felt_with_every_name_and_bet_whole(page, name):
    page.set_viewport_size({"width": 1024, "height": 768})
    draw(page, scenes_of("real_seats")[name])
    seats, (felt,) = places(page, ".player"), places(page, ".felt")
    for one, opposite in zip(seats, reversed(seats), strict=True):
        assert one["left"] - felt["left"] == pytest.approx(felt["right"] - opposite["right"], abs=2)
    down_the_left = [seat["bottom"] for seat in seats[: len(seats) // 2 + 1]]
    assert down_the_left == sorted(set(down_the_left))
    cut_off = "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).length"
    assert page.locator(".player-head .who, .bet-chip, .tonight .who").evaluate_all(cut_off) == 0
    expect(page.get_by_role("region", name="Standings")).to_be_in_viewport(ratio=1)
    assert layout_faults(page) == []


def test_insure_stays_put_when_the_advice_arrives(page):
    waiting, advised = (scenes_of("real")[name] for name in ("no advice yet", "insurance"))
    assert "Working it out" in waiting.regions["advice"]
    assert "Best move" in advised.regions["advice"]
    drawn = each_drawn(page, {"before": waiting, "after": advised})
    found = [places(page, ".insurance button") for _ in drawn]
    assert all(found)
    assert found[::2] == found[1::2]


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".topbar", "width: 400px", "the page scrolls sideways"),
        (".controls", "translate: 0 40px", "out of view"),
        (".message", "translate: 0 50px", "overlap"),
        (".controls .deal", "font-size: 80px", "text spills"),
        (".dealer .total b", "translate: 300px", "text cut off"),
        (".slot:last-child", "left: 0", "index covered"),
        (".controls .deal", "height: 30px; min-height: 0", "too small"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(page, selector, style, fault):
    page.set_viewport_size({"width": 320, "height": 568})
    draw(page, scenes_of("solo")["two doubles"])
    page.locator(selector).first.evaluate("(it, style) => it.style.cssText = style", style)
    assert any(found.startswith(fault) for found in layout_faults(page))
