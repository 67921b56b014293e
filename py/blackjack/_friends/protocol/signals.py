"""What peers say through the relay, to find each other and set up a link."""

import hmac
import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import NamedTuple

from blackjack._friends.protocol.ports import Signer
from blackjack._friends.protocol.tokens import Key, check_numbers, derived, hexadecimal
from blackjack._shell.parsing import UNREADABLE, parse_strict

PROTOCOL = 2
"""Of all that peers say. A sealed call's first two fields must never change their meaning."""


class CallKind(StrEnum):
    HELLO = "hello"
    OFFER = "offer"
    MORE = "more"


@dataclass(frozen=True, slots=True)
class Call:
    kind: CallKind
    key: Key
    session: str
    """New each time a page opens the room, so that nothing said to an earlier one is heeded."""
    number: int
    dealing: bool
    to: str
    """A session, or empty for all."""
    link: str
    text: str


class Sealed(NamedTuple):
    """A call from somebody who has the link, though maybe not from the key that it names."""

    call: Call
    body: str
    signature: str


class OtherVersion(NamedTuple):
    protocol: int


class Seal:
    """The room's secret shows that the sender has the link, and a signature who the sender is."""

    def __init__(self, room_secret: str, my_secret: str, signer: Signer) -> None:
        self._room_key = derived(room_secret, "signals")
        self._seed, self._signer = derived(my_secret, "signing"), signer
        self.key: Key = signer.public_key(self._seed)

    def close(self, call: Call) -> str:
        body = json.dumps(asdict(call), separators=(",", ":"))
        rest = f"{self._signer.sign(self._seed, body)} {body}"
        return f"{PROTOCOL} {derived(self._room_key, f'{PROTOCOL} {rest}')} {rest}"

    def open(self, text: str) -> Sealed | OtherVersion | None:
        try:
            version, code, rest = text.split(" ", 2)
            if not hmac.compare_digest(code, derived(self._room_key, f"{version} {rest}")):
                return None
            if int(version) != PROTOCOL:
                return OtherVersion(int(version))
            signature, body = rest.split(" ", 1)
            call = parse_strict(Call, dict(json.loads(body)))
            check_numbers(call.number)
            hexadecimal(call.key)
            hexadecimal(call.session, 16)
            hexadecimal(call.link or call.session, 16)
            return Sealed(call, body, hexadecimal(signature, 128)) if body.isascii() else None
        except UNREADABLE:
            return None

    def is_signed(self, sealed: Sealed) -> bool:
        """Apart from `open`, since it takes milliseconds and most calls are for somebody else."""
        return self._signer.verify(sealed.call.key, sealed.body, sealed.signature)
