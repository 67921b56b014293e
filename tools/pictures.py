"""Takes the manual's pictures, by playing the built site. Solo games have a fixed shuffle."""

import json
import re
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from playwright.sync_api import Browser, Page
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from blackjack._core.dealer.shoe import SEED_BYTES
from blackjack._play.solo_game.game import new_game
from blackjack._play.solo_game.save import SOLO
from tools.chromium import UNHURRIED, chromium, serving
from tools.paths import DIST, ROOT

_FOLDER = ROOT / "docs" / "pictures"
_PHONE, _TABLET = (390, 664), (1180, 750)
_EIGHTS_V_6 = (10690).to_bytes(SEED_BYTES, "big")
_NAMES = ("North", "East", "South", "West")
_LIVE = ":enabled:not([aria-disabled=true])"
_GRANT_STORAGE = "navigator.storage.persist = async () => true"
"""Without this, a notice says that the browser may delete the player's progress."""


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def _wait_for(page: Page, heading: str) -> None:
    page.get_by_role("heading", name=re.compile(heading)).first.wait_for()


def _open(page: Page, address: str, heading: str) -> None:
    page.evaluate("address => location.hash = address", address)
    _wait_for(page, heading)


def _split(page: Page) -> None:
    _press(page, "Bet 25", "Deal", "Split")
    _wait_for(page, "Double")


def _first_hand(page: Page) -> None:
    _press(page, "Bet 25", "Deal")
    _wait_for(page, "Split")


def _lesson(page: Page) -> None:
    page.evaluate("location.hash = 'learn?lesson=soft-1'")
    page.get_by_role("button", name="Play the hands").wait_for()


def _course(page: Page) -> None:
    page.evaluate("location.hash = 'learn'")
    page.locator("[data-intent=next-step]").wait_for()


def _trip(page: Page) -> None:
    _open(page, "trip", "Bring")


def _chart(page: Page) -> None:
    _open(page, "chart", "The best move for every hand")


def _calculator(page: Page) -> None:
    _open(page, "calculator?hand=A-7&up=9", "Hit")


def _games(page: Page) -> None:
    _open(page, "games", "Shoe 3:2")


def _game_sheet(page: Page) -> None:
    _games(page)
    page.get_by_role("link", name="Rules of Shoe 3:2").click()
    _wait_for(page, "Shuffle and bets")


def _review(page: Page) -> None:
    """Stands on every hand, so that there are mistakes to show."""
    deal, stand = (page.get_by_role("button", name=name, exact=True) for name in ("Deal", "Stand"))
    _press(page, "Bet 25")
    for _ in range(25):
        deal.click()
        page.wait_for_function("() => new Promise(requestAnimationFrame)")
        deal.or_(stand).and_(page.locator(_LIVE)).wait_for()
        if stand.and_(page.locator(_LIVE)).count():
            stand.click()
    _open(page, "review", "Where it came from")
    page.get_by_text("Still grading").wait_for(state="hidden")


def _replay(page: Page) -> None:
    _press(page, "Bet 25", "Deal", "Stand")
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Replay").click()
    _wait_for(page, "cost")


def _real_hand(page: Page) -> None:
    page.get_by_role("link", name="Real table").click()
    page.get_by_role("button", name="Next hand").wait_for()
    page.keyboard.type("a79")
    _wait_for(page, "Hit")


def _correction(page: Page) -> None:
    _real_hand(page)
    page.get_by_role("group", name="Me", exact=True).locator(".rank").last.click()
    page.get_by_role("button", name="Correct").wait_for()


def _home_game(page: Page) -> None:
    page.get_by_role("link", name="Real table").click()
    _press(page, "Players", *["Add player"] * len(_NAMES))
    for number, name in enumerate(_NAMES, start=2):
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_label("Chips").check()
    for name, bet in zip(_NAMES, ("25", "5", "10", "50"), strict=True):
        page.get_by_label(f"{name}’s bet").fill(bet)
    _press(page, "Done")
    page.keyboard.type("ttttt" + "97t87" + "8sssss" + "t")  # A first hand fills the standings.
    page.keyboard.type("t5a9t" + "96768" + "6s")
    _wait_for(page, "Double")


def _plan(page: Page) -> None:
    _open(page, "plan", "This plan wins")


def _friends(guests: list[Page], host: Page) -> None:
    host.get_by_role("link", name="Play with friends").click()
    link = host.get_by_label("Invite link").input_value()
    host.get_by_label("Your name").fill(_NAMES[0])
    _press(host, "Change", "Close", "Players")
    host.get_by_label("Clocks").uncheck()
    _press(host, "Close")
    for guest, name in zip(guests, _NAMES[1:], strict=False):
        guest.goto(link)
        guest.locator("#message").get_by_text("House game").first.wait_for()
        guest.get_by_label("Your name").fill(name)
        _press(guest, "Sit down")
        host.get_by_role("group", name=name, exact=True).wait_for()
    for player in (*guests, host):
        _press(player, "Deal me in")
    host.locator(".dealer .card").nth(1).wait_for()
    with suppress(PlaywrightTimeoutError):  # The deal is random, and a blackjack gets no advice.
        _wait_for(host, "Best move")


@contextmanager
def _tab(browser: Browser, size: tuple[int, int]) -> Iterator[Page]:
    with browser.new_context(has_touch=True, reduced_motion="reduce") as context:
        context.set_default_timeout(90_000)
        context.add_init_script(_GRANT_STORAGE)
        context.add_init_script(UNHURRIED)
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


def _write(browser: Browser, name: str, screenshots: list[str]) -> None:
    """Writes the screenshots side by side, as one picture."""
    images = "".join(f'<img src="{url}">' for url in screenshots)
    with _tab(browser, _TABLET) as page:
        row = "display: inline-flex; gap: 8px; background: #fff"
        page.set_content(f'<div style="{row}">{images}</div>')
        page.locator("div").screenshot(path=_FOLDER / f"{name}.jpg", quality=75)
    print(f"Wrote docs/pictures/{name}.jpg")


def main(names: list[str]) -> None:
    """Takes the pictures that are named, or else all of them."""
    with (
        chromium() as browser,
        serving(DIST) as site,
        _tab(browser, _PHONE) as one_guest,
        _tab(browser, _PHONE) as other_guest,
    ):
        friends = partial(_friends, [one_guest, other_guest])
        pictures: dict[str, tuple[tuple[int, int], list[Callable[[Page], None]]]] = {
            "uses": (_PHONE, [_first_hand, friends, _home_game]),
            "table": (_TABLET, [_split]),
            "phones": (_PHONE, [_lesson, _trip, _replay]),
            "learn": (_PHONE, [_course, _chart, _calculator]),
            "review": (_TABLET, [_review]),
            "games": (_PHONE, [_games, _game_sheet]),
            "plan": (_TABLET, [_plan]),
            "real-table": (_PHONE, [_real_hand, _correction]),
            "home-game": (_TABLET, [_home_game]),
            "friends": (_TABLET, [friends]),
        }
        for name in names or pictures:
            size, screens = pictures[name]
            _write(browser, name, [_take(browser, site, size, play) for play in screens])


if __name__ == "__main__":
    main(sys.argv[1:])
