"""Starts the app in the browser. web/loader.js reports whatever goes wrong."""

import gc

from blackjack._browser.display import Display
from blackjack._browser.listener import Listener
from blackjack._browser.router import Router

# What the imports made lives for good, so no collection need look at it again.
gc.freeze()
gc.enable()

display = Display()
router = Router(display)
Listener(display, router.tap).listen(router.sync, router.paste)
router.start()
