"""A link to every other peer in the room, made through the relay and remade when it dies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from blackjack._friends.protocol.link import FROM_ANYONE, FROM_THE_DEALER, Link
from blackjack._friends.protocol.messages import Message, decode, encode
from blackjack._friends.protocol.ports import Network, NetworkEvent, NetworkEventKind
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.signals import Call, CallKind, OtherVersion, Seal
from blackjack._friends.protocol.tokens import Key

EAGER_HELLO_SECONDS = 2.0
IDLE_HELLO_SECONDS = 10.0
CALLING_SECONDS = 7.0
"""How long after its last call a peer still counts as trying."""
NO_ROUTE_SECONDS = 8.0
OTHER_VERSION_SECONDS = 25.0

_MOST_LINKS = 16
_MOST_CALLERS = 64


@dataclass(slots=True)
class Caller:
    """A session that has been heard through the relay."""

    trying_since: float
    heard_at: float
    number: int = 0
    dealing: bool = False


class Mesh:
    def __init__(
        self, network: Network, relay: RelayConnection, seal: Seal, token: Callable[[], str]
    ) -> None:
        self._network, self._relay, self._seal, self._token = network, relay, seal, token
        self._session = token()
        self._links: dict[str, Link] = {}
        self._callers: dict[tuple[Key, str], Caller] = {}
        self._calls_made = 0
        self._now = self._next_hello = 0.0
        self._other_version: tuple[int, float] | None = None
        self.leader: Key | None = None
        self.openings = 0
        """How many links have opened so far."""

    def pass_time(self, now: float, *, eager: bool) -> None:
        self._now = now
        # With no relay to replace it through, a silent link is worth keeping: it may only sleep.
        dead = [name for name, link in self._links.items() if link.is_dead(now)]
        self._drop(dead if self._relay.is_up else [])
        if eager or not all(link.is_open for link in self._links.values()):
            self._next_hello = min(self._next_hello, now + EAGER_HELLO_SECONDS)
        if not self._relay.is_up:
            self._next_hello = now
        elif now >= self._next_hello:
            self._next_hello = now + IDLE_HELLO_SECONDS
            self._call(CallKind.HELLO)

    def send(self, message: Message, to: Key | None = None) -> None:
        """To everyone, unless `to` says otherwise."""
        text = ""
        for name, link in self._links.items():
            if link.is_open and to in (None, link.key):
                text = text or encode(message)
                self._network.send(name, link.numbered(text))

    def close(self) -> None:
        self._drop(list(self._links))
        self._network.close_relay()

    def unlinked_callers(self, *, for_seconds: float = 0) -> list[Caller]:
        """Those who are there, as the relay shows, but have had no link for at least so long."""
        linked = {link.key for link in self._links.values() if link.is_open}
        return [
            caller
            for (key, _), caller in self._callers.items()
            if key not in linked and self._now - caller.heard_at < CALLING_SECONDS
            if self._now - caller.trying_since >= for_seconds
        ]

    @property
    def dealer_is_calling(self) -> bool:
        """A dealer is there, though no link to it is."""
        return any(caller.dealing for caller in self.unlinked_callers())

    @property
    def other_version(self) -> int | None:
        """The protocol of a peer that has called lately, and can't be talked to."""
        protocol, heard_at = self._other_version or (None, 0.0)
        return protocol if self._now - heard_at < OTHER_VERSION_SECONDS else None

    def handle(self, event: NetworkEvent) -> tuple[Key, Message] | None:
        """A message with its sender, if the event brought one."""
        link = self._links.get(event.link)
        match event.kind:
            case NetworkEventKind.RELAY_CLOSED:
                self._relay.closed(event.text)
            case NetworkEventKind.RELAY_SAID if said := self._relay.receive(event.text):
                self._take_call(said)
            case NetworkEventKind.LINK_SIGNAL if link:
                first = link.offering and not link.has_signalled
                link.has_signalled = True
                self._call(
                    CallKind.OFFER if first else CallKind.MORE, link.session, link.name, event.text
                )
            case NetworkEventKind.LINK_OPENED if link:
                self._drop([n for n, other in self._links.items() if _is_replaced(other, link)])
                link.is_open, link.heard_at = True, self._now
                self.openings += 1
            case NetworkEventKind.LINK_CLOSED if link:
                self._drop([event.link])
            case NetworkEventKind.LINK_SAID if link and link.is_open:
                limits = FROM_THE_DEALER if link.key == self.leader else FROM_ANYONE
                text = link.admit(event.text, limits, self._now)
                if text and (message := decode(text)):
                    return link.key, message
        return None

    def _take_call(self, text: str) -> None:
        sealed = self._seal.open(text)
        if isinstance(sealed, OtherVersion):
            if self.other_version is None:
                self._next_hello = self._now  # So that it finds out too.
            self._other_version = (sealed.protocol, self._now)
        elif sealed and self._matters(sealed.call) and self._seal.is_signed(sealed):
            self._note(sealed.call)
            self._answer(sealed.call)

    def _matters(self, call: Call) -> bool:
        caller = self._callers.get((call.key, call.session))
        if call.key == self._seal.key or (caller and call.number <= caller.number):
            return False
        if call.kind is CallKind.HELLO and any(
            link.is_open for link in self._links_to(call).values()
        ):
            return False
        return call.to in ("", self._session)

    def _note(self, call: Call) -> None:
        caller = self._callers.pop((call.key, call.session), None) or Caller(self._now, self._now)
        if self._now - caller.heard_at > CALLING_SECONDS:
            caller.trying_since = self._now
        caller.heard_at, caller.number, caller.dealing = self._now, call.number, call.dealing
        self._callers[call.key, call.session] = caller
        if len(self._callers) > _MOST_CALLERS:
            del self._callers[next(iter(self._callers))]

    def _answer(self, call: Call) -> None:
        """Of any two peers, the one with the lower key makes the offer."""
        links, i_offer = self._links_to(call), self._seal.key < call.key
        match call.kind:
            case CallKind.HELLO if i_offer and not links:
                self._open(Link(self._token(), call.key, call.session, True, self._now))
            case CallKind.HELLO if not call.to:
                self._call(CallKind.HELLO, call.session)
            case CallKind.OFFER if not i_offer:
                self._drop(list(links))
                self._open(Link(call.link, call.key, call.session, False, self._now))
        for name, link in self._links_to(call).items():
            if call.kind is not CallKind.HELLO and link.name == call.link:
                link.was_signalled = True
                self._network.signal(name, call.text)

    def _links_to(self, call: Call) -> dict[str, Link]:
        return {
            name: link
            for name, link in self._links.items()
            if (link.key, link.session) == (call.key, call.session)
        }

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
                if caller := self._callers.get((link.key, link.session)):
                    caller.trying_since, caller.heard_at = self._now, self._now - CALLING_SECONDS

    def _call(self, kind: CallKind, to: str = "", link: str = "", text: str = "") -> None:
        self._calls_made += 1
        key = self._seal.key
        call = Call(kind, key, self._session, self._calls_made, self.leader == key, to, link, text)
        self._relay.send(self._seal.close(call))


def _is_replaced(old: Link, new: Link) -> bool:
    return old is not new and old.key == new.key and old.is_open
