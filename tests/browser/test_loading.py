import pytest
from playwright.sync_api import expect

from tests.browser.devices import borrowed
from tests.browser.looks import AXE, violations
from tests.browser.player import Player
from tests.support import SOFT_18_V_9
from tests.sweeps import swept
from tools.bench.live_python import python_of

_DROPPED = swept(
    ["*.wasm", "*.asm.js", "pyodide.js", "toml-*", "error-*", "loader.js", "status.js", "*.css"],
    # One that is fetched, and one that has a check of its own.
    sample=["*.wasm", "*.css"],
)


@pytest.fixture
def visitor(device, site):
    """A player whose page is allowed to log errors."""
    return Player(device.new_tab(), site)


def test_the_table_and_the_guide_show_while_python_loads(player):
    page, held = player.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.add_init_script(path=AXE)
    page.goto(player.site)
    expect(player.table).to_contain_text("BLACKJACK PAYS 3 TO 2")
    expect(player.button("Bet 25")).to_be_disabled()
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    assert violations(player) == []

    page.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("heading", name="Your four moves")).to_be_visible()
    (download,) = held
    download.continue_()
    player.wait_for_table()
    page.keyboard.press("n")
    page.get_by_role("link", name="← Back").click()
    expect(player.coach).to_contain_text("Tap Deal")
    expect(page).to_have_url(player.site)
    expect(player.button("Deal")).to_be_enabled()


@pytest.mark.parametrize(
    "pattern",
    swept(
        [
            "*.wasm",
            "python.bin",
            "main.py",
            "core.js",
            "pyscript.toml",
            "loader.js",
            "downloads.js",
            "interpreter.js",
            "idiom*",
        ],
        # One that is imported, and one that a script tag names.
        sample=["core.js", "loader.js"],
    ),
)
def test_a_failed_download_says_so_and_can_be_retried(visitor, pattern):
    def mend_the_host(route):
        visitor.page.unroute(f"**/{pattern}")
        route.continue_()

    visitor.page.route(f"**/{pattern}", lambda route: route.fulfill(status=404))
    visitor.page.goto(visitor.site, wait_until="commit")
    expect(visitor.table).to_contain_text("couldn’t be loaded")
    expect(visitor.button("Deal")).to_be_disabled()
    # Not before the reload: the old page may still ask for the file, and start by itself.
    visitor.page.route(visitor.site, mend_the_host)
    visitor.press("Try again")
    expect(visitor.wait_for_table().button("Deal")).to_be_enabled()


@pytest.mark.parametrize(
    ("pattern", "fragment"),
    [
        *((name, "") for name in _DROPPED),
        ("study.js", "#review"),
        ("features.bin", "#review"),
    ],
)
def test_one_dropped_download_is_retried_without_a_tap(visitor, pattern, fragment):
    dropped = []
    visitor.page.route(f"**/{pattern}", lambda route: dropped.append(route.abort()), times=1)
    visitor.page.goto(visitor.site + fragment, wait_until="commit")
    expect(visitor.page.locator("body:not(.loading)")).to_be_visible()
    expect(visitor.page.locator("#loading")).to_be_hidden()
    expect(visitor.page.get_by_role("alertdialog")).to_be_hidden()
    assert len(dropped) == 1
    assert "blackjack-coach:load-retries" not in visitor.page.evaluate("({...sessionStorage})")


def test_with_the_network_gone_the_page_stays_and_says_so(visitor, context):
    def lose_the_network(route):
        context.set_offline(True)
        route.abort()

    visitor.page.route("**/*.wasm", lose_the_network)
    visitor.page.goto(visitor.site, wait_until="commit")
    expect(visitor.table).to_contain_text("couldn’t be loaded")


def test_it_says_so_also_when_the_scripts_that_report_failures_are_lost(visitor):
    for lost in ("*.wasm", "status.js", "loader.js"):
        visitor.page.route(f"**/{lost}", lambda route: route.abort())
    visitor.page.goto(visitor.site, wait_until="commit")
    expect(visitor.table).to_contain_text("couldn’t be loaded")


