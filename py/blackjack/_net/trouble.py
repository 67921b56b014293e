"""What may keep a peer, or its friends, from the table."""

from enum import Enum, auto

from blackjack._net.mesh import NO_ROUTE_SECONDS, Mesh
from blackjack._net.relay_line import RelayLine
from blackjack._net.signals import PROTOCOL

NO_RELAY_SECONDS = 5.0


class Trouble(Enum):
    NO_RELAY = auto()
    RELAY_BUSY = auto()
    NO_ROUTE = auto()
    FRIEND_HAS_NO_ROUTE = auto()
    OUTDATED = auto()
    FRIEND_OUTDATED = auto()
    DISPUTED = auto()


def network_troubles(relay: RelayLine, mesh: Mesh, *, dealing: bool, led: bool) -> list[Trouble]:
    troubles = []
    if relay.is_busy:
        troubles.append(Trouble.RELAY_BUSY)
    elif relay.down_for >= NO_RELAY_SECONDS:
        troubles.append(Trouble.NO_RELAY)
    stranded = mesh.unlinked_callers(for_seconds=NO_ROUTE_SECONDS)
    if dealing and stranded:
        troubles.append(Trouble.FRIEND_HAS_NO_ROUTE)
    elif not led and any(caller.dealing for caller in stranded):
        troubles.append(Trouble.NO_ROUTE)
    if (protocol := mesh.other_version) is not None:
        troubles.append(Trouble.OUTDATED if protocol > PROTOCOL else Trouble.FRIEND_OUTDATED)
    return troubles
