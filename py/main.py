"""Wires the tables to the browser. web/loader.js reports whatever goes wrong."""

import gc

from blackjack._browser.listener import Listener
from blackjack._browser.page import Page
from blackjack._browser.tables import Tables

# What the imports made lives for good, so no collection need look at it again.
gc.freeze()
gc.enable()

page = Page()
tables = Tables(page)
Listener(page, tables.tap).listen(tables.sync, tables.paste)
tables.start()
