"""Finds the other pages in the room through the relay, and keeps in touch with each of them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from blackjack._friends.protocol.channel import FROM_ANYONE, FROM_THE_HOST
from blackjack._friends.protocol.contact import Contact
from blackjack._friends.protocol.door import Doorkeeper
from blackjack._friends.protocol.messages import Message, Status, decode, encode
from blackjack._friends.protocol.ports import Network, NetworkEvent, NetworkEventKind
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.signals import OtherVersion, RelayCodec, RelayKind, RelayMessage
from blackjack._friends.protocol.tokens import Key, hexadecimal
from blackjack._friends.protocol.trouble import Trouble

EAGER_HELLO_SECONDS = 2.0
IDLE_HELLO_SECONDS = 10.0
TRYING_SECONDS = 7.0
"""How long after its last hello a host still counts as trying to connect."""
OTHER_VERSION_SECONDS = 25.0

_MOST_CONTACTS = 16
_MOST_REMEMBERED = 64

Page = tuple[Key, str]
"""A player's key, and one of their sessions."""


class Mesh:
    def __init__(
        self, network: Network, relay: RelayConnection, codec: RelayCodec, token: Callable[[], str]
    ) -> None:
        self._network, self._relay, self._codec, self._token = network, relay, codec, token
        self._session = relay.address = token()
        self._contacts: dict[Page, Contact] = {}
        self._numbers: dict[Page, int] = {}
        """The number of each page's latest relay message."""
        self._relayed = 0
        self._now = self._next_hello = 0.0
        self._other_version, self._other_version_at = OtherVersion(False), float("-inf")
        self._doorkeeper = Doorkeeper()
        self.host: Key | None = None
        self.routes_found = 0
        """Rises whenever there is a new way to reach a peer, who is then owed a heartbeat."""

    def pass_time(self, now: float, *, eager: bool) -> None:
        self._now = now
        for contact in self._contacts.values():
            contact.pass_time(now)
            if self._codec.key < contact.key:
                contact.offer_link_if_due(self._token)
        self._forget(page for page, contact in self._contacts.items() if contact.is_gone)
        if eager or not all(contact.is_heard for contact in self._contacts.values()):
            self._next_hello = min(self._next_hello, now + EAGER_HELLO_SECONDS)
        if not self._relay.is_up:
            self._next_hello = now
        elif now >= self._next_hello:
            self._next_hello = now + IDLE_HELLO_SECONDS
            self._send_relayed(RelayKind.HELLO)

    def send(self, message: Message, to: Key | None = None) -> None:
        """Sends to one peer, or to all if `to` is None."""
        text = ""
        for contact in self._contacts.values():
            if to in (None, contact.key):
                text = text or encode(message)
                (contact.send_once if isinstance(message, Status) else contact.send)(text)

    @property
    def has_visitors(self) -> bool:
        return self._doorkeeper.has_visitors

    def tell_visitors(self, game: str) -> None:
        """Gives the room's game to those at the door who lack it."""
        for session in self._doorkeeper.sessions_to_tell(game, self._now):
            self._send_relayed(RelayKind.GAME, session, game)

    def close(self) -> None:
        self._forget(self._contacts)
        self._network.close_relay()

    @property
    def host_is_connecting(self) -> bool:
        """Whether a host has greeted this page, and nothing else has come from it yet."""
        calls = (contact.called_as_host_at for contact in self._contacts.values())
        return any(self._now - at < TRYING_SECONDS for at in calls)

    def troubles(self) -> Iterator[Trouble]:
        if self._relay.trouble:
            yield self._relay.trouble
        if self._now - self._other_version_at < OTHER_VERSION_SECONDS:
            yield self._other_version.trouble

    def handle(self, event: NetworkEvent) -> list[tuple[Key, Message]]:
        if event.kind is NetworkEventKind.RELAY_CLOSED:
            self._relay.closed(event.text)
        elif event.kind is NetworkEventKind.RELAY_SAID:
            said = self._relay.receive(event.text) or ""
            if said.startswith("~"):
                return self._receive_sealed(said[1:])
            self._receive_relayed(said)
        for contact in self._contacts.values():
            if contact.link and contact.link.handle == event.link:
                self.routes_found += event.kind is NetworkEventKind.LINK_OPENED
                return self._receive(contact, contact.handle(event))
        return []

    def _receive_sealed(self, text: str) -> list[tuple[Key, Message]]:
        label, _, sealed = text.partition(" ")
        for contact in self._contacts.values():
            if (seal := contact.pairing.inward) and seal.label == label:
                return self._receive(contact, seal.open(sealed))
        return []

    def _receive(self, contact: Contact, frame: str | None) -> list[tuple[Key, Message]]:
        if not frame:
            return []
        if not contact.was_heard:  # It replaces the page that this player had open before.
            others = (one for one in self._contacts.values() if one.was_heard)
            self._forget((one.key, one.session) for one in others if one.key == contact.key)
        limits = FROM_THE_HOST if contact.key == self.host else FROM_ANYONE
        messages = map(decode, contact.receive(frame, limits, self._token))
        return [(contact.key, message) for message in messages if message]

    def _receive_relayed(self, text: str) -> None:
        message = self._codec.decode(text, self._matters)
        if isinstance(message, OtherVersion):
            if self._now - self._other_version_at >= OTHER_VERSION_SECONDS:
                self._next_hello = self._now  # The other peer must find out too.
            self._other_version, self._other_version_at = message, self._now
        elif message and message.kind is RelayKind.KNOCK:
            self._doorkeeper.hear(message.session, self._now)
        elif message:
            page = (message.key, message.session)
            self._numbers.pop(page, None)
            self._numbers[page] = message.number
            if len(self._numbers) > _MOST_REMEMBERED:
                del self._numbers[next(iter(self._numbers))]
            with suppress(ValueError):
                self._answer_hello(page, message)

    def _matters(self, message: RelayMessage) -> bool:
        if message.kind is not RelayKind.HELLO:
            is_for_me = message.kind is RelayKind.KNOCK and self.host == self._codec.key
            return is_for_me and self._doorkeeper.listens_to(message.session, self._now)
        page = (message.key, message.session)
        if message.key == self._codec.key or message.number <= self._numbers.get(page, 0):
            return False
        is_heard = page in self._contacts and self._contacts[page].is_heard
        return message.to == self._session if message.to else not is_heard

    def _answer_hello(self, page: Page, hello: RelayMessage) -> None:
        """Takes the next step in agreeing a key, or raises ValueError if the hello is malformed.

        A hello to one page holds the sender's half of the key, and the other half if it has it.
        """
        theirs, _, mine = hello.text.partition(" ") if hello.to else ("", "", "")
        if theirs and (old := self._contacts.get(page)) and old.pairing.other_half:
            agrees = theirs == old.pairing.other_half and mine in ("", old.pairing.half)
            self._forget([] if agrees else [page])
        if not (contact := self._contacts.get(page) or self._add_contact(page)):
            return
        pairing = contact.pairing
        if theirs and not pairing.other_half and mine in ("", pairing.half):
            pairing.complete(hello.key, hexadecimal(theirs))
            self.routes_found += 1
        if hello.dealing and not contact.is_heard:
            contact.called_as_host_at = self._now
        if mine != pairing.half:
            self._send_relayed(RelayKind.HELLO, page[1], f"{pairing.half} {pairing.other_half}")

    def _add_contact(self, page: Page) -> Contact | None:
        if len(self._contacts) >= _MOST_CONTACTS:
            self._forget([at for at, one in self._contacts.items() if not one.is_heard][-1:])
        if len(self._contacts) >= _MOST_CONTACTS:
            return None
        pairing = self._codec.pairing(self._token())
        contact = self._contacts[page] = Contact(self._network, self._relay, page, pairing)
        contact.pass_time(self._now)
        return contact

    def _forget(self, pages: Iterable[Page]) -> None:
        for page in list(pages):
            self._contacts.pop(page).drop_link()
            self._next_hello = min(self._next_hello, self._now + EAGER_HELLO_SECONDS)

    def _send_relayed(self, kind: RelayKind, to: str = "", text: str = "") -> None:
        self._relayed += 1
        key, hosting = self._codec.key, self.host == self._codec.key
        message = RelayMessage(kind, key, self._session, self._relayed, hosting, to, text)
        self._relay.send(self._codec.encode(message), to)
