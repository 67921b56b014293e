"""Being the dealer: answering guests, keeping them up to date, and gathering weight."""

from blackjack._friends.protocol.dealer import Dealer
from blackjack._friends.protocol.election import Statuses
from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.mesh import Mesh
from blackjack._friends.protocol.messages import Entries, Join, Refusal, Refused, Request, Status
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tokens import Key

RESEND_SECONDS = 0.9
"""Just under a heartbeat, so that a small message can't keep asking for a large one."""


class HostRole:
    def __init__(self, ledger: Ledger, secret: str, mesh: Mesh, relay: RelayConnection) -> None:
        self._ledger, self._mesh, self._me = ledger, mesh, ledger.room.dealer
        self._feed = Feed(ledger)
        self._relay, self._answers = relay, relay.answers
        self._rounds_weighed = ledger.room.rounds
        self.dealer = Dealer(ledger, secret)

    def receive(self, sender: Key, message: Status | Request, now: float) -> None:
        room = self._ledger.room
        member = room.member(sender)
        if isinstance(message, Status):
            if member and message.leader == self._me:
                self._feed.heard(sender, message, now)
            return
        self.dealer.grant(sender, message)
        if isinstance(message, Join) and room.is_full and not room.has(sender):
            self._mesh.send(Refused(Refusal.ROOM_FULL), sender)

    def guests(self, statuses: Statuses) -> Statuses:
        room = self._ledger.room
        return {
            key: status
            for key, status in statuses.items()
            if status.leader == self._me and room.has(key)
        }

    def tell_news(self, statuses: Statuses) -> None:
        for key, status in statuses.items():
            if status.leader == self._me and (news := self._feed.news_for(key)):
                self._mesh.send(news, key)

    def turn_away(self, sender: Key) -> bool:
        member = self._ledger.room.member(sender)
        if removed := bool(member and member.role is Role.REMOVED):
            self._mesh.send(Refused(Refusal.REMOVED), sender)
        return removed

    def gains_weight(self, weight: int, statuses: Statuses) -> bool:
        """When a guest has echoed it; or, half as fast at most, for playing alone but online."""
        rounds, played = self._ledger.room.rounds, False
        backers = [status for status in self.guests(statuses).values() if status.backed]
        # Only an answer from the relay after a round shows that it wasn't played while cut off.
        if backers or not self._relay.is_up or self._relay.answers > self._answers:
            played = rounds > self._rounds_weighed and self._relay.is_up and not backers
            self._rounds_weighed, self._answers = rounds, self._relay.answers
        return played or any(status.weight == weight for status in backers)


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
