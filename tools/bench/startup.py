"""The time and the bytes that it takes to reach a playable table, beside two baselines.

They are a blank PyScript page, and the latest release on its own server.
"""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from playwright.sync_api import Browser, BrowserContext
from websockets import Request, Response

from relay.site import file_response
from tools.bench.playing import follow_the_coach
from tools.chromium import ON_PATH, chromium, serving
from tools.paths import DIST, PYODIDE, PYSCRIPT
from tools.relay_process import RelayProcess
from tools.releases import LATEST, built_site

TARGET_RATIO = 0.50
TARGET_BYTES_RATIO = 0.80
VISITS = 11

# Not async, for the reason given in index.html.
_BLANK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" async="false" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.id = "ready"
</script>
"""
_BLANK_READY = "#ready"
TABLE_READY = "body:not(.loading) [data-intent=deal]:not([aria-disabled])"
SAVED_OFFLINE = "#offline-status[data-state=ready]"

# The page notes the moment itself, so Playwright's own delays count for neither side.
NOTE_WHEN = """
window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => document.querySelector(%r) && resolve(performance.now()))
    .observe(document, { subtree: true, childList: true, attributes: true });
});
"""
_BYTES_UNTIL_READY = """async () => {
  const ready = await readyAt;
  return ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .filter(({ responseEnd }) => responseEnd <= ready)
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}"""


def _visit(profile: BrowserContext, url: str, ready: str) -> float:
    with profile.new_page() as page:
        page.add_init_script(NOTE_WHEN % ready)
        page.wait_for_timeout(1000)  # Opening a window keeps the browser busy for a moment.
        page.goto(url)
        page.wait_for_selector(ready, state="attached", timeout=60_000)
        return float(page.evaluate("readyAt")) / 1000


def _first_visit(browser: Browser, url: str, ready: str) -> float:
    with browser.new_context() as profile:
        return _visit(profile, url, ready)


def _play_a_little(profile: BrowserContext, url: str) -> None:
    """Plays three rounds, since Chromium keeps Python's machine code only after some use."""
    with profile.new_page() as page:
        page.goto(url)
        follow_the_coach(page, rounds=3)


def _megabytes_to_first_hand(browser: Browser, url: str) -> float:
    """All that has arrived by the time that a hand can be dealt."""
    with browser.new_context() as profile:
        page = profile.new_page()
        page.add_init_script(NOTE_WHEN % TABLE_READY)
        page.goto(url)
        return float(page.evaluate(_BYTES_UNTIL_READY)) / 10**6


def _megabytes_sent(browser: Browser, url: str, done: str) -> float:
    sizes = []

    def counted(folder: Path, request: Request, public_url: str | None) -> Response:
        response = file_response(folder, request, public_url)
        sizes.append(len(response.body))
        return response

    with patch("relay.server.file_response", counted), browser.new_context() as profile:
        page = profile.new_page()
        page.goto(url)
        page.wait_for_selector(done, state="attached", timeout=120_000)
    return sum(sizes) / 10**6


def _ratio_in_turns(name: str, blank: Callable[[], float], table: Callable[[], float]) -> float:
    visits = [(blank(), table()) for _ in range(VISITS)]
    theirs, ours = (median(seconds) for seconds in zip(*visits, strict=True))
    print(f"  {name:12} blank {theirs:.2f} s    table {ours:.2f} s    ratio {ours / theirs:.2f}")
    return float(ours / theirs)


@contextmanager
def _blank_site() -> Iterator[str]:
    with TemporaryDirectory() as temporary:
        stock = Path(temporary)
        shutil.copytree(PYODIDE, stock / "pyodide")
        shutil.copytree(PYSCRIPT / "dist", stock / "pyscript")
        (stock / "index.html").write_text(_BLANK_PAGE)
        with serving(stock) as url:
            yield url


@contextmanager
def _site_without_brotli() -> Iterator[str]:
    """The site as a browser gets it over plain HTTP, or from a host that has only gzip."""
    with TemporaryDirectory() as temporary:
        shutil.copytree(
            DIST, site := Path(temporary, "site"), ignore=shutil.ignore_patterns("*.br")
        )
        with serving(site) as url:
            yield url


def _release_server() -> RelayProcess:
    site = built_site(LATEST)
    return RelayProcess(
        "--host=127.0.0.1",
        site=site,
        stun="stun:127.0.0.1:9",  # No room is opened, and the release would name a public one.
        env={**os.environ, "PYTHONPATH": str(site.parent)},
        program=(sys.executable, "-P", "-m", "relay"),  # Without -P, it would find today's.
    )


def _measure_bytes(browser: Browser, blank: str) -> bool:
    print("\nBytes that the built-in server sends", flush=True)
    with _release_server() as release, serving(DIST) as site, _site_without_brotli() as gzipped:
        before = _megabytes_to_first_hand(browser, release.url)
        first_hand = [_megabytes_to_first_hand(browser, url) for url in (site, gzipped)]
        stock = _megabytes_sent(browser, blank, _BLANK_READY)
        whole = [_megabytes_sent(browser, url, SAVED_OFFLINE) for url in (site, gzipped)]
    for name, baseline, theirs, (brotli, gzip) in (
        ("first hand", LATEST, before, first_hand),
        ("whole site", "blank", stock, whole),
    ):
        print(
            f"  {name:12} {baseline:7} {theirs:.2f} MB    Brotli {brotli:.2f} MB, ratio "
            f"{brotli / theirs:.2f}    gzip only {gzip:.2f} MB, ratio {gzip / theirs:.2f}"
        )
    print(f"  Target: first hand {TARGET_BYTES_RATIO:.2f} with Brotli, whole site 1.00 with either")
    return first_hand[0] <= TARGET_BYTES_RATIO * before and max(whole) <= stock


def _measure_times(browser: Browser, blank: str) -> bool:
    print(f"\nStart-up beside a blank PyScript page, median of {VISITS} in turns", flush=True)
    with TemporaryDirectory() as folder:
        # On disk, as a player's is.
        profile = browser.browser_type.launch_persistent_context(folder, executable_path=ON_PATH)
        with serving(DIST) as table:
            _visit(profile, blank, _BLANK_READY)
            _visit(profile, table, SAVED_OFFLINE)
            first = _ratio_in_turns(
                "first visit",
                lambda: _first_visit(browser, blank, _BLANK_READY),
                lambda: _first_visit(browser, table, TABLE_READY),
            )
        # The table's server has stopped. The blank page needs its own, but has a warm cache.
        returning = (
            partial(_visit, profile, blank, _BLANK_READY),
            partial(_visit, profile, table, TABLE_READY),
        )
        second = _ratio_in_turns("second visit", *returning)
        _play_a_little(profile, table)
        later = _ratio_in_turns("later visits", *returning)
        profile.close()
    print(f"  Target: each ratio at most {TARGET_RATIO:.2f}")
    return max(first, second, later) <= TARGET_RATIO


def measure() -> bool:
    with chromium() as browser, _blank_site() as blank:
        return all([_measure_bytes(browser, blank), _measure_times(browser, blank)])
