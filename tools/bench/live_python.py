"""Running a measurement in the site's own Python, in Chromium."""

import json
from typing import Any

from playwright.sync_api import JSHandle, Page

from tools.bench.startup import SAVED_OFFLINE
from tools.chromium import chromium, serving
from tools.paths import DIST, ROOT

_PYTHON = """async () => {
  const { whenDefined } = await import("./vendor/pyscript/core.js");
  return (await whenDefined("py")).interpreter;
}"""
_RUN = """async ([python, plain, script, given]) => {
  python.FS.mkdir("tools");
  python.FS.writeFile("tools/plain.py", plain);
  const globals = python.toPy({});
  python.runPython(script, { globals });
  // From a timer, as the page's own calls are, and so not on the stack that async code gets.
  return new Promise((done, fail) => {
    addEventListener("error", ({ error }) => fail(error));
    setTimeout(() => globals.get("main")(given, done));
  });
}"""


def python_of(page: Page) -> JSHandle:
    """The Pyodide that PyScript has started in `page`."""
    return page.evaluate_handle(_PYTHON)


def run_in_page(script: str, given: object = None) -> Any:
    """Runs `script` in a fresh page, and returns its figures.

    The script has a `main(given, done)`, which takes JSON and gives `done` the figures as JSON.
    """
    sources = [(ROOT / path).read_text(encoding="utf-8") for path in ("tools/plain.py", script)]
    with chromium() as browser, serving(DIST) as site:
        page = browser.new_page()
        page.goto(site)
        page.wait_for_selector(SAVED_OFFLINE, state="attached")
        page.evaluate("new Promise(withFeatures)")
        return json.loads(page.evaluate(_RUN, [python_of(page), *sources, json.dumps(given)]))
