"""Wires the tables to the browser. web/loader.js reports whatever goes wrong."""

import gc

from blackjack._browser.page import Page
from blackjack._browser.tables import Tables

# What the imports made lives for good, so no collection need look at it again.
gc.freeze()
gc.enable()

page = Page()
tables = Tables(page, page.reveal)
page.listen(tables.tap, tables.sync, tables.paste)
tables.start()
