"""A direct connection to one peer, with its message numbers, rate limit and timeouts."""

from dataclasses import dataclass

from blackjack._friends.protocol.tokens import Key

SILENT_SECONDS = 5.5
"""An open link that is silent for this long is given up."""
UNANSWERED_SECONDS = 4.0
CONNECTING_SECONDS = 12.0


@dataclass(frozen=True, slots=True)
class Limits:
    characters: int
    per_second: float
    burst: float


FROM_ANYONE = Limits(characters=3_000, per_second=10, burst=40)
FROM_THE_HOST = Limits(characters=100_000, per_second=200, burst=400)


@dataclass(slots=True)
class Link:
    name: str
    """The name that both ends know the link by."""
    key: Key
    session: str
    offering: bool
    heard_at: float
    is_open: bool = False
    has_signalled: bool = False
    was_signalled: bool = False
    sent: int = 0
    received: int = 0
    load: float = 0.0
    """The share of a burst that is used up."""

    def is_dead(self, now: float) -> bool:
        connecting = CONNECTING_SECONDS if self.was_signalled else UNANSWERED_SECONDS
        return now - self.heard_at > (SILENT_SECONDS if self.is_open else connecting)

    def numbered(self, text: str) -> str:
        self.sent += 1
        return f"{self.sent} {text}"

    def admit(self, text: str, limits: Limits, now: float) -> str | None:
        """The text without its number, or None if it is too long, too soon, repeated or late."""
        drained = (now - self.heard_at) * limits.per_second / limits.burst
        self.load, self.heard_at = max(self.load - drained, 0), now
        if self.load >= 1 or len(text) > limits.characters:
            return None
        self.load += 1 / limits.burst
        number, _, rest = text.partition(" ")
        if not (number.isdecimal() and len(number) < 16 and int(number) > self.received):
            return None
        self.received = int(number)
        return rest
