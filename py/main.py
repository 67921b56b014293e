"""Wires the solo table to the browser. web/loader.js reports whatever goes wrong."""

import gc

from blackjack._app.solo import Solo
from blackjack._browser.clock import BrowserClock
from blackjack._browser.page import Page
from blackjack._browser.storage import IndexedArchive, LocalStorage

# What the imports made lives for good, so no collection need look at it again.
gc.freeze()
gc.enable()

page = Page()
solo = Solo(LocalStorage(), IndexedArchive(), BrowserClock(), page.show, page.panels_cover_advice)
page.listen(solo.tap, solo.sync)
solo.start()
page.reveal()
page.fetch_card_faces()
