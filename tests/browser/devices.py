"""Browser contexts that are wiped and lent again, because Python starts sooner in a used one."""

from collections import defaultdict
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error

# While it is held, every tab in this process shares its machine code.
_HOLD_PYTHON = """async () => {
  window.python = await WebAssembly.compileStreaming(fetch("vendor/pyodide/pyodide.asm.wasm"));
}"""

_FORGET_SAVES = """() => new Promise((done) => {
  localStorage.clear();
  const deleting = indexedDB.deleteDatabase("blackjack-coach");
  deleting.onsuccess = deleting.onerror = deleting.onblocked = () => done();
})"""

_spare = defaultdict(list)


class Device:
    def __init__(self, browser, site, **options):
        # A service worker would answer the requests that tests hold back or spoil.
        self.context = browser.new_context(service_workers="block", **options)
        self.requests, self.has_crashed = [], False
        self._keeper = self.context.new_page()
        self._keeper.on("crash", lambda _: setattr(self, "has_crashed", True))
        self._keeper.goto(f"{site}notices.txt")
        self._keeper.evaluate(_HOLD_PYTHON)
        self._devtools = self.context.new_cdp_session(self._keeper)
        self.context.on("request", lambda request: self.requests.append(request.url))

    def new_tab(self, size=(1440, 900)):
        """In the keeper's process, whereas `context.new_page` starts another."""
        with self._keeper.expect_popup() as popup:
            self._keeper.evaluate("open().opener = null")
        page = popup.value
        page.set_viewport_size({"width": size[0], "height": size[1]})
        # Drawing each frame of a card's slide takes longer than the game's own work.
        page.emulate_media(reduced_motion="reduce")
        return page

    def close_tabs(self):
        for page in self.context.pages:
            if page is not self._keeper:
                # A closing tab can run on and save, but one that has gone to another page can't.
                with suppress(Error):
                    page.goto("about:blank", timeout=5000)
                page.close()

    def wipe(self):
        self.context.set_offline(False)
        self.context.clear_permissions()
        for origin in {"{}://{}".format(*urlsplit(url)) for url in self.requests}:
            everything = {"origin": origin, "storageTypes": "all"}
            self._devtools.send("Storage.clearDataForOrigin", everything)
        # A tab's last writes can arrive after that. These follow them in the same process.
        self._keeper.evaluate(_FORGET_SAVES)
        self.requests.clear()


@contextmanager
def borrowed(browser, site, **options):
    """A device with no tabs and nothing stored. Put scripts and routes on tabs, not on it.

    Never use `page.clock`: it belongs to the whole device, and would outlast the test.
    """
    spare = _spare[browser, *options.items()]
    device = spare.pop() if spare else Device(browser, site, **options)
    device.wipe()
    try:
        yield device
    finally:
        device.close_tabs()
        if not device.has_crashed:
            spare.append(device)
