"""Checks of how the page looks as it stands."""

from tests.support import TESTS
from tests.sweeps import swept
from tools.paths import NODE_MODULES

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
SIZES = [
    *((320, 568), (375, 548), (360, 570), (390, 664), (844, 340)),
    *((820, 1100), (1180, 750), (1440, 800)),
]
"""What a browser's own bars leave of common phones, tablets and laptops."""
SMALL_SIDEWAYS_PHONES = [(568, 320), (740, 280)]
EVERY_SIZE = [*SIZES, *SMALL_SIDEWAYS_PHONES, (1024, 690)]
"""The sizes for the tables where the app deals."""
ONE_OF_EACH_SHAPE = [(320, 568), (844, 340), (820, 1100), (1180, 750)]
SIZES_OF_SCENES = swept(SIZES, sample=ONE_OF_EACH_SHAPE)
SIZES_IN_PLAY = swept(SIZES, sample=[(320, 568), (1180, 750)])
"""For a page in which Python runs. The scenes show the same screens at the other sizes."""

_FAULTS = (TESTS / "browser" / "layout_faults.js").read_text()
_PLACES = "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"


def layout_faults(page, *, large_text=False):
    return page.evaluate(_FAULTS, {"largeText": large_text})


def places(page, selector):
    return page.locator(selector).evaluate_all(_PLACES)


def places_at_each_size(player, fixed=".controls, .felt"):
    found = []
    for width, height in SIZES_IN_PLAY:
        player.page.set_viewport_size({"width": width, "height": height})
        faults = layout_faults(player.page)
        assert not faults, f"at {width}×{height}: {faults}"
        found.append(places(player.page, fixed))
    return found


def violations(player):
    found = player.page.evaluate("axe.run().then((report) => report.violations)")
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]
