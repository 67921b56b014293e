"""Drawing the scenes in a page where Python never starts."""

from functools import cache

from tests.browser import scenes
from tests.browser.looks import SIZES
from tests.sweeps import swept

_DRAW = """([table, regions, dialog, fragment]) => {
  document.querySelector("dialog[open]")?.close();
  document.body.className = "can-share";
  document.body.dataset.table = table;
  document.getElementById("notices").innerHTML = "";
  for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
  const hasSeats = table === "friends" || Boolean(regions.seat?.includes("places"));
  document.body.toggleAttribute("data-seats", hasSeats);
  location.hash = fragment;
  document.getElementById(dialog)?.showModal();
  scrollTo(0, 0);
}"""
GROUPS = (
    *("solo", "solo_games", "friends", "friends_games", "real", "lesson_table"),
    "daily_table",
    *("dialogs", "study", "games", "learn", "real_seats", "real_sheets"),
    *("solo_counting", "counting", "shoe_test", "real_results", "asking", "circles"),
    "casino_conditions",
)


@cache
def scenes_of(group):
    return getattr(scenes, group)()


def draw(page, scene):
    page.evaluate(_DRAW, list(scene))


def each_drawn(page, named_scenes, sizes=SIZES, stride=1):
    """The sample is every scene at the smallest size, and at one of the others in turn.

    The first two are drawn at every size, for the rest to be compared with. With a `stride` of 2,
    the sample has every second scene.
    """
    names = list(named_scenes)
    for at, (width, height) in enumerate(sizes):
        page.set_viewport_size({"width": width, "height": height})
        sample = names[:2] + names[1 + at :: len(sizes) - 1] if at else names
        for name in swept(names, sample[::stride]):
            draw(page, named_scenes[name])
            yield f"{width}×{height}", name


def report(faults):
    return "\n".join(f"{size}, {name}: {found}" for (size, name), found in faults.items() if found)
