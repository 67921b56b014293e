"""Checks of how the page looks as it stands."""

from tests.support import TESTS
from tools.paths import NODE_MODULES

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
SIZES = [(390, 844), (844, 390), (820, 1180), (1180, 820), (1440, 900)]

_FAULTS = (TESTS / "browser" / "layout_faults.js").read_text()
_PLACES = "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"


def places_at_each_size(player, fixed=".controls button, .felt"):
    places = []
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        faults = player.page.evaluate(_FAULTS)
        assert not faults, f"at {width}×{height}: {faults}"
        places.append(player.page.locator(fixed).evaluate_all(_PLACES))
    return places


def violations(player):
    found = player.page.evaluate("axe.run().then((report) => report.violations)")
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]
