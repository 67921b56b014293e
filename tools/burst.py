"""Twenty quick touches on the Real table's keypad while the coach is calculating.

For a test, which checks that all arrive, and the benchmark, which times them. Playwright's plain
interface waits for the page after each touch, so this uses the async one to send them on time.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from playwright.async_api import CDPSession, Page, async_playwright

from tools.chromium import ON_PATH

KEYS = [*"AA22", "10", *"344567", "8", "9", "10", "10", *"A5337"]

_NOTE_TAPS = """() => {
  window.taps = [];
  addEventListener("pointerdown", ({ timeStamp }) => {
    const working = document.querySelector(".headline").textContent.includes("Working");
    const painted = () => taps.push({ working, delay: performance.now() - timeStamp });
    requestAnimationFrame(() => setTimeout(painted));
  }, true);
}"""


class Burst(NamedTuple):
    entered: list[str]
    delays: list[float]
    """From each touch to the next paint, in milliseconds."""
    while_working: int
    zoom: float


def burst(site: str, slowdown: int, seconds_apart: float = 0.05) -> Burst:
    with ThreadPoolExecutor() as thread:  # The plain interface may own this thread's event loop.
        return thread.submit(asyncio.run, _burst(site, slowdown, seconds_apart)).result()


async def _burst(site: str, slowdown: int, seconds_apart: float) -> Burst:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=ON_PATH)
        page = await browser.new_page(**playwright.devices["iPad Pro 11"], service_workers="block")
        await page.goto(f"{site}#real-table")
        places = {key: await _middle_of(page, key) for key in KEYS}
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        # Aces against a 2 are the slowest hand to value, and each other card starts it afresh.
        for key in ("a", "a", "2", "ArrowRight"):
            await page.keyboard.press(key)
        await page.evaluate(_NOTE_TAPS)
        await asyncio.gather(
            *(_touch(devtools, places[key], at * seconds_apart) for at, key in enumerate(KEYS))
        )
        await page.get_by_role("heading", name="Best move").wait_for(timeout=120_000)
        taps = await page.evaluate("taps")
        return Burst(
            await page.locator("#other-spot .rank").all_text_contents(),
            [tap["delay"] for tap in taps],
            sum(tap["working"] for tap in taps),
            await page.evaluate("visualViewport.scale"),
        )


async def _middle_of(page: Page, key: str) -> dict[str, float]:
    box: Any = await page.get_by_role("button", name=key, exact=True).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def _touch(devtools: CDPSession, place: dict[str, float], after: float) -> None:
    await asyncio.sleep(after)
    await asyncio.gather(
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [place]}),
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}),
    )
