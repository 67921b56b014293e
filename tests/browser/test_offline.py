"""Installing, updating and failing to, with the real service worker."""

import os
import time
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from relay.site import file_response, response
from tests.browser.player import Player
from tests.servers import nginx, nginx_recipe
from tools.build.offline import write_service_worker
from tools.chromium import serving
from tools.relay_process import free_port

# Of the page, a style sheet and the Python, which build each is from.
_BUILDS = """async () => [
  document.title,
  await (await fetch("web/styles/all.css")).text(),
  await (await fetch("main.py")).text(),
].map((text) => text.includes("second build") ? 2 : 1)"""


class Traffic:
    """The files that the server sends, one that it cuts off half-way, and what answers for it."""

    def __init__(self):
        self.sent, self.cut, self.impostor = [], None, None


@pytest.fixture
def traffic(monkeypatch):
    traffic = Traffic()

    def respond(folder, request, public_url):
        if traffic.impostor:
            return traffic.impostor(request)
        answer, name = file_response(folder, request, public_url), Path(request.path).name
        if answer.status_code == 200:
            traffic.sent.append("index.html" if request.path.endswith("/") else name)
        if name == traffic.cut:
            answer.body = answer.body[: len(answer.body) // 2]
        return answer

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
        reopened(browser, site, [2, 2, 2]).page.get_by_role("link", name="Play", exact=True).click()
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


def test_a_download_cut_off_half_way_is_retried(browser, host, traffic):
    traffic.cut = "pyodide.asm.wasm"
    with serving(host) as address, browser.new_context(service_workers="block") as context:
        player = Player(context.new_page(), f"{address}blackjack/")
        with player.page.expect_event("requestfailed", lambda request: ".wasm" in request.url):
            player.page.goto(player.site, wait_until="commit")
        traffic.cut = None
        expect(player.wait_for_table().button("Deal")).to_be_enabled()


def test_over_plain_http_all_else_works_and_the_page_says_why(site, start_tablet):
    with start_tablet(arguments=["--host-resolver-rules=MAP kitchen.test 127.0.0.1"]) as browser:
        player = Player(browser.new_page(), site.replace("127.0.0.1", "kitchen.test")).sit_down()
        player.press("Deal").open_real_table().press("A", "7", "9").reload().expect_advice("Hit")
        player.press("Offline needs HTTPS")
        expect(player.page.get_by_role("dialog")).to_contain_text("came over plain HTTP")
        assert player.errors == []


def page_titled(title, status=HTTPStatus.OK):
    return response(status, f"<title>{title}</title>".encode(), "text/html")


def not_found(request):
    return page_titled("Other", HTTPStatus.OK if request.path[-1] == "/" else HTTPStatus.NOT_FOUND)


def one_page_for_every_path(_request):
    return page_titled("Other")


def redirect_to_sign_in(request):
    is_there = request.path == "/sign-in"
    return page_titled("Other") if is_there else response(HTTPStatus.FOUND, Location="/sign-in")


def title_on_opening(page, site):
    page.goto(site, wait_until="domcontentloaded")
    return page.title()


def expect_other_program(page, site):
    """On a busy machine, the worker may give up waiting for the answer."""
    assert any(title_on_opening(page, site) == "Other" for _ in range(10))


def test_on_localhost_the_port_is_left_to_another_program(host, start_tablet, traffic):
    with serving(host) as address, start_tablet() as browser:
        page, site = browser.new_page(), f"{address}blackjack/"
        Player(page, site).sit_down().expect_offline_status("Ready offline")
        page.evaluate("localStorage.save = 'kept'; caches.open('another app')")
        for traffic.impostor in (one_page_for_every_path, redirect_to_sign_in):
            expect_other_program(page, site)
            assert "Other" in page.evaluate("async () => (await fetch('main.py')).text()")

        traffic.impostor = lambda _: page_titled("Other", HTTPStatus.BAD_GATEWAY)
        Player(page, site).sit_down().expect_offline_status("Ready offline")

        traffic.impostor = not_found
        expect_other_program(page, site)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert page.evaluate("caches.keys()") == ["another app"]
        assert page.evaluate("localStorage.save") == "kept"


def test_elsewhere_no_answer_from_the_network_takes_the_offline_copy(
    host, start_tablet, traffic, tmp_path
):
    port = free_port()
    site = f"https://kitchen.test:{port}/blackjack/"
    trusting = ["--host-resolver-rules=MAP kitchen.test 127.0.0.1", "--ignore-certificate-errors"]
    with serving(host) as address, start_tablet(arguments=trusting) as browser:
        page = browser.new_page()
        with nginx(tmp_path, nginx_recipe(tmp_path, port, [urlsplit(address).port] * 2), port):
            Player(page, site).sit_down().expect_offline_status("Ready offline")
            for traffic.impostor in (one_page_for_every_path, redirect_to_sign_in, not_found):
                assert title_on_opening(page, site) == "Blackjack Coach"
        Player(page, site).sit_down().expect_offline_status("Ready offline")
