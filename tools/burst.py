"""Quick touches on an emulated tablet while the coach is calculating.

For a test, which checks that all arrive, and the benchmark, which times them. Playwright's plain
interface waits for the page after each touch, so this uses the async one to send them on time.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Coroutine, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from playwright.async_api import CDPSession, Page, async_playwright

from tools.chromium import ON_PATH

KEYS = [*"AA22", "10", *"344567", "8", "9", "10", "10", *"A5337"]
_SEVEN_SEATS = (
    "10 8 A 5 2 9 10 6 8 A 6 3 9 2 6 "
    "Stand Split 3 Double 9 10 Stand Split 5 7 Double 8 4 3 5 Stand Stand 10 "
    "10 4 "
)
"""The deal, the players' turns and the dealer's."""
DEALERS_CARDS = ["6", "10", "4"]
_LOOK_SECONDS = 0.8
_CHIPS = ["Bet 25", "Bet 50", "Bet 100", "Bet 10"] * 5

# The clock starts with the event that acts, and stops after the frame that follows it.
_NOTE_TAPS = """(kind) => {
  window.taps = [];
  addEventListener(kind, ({ timeStamp }) => {
    const working = document.querySelector(".coach").textContent.includes("Working");
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => taps.push([performance.now() - timeStamp, working]);
    requestAnimationFrame(() => port2.postMessage(null));
  }, true);
}"""


class Tap(NamedTuple):
    delay: float
    """To the next paint, in milliseconds."""
    working: bool


class Burst(NamedTuple):
    taps: list[Tap]
    entered: list[str]
    zoom: float


def burst(site: str, slowdown: int, seconds_apart: float = 0.05) -> Burst:
    """Touches the Real table's keypad quickly, and returns what came of it."""

    async def touch() -> Burst:
        async with _tablet(f"{site}#real-table", slowdown, "pointerdown") as (page, devtools):
            # Aces against a 2 are the slowest hand to value, and each other card starts it afresh.
            for key in ("a", "a", "2", "ArrowRight"):
                await page.keyboard.press(key)
            await _touch_each(page, devtools, KEYS, seconds_apart)
            await page.get_by_role("heading", name="Best move").wait_for(timeout=120_000)
            return await _outcome(page)

    return _run(touch())


def seats_burst(site: str, slowdown: int, seconds_apart: float, saves: Mapping[str, str]) -> Burst:
    """Touches in two whole hands at seven seats. What was `entered` is the dealer's last hand."""

    async def touch() -> Burst:
        opened = _tablet(f"{site}#real-table", slowdown, "pointerdown", saves)
        async with opened as (page, devtools):
            await _touch_each(page, devtools, (_SEVEN_SEATS * 2).split(), seconds_apart)
            return await _outcome(page, "#dealer-spot")

    return _run(touch())


def chips_burst(site: str, slowdown: int, seconds_apart: float) -> Burst:
    """Touches the solo table's chips quickly: at rest, and again while the next hand is valued."""

    async def touch() -> Burst:
        async with _tablet(site, slowdown, "click") as (page, devtools):
            await _touch_each(page, devtools, _CHIPS, seconds_apart)
            await page.keyboard.press("e")
            await _touch_each(page, devtools, _CHIPS, seconds_apart)
            return await _outcome(page)

    return _run(touch())


def _run(touching: Coroutine[None, None, Burst]) -> Burst:
    with ThreadPoolExecutor() as thread:  # The plain interface may own this thread's event loop.
        return thread.submit(asyncio.run, touching).result()


@asynccontextmanager
async def _tablet(
    url: str, slowdown: int, event: str, saves: Mapping[str, str] | None = None
) -> AsyncIterator[tuple[Page, CDPSession]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=ON_PATH)
        page = await browser.new_page(**playwright.devices["iPad Pro 11"], service_workers="block")
        if saves:
            stored = {f"blackjack-coach:{key}": text for key, text in saves.items()}
            await page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        await page.goto(url)
        await page.locator("body:not(.loading)").wait_for()
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await page.evaluate(_NOTE_TAPS, event)
        yield page, devtools


async def _touch_each(
    page: Page, devtools: CDPSession, buttons: Iterable[str], seconds_apart: float
) -> None:
    async def touch(place: dict[str, float], after: float) -> None:
        await asyncio.sleep(after)
        start, end = {"type": "touchStart", "touchPoints": [place]}, {"type": "touchEnd"}
        await asyncio.gather(
            devtools.send("Input.dispatchTouchEvent", start),
            devtools.send("Input.dispatchTouchEvent", {**end, "touchPoints": []}),
        )

    names = list(buttons)
    middles = {name: await _middle_of(page, name) for name in set(names)}
    # Stand for the next player takes a look first, or it would be a double tap.
    gaps = (_LOOK_SECONDS if a == b == "Stand" else seconds_apart for a, b in pairwise(names))
    times = accumulate(gaps, initial=0.0)
    await asyncio.gather(*map(touch, (middles[name] for name in names), times))
    for _ in range(2):  # Until the last touch is painted, the page still shows the one before it.
        await page.evaluate("() => new Promise(requestAnimationFrame)")


async def _middle_of(page: Page, name: str) -> dict[str, float]:
    box: Any = await page.get_by_role("button", name=name, exact=True).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


async def _outcome(page: Page, spot: str = "#other-spot") -> Burst:
    return Burst(
        [Tap(*tap) for tap in await page.evaluate("taps")],
        await page.locator(f"{spot} .rank").all_text_contents(),
        await page.evaluate("visualViewport.scale"),
    )
