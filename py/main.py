"""Starts the app in the browser. web/loader.js reports whatever goes wrong."""

import gc

from blackjack._browser.listener import Listener
from blackjack._browser.page import Page
from blackjack._browser.router import Router

# What the imports made lives for good, so no collection need look at it again.
gc.freeze()
gc.enable()

page = Page()
router = Router(page)
Listener(page, router.tap).listen(router.sync, router.paste)
router.start()
