"""Review and its neighbours in a real browser, on top of web/study.js."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from blackjack._app.saves import Saves
from blackjack._app.screen import Situation
from blackjack._app.study.section import Device
from blackjack._app.study.study import Study
from blackjack._browser.clock import BrowserClock
from blackjack._browser.other_tabs import OtherTabs
from blackjack._browser.page import Regions
from blackjack._browser.storage import IndexedDatabase
from blackjack._views.study.page import regions


def open_study(
    kit: Any,
    saves: Saves,
    tabs: OtherTabs,
    show: Callable[[Regions], None],
    look_up: Callable[[bool], Situation],
    is_seated: Callable[[], bool],
) -> Study:
    """`kit` is that module."""
    device = Device(
        storage=saves,
        database=IndexedDatabase(),
        clock=BrowserClock(),
        random=Random(),
        site=js.location.origin + js.location.pathname,
        rename_address=lambda fragment: js.history.replaceState(None, "", fragment),
        save_file=lambda name, media_type, parts: kit.saveFile(name, media_type, to_js(parts)),
        restart=tabs.restart_all,
        look_up=look_up,
        ask_other_tabs=tabs.ask_about_seats,
        is_with_friends=lambda: is_seated() or tabs.have_a_seat,
    )
    study = Study(device, lambda screen: show(partial(regions, screen)))

    def open_file(size: int, read: Any) -> None:
        study.data.open_file(size, lambda done: read(create_once_callable(done)))

    kit.onFileChosen(create_proxy(open_file))
    return study
