"""How much the server grows for clients that read nothing, on loopback."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from tools.relay_process import RelayProcess
from tools.stalled_clients import await_answer, join_room, ping_until_dropped, start_download

DOWNLOADS = 40
PING_MEGABYTES = 100
MOST_GROWTH_MEGABYTES = 60

_LARGEST_FILE = "/vendor/pyodide/pyodide.asm.wasm"


def _download(encoding: str, port: int, clients: ExitStack) -> None:
    started = [start_download(port, _LARGEST_FILE, encoding) for _ in range(DOWNLOADS)]
    for client in started:
        await_answer(clients.enter_context(client))


def _ping(port: int, clients: ExitStack) -> None:
    ping_until_dropped(clients.enter_context(join_room(port)), PING_MEGABYTES * 10**6)


def _growth(name: str, stall: Callable[[int, ExitStack], None]) -> float:
    with RelayProcess("--host", "127.0.0.1") as relay, ExitStack() as clients:
        idle = relay.megabytes()
        stall(relay.port, clients)
        time.sleep(1)  # For it to take in all that was sent.
        growth = relay.megabytes() - idle
    print(f"  {name:42} {growth:4.0f} MB more than the {idle:.0f} MB when idle", flush=True)
    return growth


def measure() -> bool:
    print("\nThe server's memory, with clients that read nothing", flush=True)
    most = max(
        _growth(f"{DOWNLOADS} downloads without gzip", partial(_download, "identity")),
        _growth(f"{DOWNLOADS} downloads with gzip", partial(_download, "gzip")),
        _growth(f"a socket that sends {PING_MEGABYTES} MB of pings", _ping),
    )
    print(f"  Target: each under {MOST_GROWTH_MEGABYTES} MB more")
    return most < MOST_GROWTH_MEGABYTES
