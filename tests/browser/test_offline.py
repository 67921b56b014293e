"""Installing, updating and failing to, with the real service worker."""

import os
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from relay.site import file_response
from tests.browser.player import Player
from tools.build.offline import write_service_worker
from tools.chromium import serving

# Of the page, a style sheet and the Python, which build each is from.
_BUILDS = """async () => [
  document.title,
  await (await fetch("web/styles/all.css")).text(),
  await (await fetch("main.py")).text(),
].map((text) => text.includes("second build") ? 2 : 1)"""


class Traffic:
    """The files that the server sends, and one that it cuts off half-way."""

    def __init__(self):
        self.sent, self.cut = [], None


@pytest.fixture
def traffic(monkeypatch):
    traffic = Traffic()

    def respond(folder, request):
        response, name = file_response(folder, request), Path(request.path).name
        if response.status_code == 200:
            traffic.sent.append("index.html" if request.path.endswith("/") else name)
        if name == traffic.cut:
            response.body = response.body[: len(response.body) // 2]
        return response

    monkeypatch.setattr("relay.server.file_response", respond)
    return traffic


def publish_second_build(site):
    changes = {
        "index.html": lambda text: text.replace("</title>", ", second build</title>"),
        "web/styles/all.css": lambda text: f"{text}/* second build */",
        "main.py": lambda text: f"{text}# second build",
    }
    for name, change in changes.items():
        (site / name).write_text(change((site / name).read_text()))
    write_service_worker(site)
    for name in (*changes, "service-worker.js"):  # The server's dates are in whole seconds.
        os.utime(site / name, (time.time() + 2,) * 2)


def in_mid_hand(browser, site):
    player = Player(browser.new_page(), site).sit_down().expect_offline_status("Ready offline")
    return player.press("Bet 25").open_real_table().press("A", "7", "9")


def reopened(browser, site, builds):
    player = Player(browser.new_page(), f"{site}#real-table").sit_down().expect_advice("Hit")
    assert player.page.evaluate(_BUILDS) == builds
    return player


def come_online(player):
    player.page.evaluate("dispatchEvent(new Event('online'))")


def test_an_update_waits_for_a_reload_and_fetches_only_what_changed(host, start_tablet, traffic):
    with serving(host) as address, start_tablet() as browser:
        site = f"{address}blackjack/"
        player = in_mid_hand(browser, site)
        foreign = ["another app", f"blackjack-coach {site}beta/ 1"]
        player.page.evaluate("(names) => Promise.all(names.map((n) => caches.open(n)))", foreign)
        player.page.evaluate("window.untouched = true")
        browser.new_cdp_session(player.page).send("Network.clearBrowserCache")
        publish_second_build(host / "blackjack")
        traffic.sent.clear()
        come_online(player)
        player.expect_offline_status("Update ready").press("2", "Undo")
        assert player.page.evaluate("untouched")
        assert set(traffic.sent) == {"service-worker.js", "index.html", "all.css", "main.py"}

        # A new tab gets the new version, while the first plays on with all of the old one.
        reopened(browser, site, [2, 2, 2]).expect_offline_status("Ready offline").page.close()
        assert player.page.evaluate(_BUILDS) == [1, 1, 1]

        player.press("✓ Update ready", "Reload")
        expect(player.page).to_have_title("Blackjack Coach, second build")
        player.expect_advice("Hit").expect_offline_status("Ready offline")
        assert player.page.evaluate(_BUILDS) == [2, 2, 2]
        names = player.page.evaluate("caches.keys()")
        assert (names[:2], len(names)) == (foreign, 3)
    with start_tablet() as browser:
        reopened(browser, site, [2, 2, 2]).page.get_by_role("link", name="Solo table").click()
        expect(browser.pages[-1].get_by_role("button", name="Bet 25", pressed=True)).to_be_visible()


def test_an_update_cut_off_half_way_leaves_the_old_version_whole(host, start_tablet, traffic):
    with serving(host) as address:
        site = f"{address}blackjack/"
        with start_tablet() as browser:
            player = in_mid_hand(browser, site)
            caches = player.page.evaluate("caches.keys()")
            publish_second_build(host / "blackjack")
            traffic.cut = "main.py"
            ending = player.page.evaluate("""async () => {
              const { installing } = await (await navigator.serviceWorker.ready).update();
              await new Promise((resolve) => installing.addEventListener("statechange", resolve));
              return installing.state;
            }""")
            assert (ending, player.page.evaluate("caches.keys()")) == ("redundant", caches)
        with start_tablet() as browser:
            player = reopened(browser, site, [1, 1, 1]).expect_offline_status("Ready offline")
            traffic.cut = None
            come_online(player)
            player.expect_offline_status("Update ready")
    with start_tablet() as browser:
        reopened(browser, site, [2, 2, 2])


def test_the_status_is_true_to_the_cache(host, start_tablet, traffic):
    traffic.cut = "512.png"
    with serving(host) as address, start_tablet() as browser:
        player = Player(browser.new_page(), f"{address}blackjack/").sit_down()
        player.expect_offline_status("Not saved offline")
        traffic.cut = None
        come_online(player)
        player.expect_offline_status("Ready offline")
        devtools = browser.new_cdp_session(player.page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

        # Some apps empty every cache of their origin.
        player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        devtools.send("Network.clearBrowserCache")
        traffic.cut = "512.png"
        player.reload().expect_offline_status("Not saved offline")
        traffic.cut = None
        come_online(player)
        player.expect_offline_status("Ready offline")


def test_over_plain_http_all_else_works_and_the_page_says_why(site, start_tablet):
    with start_tablet(arguments=["--host-resolver-rules=MAP kitchen.test 127.0.0.1"]) as browser:
        player = Player(browser.new_page(), site.replace("127.0.0.1", "kitchen.test")).sit_down()
        player.press("Deal").open_real_table().press("A", "7", "9").reload().expect_advice("Hit")
        player.press("Offline needs HTTPS")
        expect(player.page.get_by_role("dialog")).to_contain_text("came over plain HTTP")
        assert player.errors == []
