"""Bringing each guest's ledger up to the dealer's."""

from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.messages import Entries, Status
from blackjack._friends.protocol.tokens import Key

RESEND_SECONDS = 0.9
"""Just under a heartbeat, so that a small message can't keep asking for a large one."""


class Feed:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._reached: dict[Key, int] = {}
        """How far each guest will be once all that was sent has arrived."""
        self._resent_at: dict[Key, float] = {}

    def heard(self, guest: Key, status: Status, now: float) -> None:
        end = status.end if status.reign == self._ledger.reign else -1
        if end < self._reached.get(guest, -1):
            if now - self._resent_at.get(guest, -RESEND_SECONDS) < RESEND_SECONDS:
                return
            self._resent_at[guest] = now
        self._reached[guest] = end

    def news_for(self, guest: Key) -> Entries | Transcript | None:
        ledger, reached = self._ledger, self._reached.get(guest)
        if reached is None or reached >= ledger.end:
            return None
        self._reached[guest] = ledger.end
        if reached < ledger.first:
            return ledger.transcript()
        return Entries(ledger.reign, reached, ledger.log_since(reached), ledger.checksum)
