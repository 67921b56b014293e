"""The page's memory after a long game, beside that after a short one."""

from playwright.sync_api import Page

from tools.bench.live_python import python_of
from tools.bench.playing import follow_the_coach
from tools.chromium import chromium, serving
from tools.paths import DIST

SHORT, LONG = 500, 5_000
TARGET_RATIO = 1.1

# Only the waits between cards are cut: every round is still dealt, advised, saved and graded.
_HURRY = """
const wait = setTimeout;
window.setTimeout = (callback, delay) => wait(callback, delay < 1000 ? 0 : delay);
"""
# A Python buffer is a view into the whole of WebAssembly's memory.
_BYTES_AND_OBJECTS = """(python) => {
  const view = python.runPython("bytes(1)").getBuffer();
  const bytes = view.data.buffer.byteLength;
  view.release();
  return [bytes, python.runPython("import gc; len(gc.get_objects())")];
}"""
_ROUNDS_STORED = "() => new Promise((done) => askDatabase('Size', ['rounds'], done))"


def _megabytes(page: Page) -> float:
    """The memory that the page holds. WebAssembly's never shrinks, so it counts at its peak."""
    page.wait_for_timeout(10_000)  # For the last rounds to be graded.
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    python, objects = python_of(page).evaluate(_BYTES_AND_OBJECTS)
    script, document = heap["usedSize"] + heap["backingStorageSize"], heap["embedderHeapUsedSize"]
    parts = {"Python": python, "JavaScript": script, "document": document}
    listed = "   ".join(f"{name} {size / 10**6:.1f} MB" for name, size in parts.items())
    rounds = page.evaluate(_ROUNDS_STORED)
    print(f"  {rounds:5,} rounds: {listed}   {objects:,} Python objects", flush=True)
    return float(sum(parts.values()) / 10**6)


def measure() -> bool:
    print("\nMemory at the solo table, following the coach", flush=True)
    with chromium() as browser, serving(DIST) as site:
        page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        page.add_init_script(_HURRY)
        page.goto(site)
        follow_the_coach(page, SHORT)
        short = _megabytes(page)
        follow_the_coach(page, LONG - SHORT)
        long = _megabytes(page)
    print(f"  {short:.1f} MB, then {long:.1f} MB: ratio {long / short:.2f}")
    print(f"  Target: at most {TARGET_RATIO}")
    return long / short <= TARGET_RATIO
