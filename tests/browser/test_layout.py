"""Every screen at every size: nothing out of view, nothing covered, and no control that moves."""

from functools import cache

import pytest

from tests.browser import scenes
from tests.browser.looks import ONE_OF_EACH_SHAPE, SIZES, layout_faults, places
from tests.sweeps import swept

_DRAW = """([table, regions, dialog, fragment]) => {
  document.querySelector("dialog[open]")?.close();
  document.body.className = "can-share";
  document.body.dataset.table = table;
  for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
  const hasSeats = table === "friends" || Boolean(regions.seat?.includes("places"));
  document.body.toggleAttribute("data-seats", hasSeats);
  location.hash = fragment;
  document.getElementById(dialog)?.showModal();
  scrollTo(0, 0);
}"""
_GROUPS = (
    *("solo", "solo_games", "friends", "friends_games", "real", "lesson_table"),
    *("dialogs", "study", "games", "learn", "real_seats", "real_sheets"),
    *("solo_counting", "counting", "shoe_test"),
)
_FIXED = {
    "solo": {".controls button": (), ".felt": ("notice",)},
    "solo_games": {".controls button": ("asked",), ".moves button": (), ".felt": ("notice",)},
    "friends": {".controls button": ("door",), ".felt": ("door", "sheet", "notice")},
    "friends_games": {
        ".controls button": ("door", "asked"),
        ".moves button": ("door",),
        ".felt": ("door", "sheet", "notice"),
    },
    "lesson_table": {".controls button": ("asked",), ".moves button": (), ".felt": ()},
    "solo_counting": {".controls button:not(.bet)": ("asked",), ".moves button": ()},
    "shoe_test": {".controls button:not(.bet)": ("asked",), ".moves button": (), ".felt": ()},
    "real": {".controls button": ("house rules",)},
    "real_seats": {".controls button": ("house rules",)},
    "real_sheets": {".dialog-head button": ("insurance", "surrender")},
}
"""What keeps its place in all of a table's scenes, but for those with these words in the name."""


@cache
def scenes_of(group):
    return getattr(scenes, group)()


@pytest.fixture
def page(player):
    """The built page, in which Python never starts."""
    page = player.open_without_python().page
    page.evaluate("document.fonts.ready")
    return page


def draw(page, scene):
    page.evaluate(_DRAW, list(scene))


def each_drawn(page, named_scenes, sizes=SIZES):
    """The sample is every scene at the smallest size, and at one of the others in turn.

    The first two are drawn at every size, for the rest to be compared with.
    """
    names = list(named_scenes)
    for at, (width, height) in enumerate(sizes):
        page.set_viewport_size({"width": width, "height": height})
        sample = names[:2] + names[1 + at :: len(sizes) - 1] if at else names
        for name in swept(names, sample):
            draw(page, named_scenes[name])
            yield f"{width}×{height}", name


def report(faults):
    return "\n".join(f"{size}, {name}: {found}" for (size, name), found in faults.items() if found)


@pytest.mark.parametrize("group", _GROUPS)
def test_nothing_is_out_of_view_or_covered_and_nothing_moves(page, group):
    faults, first_places = {}, {}
    for size, name in each_drawn(page, scenes_of(group)):
        faults[size, name] = layout_faults(page)
        for selector, exceptions in _FIXED.get(group, {}).items():
            if not any(words in name for words in exceptions):
                found = places(page, selector)
                assert found
                if first_places.setdefault((size, selector), found) != found:
                    faults[size, name].append(f"moved: {selector}")
    assert not any(faults.values()), report(faults)


@pytest.mark.parametrize("group", _GROUPS)
def test_text_twice_the_size_covers_nothing_and_needs_no_scrolling_sideways(page, group):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    drawn = each_drawn(page, scenes_of(group), ONE_OF_EACH_SHAPE)
    faults = {where: layout_faults(page, large_text=True) for where in drawn}
    assert not any(faults.values()), report(faults)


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
        (".moves .hit", "font-size: 80px", "text spills"),
        (".summary dd", "translate: 300px; width: max-content", "text cut off"),
        (".slot:last-child", "left: 0", "index covered"),
        (".moves .hit", "height: 30px; min-height: 0", "too small"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(page, selector, style, fault):
    page.set_viewport_size({"width": 320, "height": 568})
    draw(page, scenes_of("solo")["two doubles"])
    page.locator(selector).first.evaluate("(it, style) => it.style.cssText = style", style)
    assert any(found.startswith(fault) for found in layout_faults(page))
