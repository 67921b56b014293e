"""Whose ledger a peer holds: following that dealer, doubting it, and turning to another."""

from contextlib import suppress

from blackjack._friends.protocol import election
from blackjack._friends.protocol.entries import entry_for
from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.messages import Entries, Status
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.scoring import tallies_of
from blackjack._friends.protocol.tallies import Tallies, is_newer, merged
from blackjack._friends.protocol.tokens import Key

AWAY_SECONDS = 3.5
IN_STEP_SECONDS = 40.0
"""For so long after being up to date, a guest lets its dealer add entries but not start afresh."""

_NEVER = float("-inf")


class GuestRole:
    def __init__(self, me: Key, ledger: Ledger | None, weight: int, carried: Tallies = ()) -> None:
        self._me, self.ledger, self.weight, self._carried = me, ledger, weight, carried
        self.statuses: dict[Key, Status] = {}
        self.disputed = False
        self._now = 0.0
        self._heard_at: dict[Key, float] = {}
        self._backed_me_at: dict[Key, float] = {}
        self._dealer_heard_at = self._in_step_at = _NEVER
        self._without_dealer = self._lonely_for = 0.0

    @property
    def dealer(self) -> Key | None:
        return self.ledger.room.dealer if self.ledger else None

    @property
    def carried(self) -> Tallies:
        """The tallies from this peer's earlier ledgers that the present one still lacks."""
        here = tallies_of(self.ledger.room) if self.ledger and self._carried else ()
        self._carried = tuple(tally for tally in self._carried if is_newer(tally, here))
        return self._carried

    @property
    def holds_the_deal(self) -> bool:
        return bool(self.ledger and self.dealer == self._me and self.ledger.room.has(self._me))

    @property
    def dealer_status(self) -> Status | None:
        """Only for a guest that hears its dealer, and agrees with it."""
        ledger = self.ledger
        if not ledger or self.disputed or not (status := self.statuses.get(ledger.room.dealer)):
            return None
        current = (status.leader, status.reign) == (ledger.room.dealer, ledger.reign)
        return status if current and ledger.room.has(status.leader) else None

    @property
    def dealer_silent_for(self) -> float:
        return self._now - self._dealer_heard_at

    def pass_time(self, now: float, *, slept: bool) -> None:
        self._lonely_for = 0 if slept else self._lonely_for + now - self._now
        self._now = now
        for key in [key for key, at in self._heard_at.items() if now - at > AWAY_SECONDS]:
            del self.statuses[key], self._heard_at[key]

    def hear(self, sender: Key, status: Status) -> None:
        ledger = self.ledger
        member = ledger.room.member(sender) if ledger else None
        if member and member.role is Role.REMOVED:
            return
        self.statuses[sender], self._heard_at[sender] = status, self._now
        if member and status.backed and status.leader == self._me == self.dealer:
            self._backed_me_at[sender], self._lonely_for = self._now, 0
        elif ledger and sender == self.dealer == status.leader:
            gone_back = status.reign == ledger.reign and status.end < ledger.end
            self.disputed = gone_back or (self.disputed and status.end != ledger.end)
            if self.dealer_status:
                self.weight, self._dealer_heard_at = status.weight, self._now
                self._without_dealer = self._lonely_for = 0
                self._in_step_at = self._now if status.end == ledger.end else self._in_step_at

    def follow(self, leader: Key, news: Entries | Transcript) -> None:
        """What breaks the rules changes nothing, and puts the dealer in dispute."""
        try:
            self._follow(leader, news)
        except ValueError:
            self.disputed = True

    def _follow(self, leader: Key, news: Entries | Transcript) -> None:
        ledger = self.ledger if leader == self.dealer else None
        if ledger and news.reign == ledger.reign and news.first <= ledger.end:
            if words := news.log.split()[ledger.end - news.first :]:
                checksum = news.checksum if isinstance(news, Entries) else None
                ledger.append(map(entry_for, words), checksum)
                self.disputed = False
        elif isinstance(news, Transcript):  # Else a gap, which the next heartbeat will report.
            too_soon = ledger and self._now - self._in_step_at < IN_STEP_SECONDS
            if too_soon or news.opening.dealer != leader:
                raise ValueError("this ledger can't be the dealer's")
            self._turn_to(Ledger(news))

    def _turn_to(self, ledger: Ledger) -> None:
        if self.ledger:
            self._carried = merged(self.carried, tallies_of(self.ledger.room))
        self.ledger, self.disputed, self._in_step_at = ledger, False, _NEVER
        self._without_dealer = self._lonely_for = 0
        self._backed_me_at.clear()

    def rival(self, mine: Status) -> Key | None:
        """Another dealer to turn to, for a peer that is not following its own."""
        ledger = self.ledger
        credible = {
            key: status
            for key, status in self.statuses.items()
            if self._now - self._backed_me_at.get(key, _NEVER) > election.LOYAL_SECONDS
        }
        if ledger and self.holds_the_deal and mine.backed:
            # Strangers alone, of whom anybody with the link can make many, can't unseat it.
            leaders = {one.leader for key, one in credible.items() if ledger.room.member(key)}
            credible = {key: one for key, one in credible.items() if one.leader in leaders}
        elif ledger and (dealer := ledger.room.dealer) != self._me:
            status = credible.get(dealer)
            stood_down = (status and status.leader != dealer) or not ledger.room.has(dealer)
            if not stood_down and self.dealer_silent_for < election.LOYAL_SECONDS:
                return None
            if status and (status.leader, status.reign) == (dealer, ledger.reign):
                del credible[dealer]  # It is disputed.
        return election.strongest_claim(
            credible, self._me, mine, dealing=self.holds_the_deal, lonely_for=self._lonely_for
        )

    def wait_for_dealer(self, elapsed: float | None, mine: Status) -> bool:
        """Whether it is time to take over. With None, the wait starts again."""
        if elapsed is None or not self.ledger:
            self._without_dealer = 0
            return False
        self._without_dealer += elapsed
        patience = election.patience(self.ledger.room, self.statuses, self._me, mine)
        return self._without_dealer > patience

    def take_over(self, name: str, reign: str) -> None:
        if self.ledger:
            with suppress(ValueError):  # The last dealer has removed this player.
                opening = election.taken_over(self.ledger.room, self._me, name)
                self._turn_to(Ledger(Transcript(reign, opening)))
                self.weight = election.heavier(self.weight, election.HEAD_START)

    def is_bound_by(self, sender: Key) -> bool:
        """Whether that player, as the last dealer, may have removed this one in its absence."""
        if not self.ledger or not self.holds_the_deal or sender != self.ledger.room.predecessor:
            return False
        old_hands = {member.key for member in self.ledger.transcript().opening.members}
        return not old_hands & self._backed_me_at.keys()
