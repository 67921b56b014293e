"""Keeps a link to every other peer in the room, made through the relay and remade when it dies."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from blackjack._friends.protocol.door import Doorkeeper
from blackjack._friends.protocol.link import FROM_ANYONE, FROM_THE_HOST, Link
from blackjack._friends.protocol.messages import Message, decode, encode
from blackjack._friends.protocol.ports import Network, NetworkEvent, NetworkEventKind
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.signals import OtherVersion, RelayCodec, RelayKind, RelayMessage
from blackjack._friends.protocol.tokens import Key
from blackjack._friends.protocol.trouble import Trouble

EAGER_HELLO_SECONDS = 2.0
IDLE_HELLO_SECONDS = 10.0
TRYING_SECONDS = 7.0
"""How long after its last relay message a peer still counts as trying to connect."""
NO_ROUTE_SECONDS = 8.0
OTHER_VERSION_SECONDS = 25.0

_MOST_LINKS = 16
_MOST_RELAY_PEERS = 64


@dataclass(slots=True)
class RelayPeer:
    """Another page's session, as it has been heard through the relay."""

    trying_since: float
    heard_at: float
    number: int
    hosting: bool


class Mesh:
    def __init__(
        self, network: Network, relay: RelayConnection, codec: RelayCodec, token: Callable[[], str]
    ) -> None:
        self._network, self._relay, self._codec, self._token = network, relay, codec, token
        self._session = token()
        self._links: dict[str, Link] = {}
        self._relay_peers: dict[tuple[Key, str], RelayPeer] = {}
        self._relayed = 0
        self._now = self._next_hello = 0.0
        self._other_version, self._other_version_at = OtherVersion(False), float("-inf")
        self._doorkeeper = Doorkeeper()
        self.host: Key | None = None
        self.links_opened = 0

    def pass_time(self, now: float, *, eager: bool) -> None:
        self._now = now
        # With no relay to remake it through, a silent link is kept: its peer may only be asleep.
        dead = [name for name, link in self._links.items() if link.is_dead(now)]
        self._drop(dead if self._relay.is_up else [])
        if eager or not all(link.is_open for link in self._links.values()):
            self._next_hello = min(self._next_hello, now + EAGER_HELLO_SECONDS)
        if not self._relay.is_up:
            self._next_hello = now
        elif now >= self._next_hello:
            self._next_hello = now + IDLE_HELLO_SECONDS
            self._send_relayed(RelayKind.HELLO)

    def send(self, message: Message, to: Key | None = None) -> None:
        """Sends to one peer, or to all if `to` is None."""
        text = ""
        for name, link in self._links.items():
            if link.is_open and to in (None, link.key):
                text = text or encode(message)
                self._network.send(name, link.numbered(text))

    @property
    def has_visitors(self) -> bool:
        return self._doorkeeper.has_visitors

    def tell_visitors(self, game: str) -> None:
        """Gives the room's game to those at the door who lack it."""
        for session in self._doorkeeper.sessions_to_tell(game, self._now):
            self._send_relayed(RelayKind.GAME, session, text=game)

    def close(self) -> None:
        self._drop(list(self._links))
        self._network.close_relay()

    def _unlinked_peers(self, *, for_seconds: float = 0) -> list[RelayPeer]:
        """The peers that are heard through the relay, but have had no link for this long."""
        linked = {link.key for link in self._links.values() if link.is_open}
        return [
            peer
            for (key, _), peer in self._relay_peers.items()
            if key not in linked and self._now - peer.heard_at < TRYING_SECONDS
            if self._now - peer.trying_since >= for_seconds
        ]

    @property
    def host_is_connecting(self) -> bool:
        """Whether a host is heard through the relay, though there is no link to it."""
        return any(peer.hosting for peer in self._unlinked_peers())

    def troubles(self, *, hosting: bool, following: bool) -> Iterator[Trouble]:
        if self._relay.trouble:
            yield self._relay.trouble
        stranded = self._unlinked_peers(for_seconds=NO_ROUTE_SECONDS)
        if hosting and stranded:
            yield Trouble.FRIEND_HAS_NO_ROUTE
        elif not following and any(peer.hosting for peer in stranded):
            yield Trouble.NO_ROUTE
        if self._now - self._other_version_at < OTHER_VERSION_SECONDS:
            yield self._other_version.trouble

    def handle(self, event: NetworkEvent) -> tuple[Key, Message] | None:
        link = self._links.get(event.link)
        match event.kind:
            case NetworkEventKind.RELAY_CLOSED:
                self._relay.closed(event.text)
            case NetworkEventKind.RELAY_SAID if said := self._relay.receive(event.text):
                self._receive_relayed(said)
            case NetworkEventKind.LINK_SIGNAL if link:
                first = link.offering and not link.has_signalled
                link.has_signalled = True
                kind = RelayKind.OFFER if first else RelayKind.MORE
                self._send_relayed(kind, link.session, link.name, event.text)
            case NetworkEventKind.LINK_OPENED if link:
                older = (n for n, one in self._links.items() if one.is_open and one.key == link.key)
                self._drop([name for name in older if name != event.link])
                link.is_open, link.heard_at = True, self._now
                self.links_opened += 1
            case NetworkEventKind.LINK_CLOSED if link:
                self._drop([event.link])
            case NetworkEventKind.LINK_SAID if link and link.is_open:
                limits = FROM_THE_HOST if link.key == self.host else FROM_ANYONE
                text = link.admit(event.text, limits, self._now)
                if text and (message := decode(text)):
                    return link.key, message
        return None

    def _receive_relayed(self, text: str) -> None:
        message = self._codec.decode(text, self._matters)
        if isinstance(message, OtherVersion):
            if self._now - self._other_version_at >= OTHER_VERSION_SECONDS:
                self._next_hello = self._now  # The other peer must find out too.
            self._other_version, self._other_version_at = message, self._now
        elif message and message.kind is RelayKind.KNOCK:
            self._doorkeeper.hear(message.session, self._now)
        elif message:
            self._note(message)
            self._answer(message)

    def _matters(self, message: RelayMessage) -> bool:
        if message.kind in (RelayKind.KNOCK, RelayKind.GAME):
            is_for_me = message.kind is RelayKind.KNOCK and self.host == self._codec.key
            return is_for_me and self._doorkeeper.listens_to(message.session, self._now)
        peer = self._relay_peers.get((message.key, message.session))
        if message.key == self._codec.key or (peer and message.number <= peer.number):
            return False
        is_linked = any(link.is_open for link in self._links_to(message).values())
        is_needless = is_linked and message.kind is RelayKind.HELLO
        return message.to in ("", self._session) and not is_needless

    def _note(self, message: RelayMessage) -> None:
        sender, now = (message.key, message.session), self._now
        old = self._relay_peers.pop(sender, None)
        since = old.trying_since if old and now - old.heard_at <= TRYING_SECONDS else now
        self._relay_peers[sender] = RelayPeer(since, now, message.number, message.dealing)
        if len(self._relay_peers) > _MOST_RELAY_PEERS:
            del self._relay_peers[next(iter(self._relay_peers))]

    def _answer(self, message: RelayMessage) -> None:
        """Answers a relay message by greeting its sender, opening a link or passing on a signal.

        Of any two peers, the one with the lower key makes the offer.
        """
        links, i_offer = self._links_to(message), self._codec.key < message.key
        match message.kind:
            case RelayKind.HELLO if i_offer and not links:
                self._open(Link(self._token(), message.key, message.session, True, self._now))
            case RelayKind.HELLO if not message.to:
                self._send_relayed(RelayKind.HELLO, message.session)
            case RelayKind.OFFER if not i_offer:
                self._drop(list(links))
                self._open(Link(message.link, message.key, message.session, False, self._now))
        for name, link in self._links_to(message).items():
            if message.kind is not RelayKind.HELLO and link.name == message.link:
                link.was_signalled = True
                self._network.signal(name, message.text)

    def _links_to(self, message: RelayMessage) -> dict[str, Link]:
        sender = (message.key, message.session)
        return {name: one for name, one in self._links.items() if (one.key, one.session) == sender}

    def _open(self, link: Link) -> None:
        if len(self._links) < _MOST_LINKS:
            self._links[name := self._token()] = link
            self._network.open_link(name, link.offering, self._relay.ice_servers)

    def _drop(self, names: Iterable[str]) -> None:
        for name in names:
            link = self._links.pop(name)
            self._network.close_link(name)
            if link.is_open:
                self._next_hello = self._now
                if peer := self._relay_peers.get((link.key, link.session)):
                    peer.trying_since, peer.heard_at = self._now, self._now - TRYING_SECONDS

    def _send_relayed(self, kind: RelayKind, to: str = "", link: str = "", text: str = "") -> None:
        self._relayed += 1
        key, hosting = self._codec.key, self.host == self._codec.key
        message = RelayMessage(kind, key, self._session, self._relayed, hosting, to, link, text)
        self._relay.send(self._codec.encode(message))
