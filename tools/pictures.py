"""Takes the manual's pictures, by playing the built site from fixed shuffles."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from blackjack._core.dealer.shoe import SEED_BYTES
from blackjack._play.solo_game.game import new_game
from blackjack._play.solo_game.save import SOLO
from tools.chromium import chromium, serving
from tools.paths import DIST, ROOT

_FOLDER = ROOT / "docs" / "pictures"
_PHONE, _TABLET = (390, 664), (1180, 750)
_EIGHTS_V_6 = (10690).to_bytes(SEED_BYTES, "big")
_NAMES = ("North", "East", "South", "West")


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def _wait_for(page: Page, heading: str) -> None:
    page.get_by_role("heading", name=re.compile(heading)).wait_for()


def _split(page: Page) -> None:
    _press(page, "Bet 25", "Deal", "Split")
    _wait_for(page, "Double")


def _first_hand(page: Page) -> None:
    _press(page, "Bet 25", "Deal")
    _wait_for(page, "Split")


def _lesson(page: Page) -> None:
    page.evaluate("location.hash = 'learn?lesson=soft-1'")
    page.get_by_role("button", name="Play the hands").wait_for()


def _review(page: Page) -> None:
    _press(page, "Bet 25", "Deal", "Stand")
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Replay").click()
    _wait_for(page, "cost")


def _home_game(page: Page) -> None:
    page.get_by_role("link", name="Real table").click()
    _press(page, "Players", *["Add player"] * len(_NAMES))
    for number, name in enumerate(_NAMES, start=2):
        page.get_by_label(f"Name of player {number}").fill(name)
    _press(page, "Done")
    page.keyboard.type("t5a9t" + "96768" + "6s")
    _wait_for(page, "Double")


def _plan(page: Page) -> None:
    page.evaluate("location.hash = 'plan'")
    _wait_for(page, "This plan wins")


@contextmanager
def _tab(browser: Browser, size: tuple[int, int]) -> Iterator[Page]:
    with browser.new_context(has_touch=True, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        yield page


def _take(browser: Browser, site: str, size: tuple[int, int], play: Callable[[Page], None]) -> str:
    """Plays the site at this size, and returns a picture of it as a data URL."""
    save = SOLO.write(new_game(_EIGHTS_V_6))
    with _tab(browser, size) as page:
        page.add_init_script(f"localStorage['blackjack-coach:solo'] ??= {json.dumps(save)}")
        page.goto(site)
        page.wait_for_selector("#offline-status[data-state=ready]")
        play(page)
        page.mouse.move(0, 0)
        page.wait_for_function(
            "() => [...document.querySelectorAll('.card img')].every(it => it.complete)"
        )
        return f"data:image/png;base64,{b64encode(page.screenshot()).decode()}"


def main() -> None:
    pictures = {
        "table": (_TABLET, [_split]),
        "phones": (_PHONE, [_first_hand, _lesson, _review]),
        "home-game": (_TABLET, [_home_game]),
        "plan": (_TABLET, [_plan]),
    }
    with chromium() as browser, serving(DIST) as site:
        for name, (size, screens) in pictures.items():
            images = "".join(f'<img src="{_take(browser, site, size, play)}">' for play in screens)
            with _tab(browser, size) as page:
                row = "display: inline-flex; gap: 8px; background: #fff"
                page.set_content(f'<div style="{row}">{images}</div>')
                page.locator("div").screenshot(path=_FOLDER / f"{name}.jpg", quality=82)
            print(f"Wrote docs/pictures/{name}.jpg")


if __name__ == "__main__":
    main()
