"""That the site runs on PyScript, and that what it does around PyScript survives an upgrade."""

import json
from collections import Counter

from playwright.sync_api import expect

from tests.browser.player import Player
from tools.bench.live_python import python_of
from tools.paths import DIST

_REFUSE_DATABASES = """IDBFactory.prototype.open = (name) => {
  throw new Error(`Refused ${name}`);
}"""


def evaluate(player, source):
    """The value of the last line of `source`, which must be JSON, in the page's own Python."""
    run = "(python, source) => python.runPython(source, { globals: python.toPy({}) })"
    return json.loads(python_of(player.page).evaluate(run, source))


def test_the_pages_python_has_pyscripts_package_and_settings(player):
    source = """
        import json, pyscript, pyscript.web
        from blackjack._browser import display
        json.dumps({
            "settings": pyscript.config["name"],
            "heading": pyscript.web.page.find("h1")[0].textContent,
            "the app uses it": display.document is pyscript.document,
        })"""
    assert evaluate(player.sit_down(), source) == {
        "settings": "Blackjack Coach",
        "heading": "Blackjack Coach",
        "the app uses it": True,
    }


def test_every_module_that_pyscript_writes_out_is_shipped_compiled(player):
    source = """
        import json
        from importlib.util import find_spec
        from pathlib import Path
        names = [f"pyscript.{path.stem}" for path in Path("pyscript").glob("[!_]*.py")]
        json.dumps({name: find_spec(name).origin for name in ["pyscript", *names]})"""
    origins = evaluate(player.sit_down(), source)
    assert "pyscript.ffi" in origins
    assert set(origins.values()) == {"compiled"}


def test_a_line_on_stderr_is_no_fault(player):
    evaluate(player.sit_down(), "import sys; print('a warning', file=sys.stderr); 'null'")
    expect(player.wait_for_frame().page.get_by_role("alertdialog")).to_be_hidden()


def test_pyscript_opens_no_real_database_and_the_game_does(player):
    player.sit_down()
    databases = player.page.evaluate("indexedDB.databases()")
    assert [database["name"] for database in databases] == ["blackjack-coach"]


def test_pyscript_starts_where_no_database_can_be_opened(player):
    player.page.add_init_script(_REFUSE_DATABASES)
    expect(player.sit_down().button("Deal")).to_be_enabled()


def test_pyscript_still_needs_its_database_hidden_for_that(device, site):
    """When this fails after an upgrade, delete `hideDatabases` from web/pyscript.js."""
    script = (DIST / "web" / "pyscript.js").read_text(encoding="utf-8")
    unpatched = script.replace("= hideDatabases()", "= () => {}")
    assert unpatched != script
    visitor = Player(device.new_tab(), site)
    visitor.page.route(
        "**/web/pyscript.js",
        lambda route: route.fulfill(body=unpatched, content_type="text/javascript"),
    )
    visitor.page.add_init_script(_REFUSE_DATABASES)
    # Its package cache is named after the interpreter's folder, and nothing catches the refusal.
    with visitor.page.expect_event("pageerror", lambda error: f"{site}web@" in error.message):
        visitor.page.goto(site, wait_until="commit")
    expect(visitor.table).to_contain_text("couldn’t be loaded")


def test_python_starts_from_the_downloads_that_the_progress_bar_counts(player, device, site):
    sizes = json.loads(player.sit_down().page.locator("#downloads").text_content())
    requests = Counter(device.requests)
    del sizes["features.bin"]  # It comes once the table is up.
    assert len(sizes) > 1
    assert {path: requests[site + path] for path in sizes} == dict.fromkeys(sizes, 1)
