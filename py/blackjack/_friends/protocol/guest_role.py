"""A guest's side of the protocol: applies the host's entries, and picks a new host when needed.

election.py explains the choice. A host keeps this role too, since it may have to give way.
"""

from contextlib import suppress

from blackjack._friends.protocol import election
from blackjack._friends.protocol.entries import entry_for
from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.messages import Entries, Status
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tallies import Tallies, is_newer, merged
from blackjack._friends.protocol.tokens import LARGEST_NUMBER, Key

AWAY_SECONDS = 3.5
UP_TO_DATE_SECONDS = 40.0
"""For this long after being up to date, a guest won't let its host replace the whole ledger."""

_NEVER = float("-inf")


class GuestRole:
    def __init__(self, me: Key, ledger: Ledger | None, weight: int, carried: Tallies = ()) -> None:
        self._me, self.ledger, self.weight, self._carried = me, ledger, weight, carried
        self.statuses: dict[Key, Status] = {}
        self.disputed = False
        self.is_returning = False
        """Whether this peer is back from a break, and has yet to find a table or start one."""
        self._now = 0.0
        self._heard_at: dict[Key, float] = {}
        self._backed_me_at: dict[Key, float] = {}
        self._host_heard_at = self._up_to_date_at = _NEVER
        self._without_host = self._alone_for = 0.0

    @property
    def host(self) -> Key | None:
        return self.ledger.room.host if self.ledger else None

    @property
    def carried(self) -> Tallies:
        """The tallies from this peer's earlier ledgers that the present one still lacks."""
        here = self.ledger.room.tallies if self.ledger else ()
        self._carried = tuple(tally for tally in self._carried if is_newer(tally, here))
        return self._carried

    @property
    def owns_ledger(self) -> bool:
        """Whether the ledger names this peer as its host, and this peer has not left."""
        return bool(self.ledger and self.host == self._me and self.ledger.room.has(self._me))

    @property
    def host_status(self) -> Status | None:
        """The host's latest status, if this guest hears the host and agrees with its ledger."""
        ledger = self.ledger
        if not ledger or self.disputed or not (status := self.statuses.get(ledger.room.host)):
            return None
        current = (status.leader, status.reign) == (ledger.room.host, ledger.term)
        return status if current and ledger.room.has(status.leader) else None

    @property
    def host_silent_for(self) -> float:
        return self._now - self._host_heard_at

    @property
    def new_host_in(self) -> float | None:
        """The seconds left for a missing host to return, or None unless they are being counted."""
        left = election.TAKE_OVER_SECONDS - self._without_host
        return left if self._without_host and left > 0 and not self.host_status else None

    def come_back(self, away_for: float, *, was_closed: bool = False) -> None:
        """Notes that the page was closed, or the device asleep, for this many seconds."""
        is_replaced = was_closed and self.owns_ledger and away_for > election.TAKE_OVER_SECONDS
        if is_replaced or away_for > election.WEIGHT_KEPT_SECONDS:
            self.weight = 0
        if away_for > election.BREAK_SECONDS and self.ledger:
            self.is_returning, self._without_host = True, 0

    @property
    def holds_an_abandoned_round(self) -> bool:
        """Whether this host is back from a break, to a round that others had hands in."""
        if not (self.ledger and self.is_returning and self.owns_ledger):
            return False
        room = self.ledger.room
        return room.table.in_round and any(key != self._me for key, _ in room.round_starts)

    def pass_time(self, now: float, *, slept: bool) -> None:
        self._alone_for = 0 if slept else self._alone_for + now - self._now
        self._now = now
        if self.owns_ledger and self._alone_for > election.LOOK_AROUND_SECONDS:
            self.weight = max(self.weight, 1)  # The first host back outweighs the next.
        for key in [key for key, at in self._heard_at.items() if now - at > AWAY_SECONDS]:
            del self.statuses[key], self._heard_at[key]

    def hear(self, sender: Key, status: Status) -> None:
        ledger = self.ledger
        member = ledger.room.member(sender) if ledger else None
        if member and member.role is Role.REMOVED:
            return
        self.statuses[sender], self._heard_at[sender] = status, self._now
        if member and status.backed and status.leader == self._me == self.host:
            self._backed_me_at[sender], self._alone_for = self._now, 0
        elif ledger and sender == self.host == status.leader:
            gone_back = status.reign == ledger.term and status.end < ledger.end
            self.disputed = gone_back or (self.disputed and status.end != ledger.end)
            if self.host_status:
                self.weight, self._host_heard_at = status.weight, self._now
                self._without_host = self._alone_for = 0
                self._up_to_date_at = self._now if status.end == ledger.end else self._up_to_date_at

    def follow(self, host: Key, update: Entries | Transcript) -> None:
        """Applies what the host sent. If it breaks the rules, the host is disputed instead."""
        ledger = self.ledger if host == self.host else None
        try:
            if ledger and update.reign == ledger.term and update.first <= ledger.end:
                if words := update.log.split()[ledger.end - update.first :]:
                    checksum = update.checksum if isinstance(update, Entries) else None
                    ledger.append(map(entry_for, words), checksum)
                    self.disputed = False
            elif isinstance(update, Transcript):  # Else a gap, which the next heartbeat reports.
                too_soon = ledger and self._now - self._up_to_date_at < UP_TO_DATE_SECONDS
                if too_soon or update.opening.dealer != host:
                    raise ValueError("this ledger can't be the host's")
                self._switch_to(Ledger(update))
        except ValueError:
            self.disputed = True

    def _switch_to(self, ledger: Ledger) -> None:
        if self.ledger:
            self._carried = merged(self.carried, self.ledger.room.tallies)
        self.ledger, self.disputed, self._up_to_date_at = ledger, False, _NEVER
        self._without_host = self._alone_for = 0
        self._backed_me_at.clear()

    def rival_host(self, mine: Status) -> Key | None:
        """The host to switch to, if any, for a peer that is not following a host of its own."""
        ledger, backed_at = self.ledger, self._backed_me_at
        loyal = {key for key, at in backed_at.items() if self._now - at <= election.LOYAL_SECONDS}
        credible = {key: status for key, status in self.statuses.items() if key not in loyal}
        if ledger and self.owns_ledger and mine.backed:
            # Anyone with the invite link can make many keys, so strangers can't unseat this host.
            hosts = {one.leader for key, one in credible.items() if ledger.room.member(key)}
            credible = {key: one for key, one in credible.items() if one.leader in hosts}
        elif ledger and (host := ledger.room.host) != self._me:
            status = credible.get(host)
            stood_down = (status and status.leader != host) or not ledger.room.has(host)
            if not stood_down and self.host_silent_for < election.LOYAL_SECONDS:
                return None
            if status and (status.leader, status.reign) == (host, ledger.term):
                del credible[host]  # This guest disputes that host's ledger.
        has_a_table = ledger and ledger.room.has(ledger.room.host)
        alone_for = self._alone_for if has_a_table else float("inf")
        return election.strongest_claim(
            credible, self._me, mine, hosting=self.owns_ledger, alone_for=alone_for
        )

    def wait_for_host(self, elapsed: float | None, mine: Status) -> bool:
        """Counts time with no host, and says whether to take over. None resets the count."""
        if elapsed is None or not self.ledger:
            self._without_host = 0
            return False
        self._without_host += elapsed
        delay = election.takeover_delay(
            self.ledger.room, self.statuses, self._me, mine, after_a_break=self.is_returning
        )
        return self._without_host > delay

    def take_over(self, name: str, term: str, weight: int = election.TAKEOVER_WEIGHT) -> None:
        if self.ledger:
            with suppress(ValueError):  # The last host has removed this player.
                snapshot = election.takeover_snapshot(self.ledger.room, self._me, name)
                self._switch_to(Ledger(Transcript(term, snapshot)))
                self.add_weight(weight)

    def add_weight(self, amount: int) -> None:
        self.weight = min(max(self.weight + amount, 0), LARGEST_NUMBER)

    def may_have_removed_me(self, sender: Key) -> bool:
        """Whether this peer took over from `sender`, and no member from then has backed it."""
        if not self.ledger or not self.owns_ledger or sender != self.ledger.room.predecessor:
            return False
        first_members = {member.key for member in self.ledger.transcript().opening.members}
        return not first_members & self._backed_me_at.keys()
