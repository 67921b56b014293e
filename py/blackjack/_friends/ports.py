"""What the friends' table needs from a browser, beyond what every table does."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack._friends.protocol.ports import Network, NetworkEvent, Signer
from blackjack._play.controller import TablePorts


class FriendsPorts(NamedTuple):
    table: TablePorts
    signer: Signer
    network: Callable[[Callable[[NetworkEvent], None]], Network]
    """Makes a network of its own for each listener."""
    random_hex: Callable[[int], str]
    """So many bytes."""
    site: str
    """The page's address, without its fragment."""
    go_to: Callable[[str], None]
    """Changes the fragment, leaving nothing for the Back button to return to."""
    qr_rows: Callable[[str], tuple[str, ...]]
