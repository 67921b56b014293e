"""What may keep a peer, or its friends, from the table."""

from enum import StrEnum

from blackjack._friends.protocol.mesh import NO_ROUTE_SECONDS, Mesh
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.signals import PROTOCOL

NO_RELAY_SECONDS = 5.0


class Trouble(StrEnum):
    NO_RELAY = "NO_RELAY"
    RELAY_BUSY = "RELAY_BUSY"
    NO_ROUTE = "NO_ROUTE"
    FRIEND_HAS_NO_ROUTE = "FRIEND_HAS_NO_ROUTE"
    OUTDATED = "OUTDATED"
    FRIEND_OUTDATED = "FRIEND_OUTDATED"
    DISPUTED = "DISPUTED"


def network_troubles(
    relay: RelayConnection, mesh: Mesh, *, dealing: bool, led: bool
) -> list[Trouble]:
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
