"""What a tap reads and writes with many past nights, and the memory that a restore takes."""

import re
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from tools.bench.history import LONG, SHORT, played_rounds, restore, restore_in
from tools.chromium import ON_PATH, serving
from tools.histories import backup_of
from tools.long_night import saves_after
from tools.paths import DIST

PAST_NIGHTS = 200
MEMORY_RATIO = 1.5

_TAPS = ("10", "6", "7", "Stand", "10", "Next hand") * 3
_COUNT_TRAFFIC = """() => {
  window.traffic = { calls: 0, characters: 0 };
  const note = (...values) => {
    traffic.calls += 1;
    traffic.characters += JSON.stringify(values).length;
  };
  for (const name of ["getItem", "setItem", "removeItem"]) {
    const real = Storage.prototype[name];
    Storage.prototype[name] = function (...given) {
      const answer = real.apply(this, given);
      note(given, answer);
      return answer;
    };
  }
  const [keys, ask] = [Object.keys, askDatabase];
  Object.keys = (of) => (of === localStorage && note(keys(of)), keys(of));
  askDatabase = (kind, fields, done) =>
    ask(kind, fields, (answer) => (note(fields, answer), done(answer)));
}"""


@contextmanager
def _new_profile(folder: Path) -> Iterator[BrowserContext]:
    with sync_playwright() as playwright, TemporaryDirectory(dir=folder) as profile:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=ON_PATH, reduced_motion="reduce") as context:
            context.set_default_timeout(600_000)
            yield context


def _traffic_of_taps(profile: BrowserContext, site: str) -> tuple[float, float]:
    """The calls to either storage, and the characters that they carry, for each tap."""
    page = profile.new_page()
    page.goto(f"{site}#real-table")
    page.get_by_role("button", name="Next hand").wait_for()
    page.wait_for_timeout(2000)
    page.evaluate(_COUNT_TRAFFIC)
    for name in _TAPS:
        page.get_by_role("button", name=name, exact=True).click()
        page.wait_for_timeout(250)
    traffic = page.evaluate("traffic")
    return traffic["calls"] / len(_TAPS), traffic["characters"] / len(_TAPS)


def past_nights() -> bool:
    print(f"\nA tap at the Real table, with no past nights and with {PAST_NIGHTS}", flush=True)
    night, found = saves_after(40)["night"], []
    with TemporaryDirectory() as name, serving(DIST) as site:
        for nights in (0, PAST_NIGHTS):
            saves = {f"past-night:{1_700_000_000 + 86_400 * day}": night for day in range(nights)}
            (backup := Path(name, "backup.jsonl")).write_text(backup_of([], 0, 1, 0, **saves))
            with _new_profile(Path(name)) as profile:
                restore(profile, site, backup)
                found.append(_traffic_of_taps(profile, site))
            print(f"  {nights:3} nights: {found[-1][0]:.1f} calls, {found[-1][1]:,.0f} characters")
    print("  Target: no more of either")
    return all(many <= none for none, many in zip(*found, strict=True))


@contextmanager
def _peak_megabytes(profile: BrowserContext) -> Iterator[Counter[str]]:
    """Samples the resident memory of the browser's processes, as Linux gives it."""
    assert profile.browser
    devtools, peaks, is_over = (
        profile.browser.new_browser_cdp_session(),
        Counter[str](),
        threading.Event(),
    )
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]

    def sample() -> None:
        while not is_over.wait(0.05):
            sizes = [(one["type"], _megabytes(one["id"])) for one in processes]
            page = max(size for kind, size in sizes if kind == "renderer")
            peaks["page"] = max(peaks["page"], page)
            peaks["browser"] = max(peaks["browser"], sum(size for _, size in sizes))

    threading.Thread(target=sample).start()
    try:
        yield peaks
    finally:
        is_over.set()


def _megabytes(process: int) -> int:
    with suppress(OSError):
        if found := re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text()):
            return int(found[1]) // 1000
    return 0


def restoring() -> bool:
    print(f"\nPeak memory while restoring {SHORT:,} rounds, and {LONG:,}", flush=True)
    played, found = played_rounds(), []
    with TemporaryDirectory() as name, serving(DIST) as site:
        for rounds in (SHORT, LONG):
            backup = Path(name, "backup.jsonl")
            backup.write_text(backup_of(played, rounds, 100, time.time()))
            with _new_profile(Path(name)) as profile:
                (page := profile.new_page()).goto(f"{site}#data")
                page.get_by_text("This browser holds").wait_for()
                with _peak_megabytes(profile) as peaks:
                    seconds = restore_in(page, backup)
            found.append(peaks)
            print(
                f"  {rounds:6,} rounds: page {peaks['page']} MB, "
                f"whole browser {peaks['browser']} MB, {seconds:.0f} s",
                flush=True,
            )
    ratios = [found[1][part] / found[0][part] for part in ("page", "browser")]
    print(f"  Ratios {ratios[0]:.2f} and {ratios[1]:.2f}. Target: each at most {MEMORY_RATIO}")
    return max(ratios) <= MEMORY_RATIO
