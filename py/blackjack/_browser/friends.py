"""The friends' table in a real browser, on top of web/friends.js."""

import json
import secrets
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from blackjack._app.addresses import Place, place_of
from blackjack._app.friends.ports import Device
from blackjack._app.friends.screen import FriendsScreen
from blackjack._app.friends.table import Friends
from blackjack._app.ports import Archive, Storage
from blackjack._app.screen import Screen
from blackjack._browser.clock import BrowserClock
from blackjack._browser.page import Page, Regions
from blackjack._net.ports import Happening, Network, NetworkEvent
from blackjack._views.friends.page import regions


def open_friends(
    kit: Any,
    page: Page,
    storage: Storage,
    archive: Archive,
    show: Callable[[Screen, Regions], None],
) -> Friends:
    """`kit` is that module, whose network and signer have the ports' own method names."""

    def network(listener: Callable[[NetworkEvent], None]) -> Network:
        def report(kind: str, link: str, text: str) -> None:
            listener(NetworkEvent(Happening(kind), link, text))

        made: Network = kit.makeNetwork(create_proxy(report))
        return made

    def show_screen(screen: FriendsScreen) -> None:
        page.call_back(is_awaited=bool(screen.seen and screen.seen.waits_for_me))
        show(screen.own, lambda: regions(screen))

    device = Device(
        storage=storage,
        archive=archive,
        clock=BrowserClock(),
        signer=kit.signer,
        network=network,
        random_hex=secrets.token_hex,
        site=js.location.origin + js.location.pathname,
        go_to=_go_to,
        qr_rows=lambda text: tuple(json.loads(kit.qrRows(text))),
        panels_cover_advice=page.panels_cover_advice,
    )
    return Friends(device, show_screen)


def _go_to(fragment: str) -> None:
    """Unless the player has gone on to another screen, as while their last round is dealt."""
    if place_of(js.location.hash) in (Place.ROOM, Place.NEW_ROOM):
        js.location.replace(fragment)