# Errors with no file or with an extension's, and a fetch and a script that the policy refuses.
_OTHER_SCRIPTS_FAIL = """async () => {
  setTimeout(() => window.ethereum.selectedAddress);
  Promise.reject("no wallet");
  Promise.reject(Object.assign(new Error(), { stack: "at chrome-extension://abc/web/page.js" }));
  dispatchEvent(new ErrorEvent("error", { message: "Script error.", filename: location.href }));
  fetch("chrome-extension://abc/settings.json");
  const script = Object.assign(document.createElement("script"), { src: "data:," });
  await new Promise((resolve) => (document.head.appendChild(script).onerror = resolve));
  await new Promise((resolve) => setTimeout(resolve, 100));
}"""


def test_errors_of_extensions_and_of_the_browser_are_not_the_games(browser, site):
    with borrowed(browser, site) as device:
        visitor, held = Player(device.new_tab(), site), []
        visitor.page.route("**/*.wasm", lambda route: held.append(route))
        visitor.page.goto(site)
        visitor.page.evaluate(_OTHER_SCRIPTS_FAIL)
        assert not visitor.page.evaluate("pageStatus.hasFailed()")
        (download,) = held
        download.continue_()
        visitor.wait_for_table().page.evaluate(_OTHER_SCRIPTS_FAIL)
        assert "no wallet" in visitor.errors
        expect(visitor.page.get_by_role("alertdialog")).to_be_hidden()


@pytest.mark.parametrize("pattern", swept(["*.wasm", "python.bin", "main.py"], ["python.bin"]))
def test_a_damaged_download_says_so(visitor, pattern):
    visitor.page.route(f"**/{pattern}", lambda route: route.fulfill(body="<p>Sign in to Wi-Fi"))
    visitor.page.goto(visitor.site, wait_until="commit")
    expect(visitor.table).to_contain_text("couldn’t be loaded")


def test_an_old_browser_is_told_what_to_use(visitor):
    visitor.page.add_init_script("delete WebAssembly.Tag")
    visitor.page.goto(visitor.site)
    expect(visitor.table).to_contain_text("Safari 16.4 or later")


def test_a_host_that_knows_no_type_for_wasm_will_do(visitor):
    def as_plain_bytes(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    visitor.page.route("**/*.wasm", as_plain_bytes)
    expect(visitor.sit_down().button("Deal")).to_be_enabled()


def test_an_unexpected_error_offers_a_way_on(visitor):
    visitor.page.add_init_script(path=AXE)
    page = visitor.sit_down(SOFT_18_V_9).page
    page.evaluate("""() => {
      const { morph } = Idiomorph;
      Idiomorph.morph = () => { Idiomorph.morph = morph; throw new Error("planted fault") };
    }""")
    visitor.press("Deal")
    expect(page.get_by_role("alertdialog")).to_contain_text("planted fault")
    assert violations(visitor) == []
    visitor.press("Carry on").expect_advice("Hit").press("Stand")
    expect(visitor.bankroll).to_have_text("1,010")


@pytest.mark.parametrize("script", ["", "delete window.scheduler"], ids=["chromium", "safari"])
def test_an_error_in_a_slice_of_work_is_reported_too(visitor, script):
    visitor.page.add_init_script(script)
    python_of(visitor.sit_down().page).evaluate("""(python) => {
      python.runPython(`
        from blackjack._browser.ports import BrowserClock
        BrowserClock().call_later(0, lambda: 1 / 0)`);
    }""")
    expect(visitor.page.get_by_role("alertdialog")).to_contain_text("ZeroDivisionError")


def test_the_tab_survives_the_memory_sampler_that_chromium_runs_for_some_users(context, site):
    # In a process of its own, as the sampler would outlast the tab.
    player = Player(context.new_page(), site)
    player.page.goto(player.site)
    context.new_cdp_session(player.page).send("Memory.startSampling", {"samplingInterval": 20_000})
    player.wait_for_table().press("Deal")
    expect(player.page.locator("#table-speech")).to_contain_text("You have")
    assert player.errors == []


def test_the_policy_stops_injected_script(visitor):
    visitor.page.goto(visitor.site)
    visitor.page.evaluate("""() => document.body.append(
      Object.assign(document.createElement("script"), { text: "window.injected = true" }))""")
    assert visitor.page.evaluate("window.injected") is None
