"""The host's side of the protocol: answers the guests, and sends each the entries that it lacks."""

from blackjack._friends.protocol.dealer import Dealer
from blackjack._friends.protocol.election import Statuses
from blackjack._friends.protocol.games import write_game
from blackjack._friends.protocol.ledger import Ledger
from blackjack._friends.protocol.mesh import Mesh
from blackjack._friends.protocol.messages import Entries, Join, Refusal, Refused, Request, Status
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tokens import Key

RESEND_SECONDS = 0.9
"""The least time between resends, so that small messages can't keep asking for a large one."""


class HostRole:
    def __init__(self, ledger: Ledger, secret: str, mesh: Mesh, relay: RelayConnection) -> None:
        self._ledger, self._mesh, self._me = ledger, mesh, ledger.room.host
        self._sent_up_to: dict[Key, int] = {}
        """Where each guest's ledger will end once all that was sent has arrived."""
        self._resent_at: dict[Key, float] = {}
        self._relay, self._answers = relay, relay.answers
        self._rounds_weighed = ledger.room.rounds
        self.dealer = Dealer(ledger, secret)

    def receive(self, sender: Key, message: Status | Request, now: float) -> None:
        room = self._ledger.room
        if isinstance(message, Status):
            if message.leader == self._me and room.member(sender):
                self._note_progress(sender, message, now)
            return
        self.dealer.grant(sender, message)
        if isinstance(message, Join) and room.is_full and not room.has(sender):
            self._mesh.send(Refused(Refusal.ROOM_FULL), sender)

    def _note_progress(self, guest: Key, status: Status, now: float) -> None:
        end = status.end if status.reign == self._ledger.term else -1
        if end < self._sent_up_to.get(guest, -1):
            if now - self._resent_at.get(guest, -RESEND_SECONDS) < RESEND_SECONDS:
                return
            self._resent_at[guest] = now
        self._sent_up_to[guest] = end

    def guests(self, statuses: Statuses) -> Statuses:
        room, me = self._ledger.room, self._me
        return {key: one for key, one in statuses.items() if one.leader == me and room.has(key)}

    def send_entries(self, statuses: Statuses) -> None:
        ledger = self._ledger
        for key, status in statuses.items():
            sent = self._sent_up_to.get(key, ledger.end)
            if status.leader == self._me and sent < ledger.end:
                self._sent_up_to[key] = ledger.end
                if sent < ledger.first:
                    self._mesh.send(ledger.transcript(), key)
                else:
                    log = ledger.log_since(sent)
                    self._mesh.send(Entries(ledger.term, sent, log, ledger.checksum), key)

    def answer_the_door(self) -> None:
        if self._mesh.has_visitors:
            self._mesh.tell_visitors(write_game(self._ledger.room.coming_game))

    def refuse_if_removed(self, sender: Key) -> bool:
        member = self._ledger.room.member(sender)
        if removed := bool(member and member.role is Role.REMOVED):
            self._mesh.send(Refused(Refusal.REMOVED), sender)
        return removed

    def gains_weight(self, weight: int, statuses: Statuses) -> bool:
        """Whether a guest has echoed the weight, or the host played a round alone but online."""
        rounds, played = self._ledger.room.rounds, False
        backers = [status for status in self.guests(statuses).values() if status.backed]
        # Only an answer from the relay after a round shows that it wasn't played while cut off.
        if backers or not self._relay.is_up or self._relay.answers > self._answers:
            played = rounds > self._rounds_weighed and self._relay.is_up and not backers
            self._rounds_weighed, self._answers = rounds, self._relay.answers
        return played or any(status.weight == weight for status in backers)
