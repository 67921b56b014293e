"""The STUN and TURN servers that browsers are told of."""

import hmac
from base64 import b64encode
from dataclasses import dataclass, field

CREDENTIAL_SECONDS = 3600


@dataclass(frozen=True)
class IceServers:
    stun: str | None = None
    turn: tuple[str, ...] = ()
    turn_secret: str = field(default="", repr=False)

    def listed(self, now: float) -> list[dict[str, str]]:
        """The servers as WebRTC takes them.

        A TURN server has a password that coturn's `use-auth-secret` checks, and that soon expires.
        """
        username = f"{int(now) + CREDENTIAL_SECONDS}:blackjack"
        password = hmac.digest(self.turn_secret.encode(), username.encode(), "sha1")
        login = {"username": username, "credential": b64encode(password).decode()}
        stun = [{"urls": self.stun}] if self.stun else []
        return [*stun, *({"urls": url, **login} for url in self.turn)]
