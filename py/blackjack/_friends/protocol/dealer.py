"""The dealer's part: granting requests, seating, running the clocks and dealing."""

from collections import Counter
from collections.abc import Set
from contextlib import suppress

from blackjack._core.dealer.shoe import Shoe
from blackjack._core.rules.events import BetPlaced, Moved, Signal, ToppedUp
from blackjack._core.rules.table import Need, Table
from blackjack._friends.protocol import entries, messages
from blackjack._friends.protocol.entries import Entry, TimedOut
from blackjack._friends.protocol.fair_shuffle import commitment_to, dealer_seed, shoe_of
from blackjack._friends.protocol.ledger import Ledger
from blackjack._friends.protocol.names import checked_name
from blackjack._friends.protocol.room import Member, Role, Room, Shuffle
from blackjack._friends.protocol.scoring import can_merge
from blackjack._friends.protocol.tallies import Tallies, read_tally
from blackjack._friends.protocol.tokens import Key, hexadecimal
from blackjack._play.driver import NoBet, next_event

BETTING_SECONDS = 20.0
TURN_SECONDS = 30.0
GRACE_SECONDS = 6.0
"""How long a dealer who has just started or woken gives guests to reconnect, before a deal."""
PLACE_KEPT_SECONDS = 300.0
"""For a player who is away or sitting out, if somebody else could use it."""
CHANGES_PER_SHOE = 40
"""Of one player's name or role, and as many tallies, since nothing in the game limits them."""
LONGEST_LOG = 40_000
"""Past so many characters those changes are refused to all, so that a ledger can still be sent."""


class Dealer:
    """Writes to the ledger, which refuses whatever the rules don't allow."""

    def __init__(self, ledger: Ledger, secret: str) -> None:
        self._ledger, self._secret = ledger, secret
        self._time = 0.0
        self._grace_ends = GRACE_SECONDS
        self._last_active: dict[Key, float] = {}
        self._changes: Counter[Key] = Counter()
        self._tallies_added: Counter[Key] = Counter()
        self._is_leaving = False
        self._shoe: Shoe | None = None
        self._timed_moment, self._deadline = -1, 0.0

    @property
    def clock(self) -> float | None:
        """Seconds left to bet or to move."""
        running = self._timed_moment == self._ledger.room.moment
        return max(self._deadline - self._time, 0) if running else None

    @property
    def seat_free_in(self) -> float | None:
        """Seconds until a seat that nobody is using can go to somebody who waits."""
        room = self._ledger.room
        idle = max((self._idle_for(one) for one in room.members if one.seat is not None), default=0)
        return max(PLACE_KEPT_SECONDS - idle, 0) if idle and room.waiting else None

    def leave(self) -> None:
        """Once the round in play is over, since only this page knows the shoe."""
        self._is_leaving = True

    def merge(self, tallies: Tallies) -> None:
        """The dealer's own, from the tables that it was at before."""
        for tally in tallies:
            with suppress(ValueError):
                self._ledger.append([entries.Merged(tally)])

    def wake(self) -> None:
        self._grace_ends = self._time + GRACE_SECONDS

    def grant(self, key: Key, request: messages.Request) -> None:
        with suppress(ValueError):
            if entry := self._entry_for(key, request):
                self._ledger.append([entry])

    def _entry_for(self, key: Key, request: messages.Request) -> Entry | None:
        room = self._ledger.room
        member = room.member(key)
        match request:
            case messages.Join(name) if not (member and member.in_room and member.name == name):
                has_place = room.has(key) or not room.is_full
                allowed = has_place and self._spend(self._changes, key)
                return entries.Joined(key, checked_name(name)) if allowed else None
            case messages.ChangeRole(role) if member and role not in (member.role, Role.REMOVED):
                allowed = role is Role.LEFT or self._spend(self._changes, key)
                return entries.RoleChanged(key, role) if allowed else None
            case messages.AddTally(word) if room.has(key) and can_merge(
                room, tally := read_tally(word)
            ):
                return entries.Merged(tally) if self._spend(self._tallies_added, key) else None
            case messages.AddSeed(commitment, seed) if room.shuffle:
                current = commitment == room.shuffle.commitment
                return entries.SeedAdded(key, hexadecimal(seed)) if current else None
        if not member or not member.in_room or member.seat is None:
            return None
        match request:
            case messages.TopUp(room.moment):
                return ToppedUp(member.seat)
            case messages.Bet(room.moment, amount):
                return BetPlaced(member.seat, amount)
            case messages.MakeMove(room.moment, move):
                return Moved(member.seat, move)
        return None

    def _spend(self, spent: Counter[Key], key: Key) -> bool:
        spent[key] += 1
        return spent[key] <= CHANGES_PER_SHOE and len(self._ledger.log_since(0)) < LONGEST_LOG

    def run(self, present: Set[Key], elapsed: float) -> None:
        """Does all that is due, after `elapsed` more seconds on the clocks."""
        self._time += elapsed
        self._last_active = {
            member.key: self._time
            if member.key in present and (member.role is Role.PLAYING or member.seat is None)
            else self._last_active.get(member.key, self._time)
            for member in self._ledger.room.members
            if member.in_room
        }
        while due := self._due(self._ledger.room, present):
            self._ledger.append(due)

    def _due(self, room: Room, present: Set[Key]) -> list[Entry]:
        if not room.has(room.dealer):
            return [entries.Revealed(self._seed(room.shoes))] if room.shuffle else []
        if room.tallies is None:
            return [entries.Upgraded()]
        if not room.shuffle:
            self._shoe = None
            self._changes.clear()
            self._tallies_added.clear()
            return [entries.Committed(commitment_to(self._seed(room.shoes + 1)))]
        if self._is_leaving and room.table.wait.need is Need.BETS:
            return [entries.RoleChanged(room.dealer, Role.LEFT)]
        if seating := self._seating(room, present):
            return [seating]
        if room.table.wait.need is Need.SHUFFLE:
            return [entries.Revealed(self._seed(room.shoes))]
        return self._play_on(room, room.shuffle, present)

    def _seed(self, shoe_number: int) -> str:
        return dealer_seed(self._secret, self._ledger.reign, shoe_number)

    def _play_on(self, room: Room, shuffle: Shuffle, present: Set[Key]) -> list[Entry]:
        """Players' choices come in by `grant`, so their policy only says how long to wait."""
        table, late = room.table, self._yet_to_bet(room, present)
        if table.in_round:  # Until the first deal, guests can still add their seeds.
            self._shoe = self._shoe or shoe_of(self._seed(room.shoes), shuffle)
        anyone_has_bet = any(seat.bet for seat in table.seats)
        time_is_up = not table.in_round and self._run_clock(
            BETTING_SECONDS, anyone_has_bet and room.clocks
        )

        def peer(_table: Table, seat: int) -> TimedOut | NoBet | None:
            if table.in_round:
                return TimedOut(seat) if self._turn_is_over(room, seat, present) else None
            return None if seat in late and not time_is_up else NoBet.SITS_OUT

        event = next_event(table, self._shoe or (), dict.fromkeys(range(table.setup.seats), peer))
        if event is Signal.BETS_CLOSED:
            return [*map(TimedOut, late), event]
        return [event] if event else []

    def _seating(self, room: Room, present: Set[Key]) -> Entry | None:
        first_in_line = next((one for one in room.waiting if one.key in present), None)
        if first_in_line:
            for seat in range(room.table.setup.seats):
                if not room.at(seat):
                    return entries.Seated(first_in_line.key, seat)
        for member in room.members:
            wanted = member.in_room and (first_in_line or member.seat is None)
            if wanted and self._idle_for(member) > PLACE_KEPT_SECONDS:
                if member.key not in present:
                    return entries.RoleChanged(member.key, Role.LEFT)
                if member.seat is not None and not room.place_of(member).staked:
                    return entries.Unseated(member.key)
        return None

    def _idle_for(self, member: Member) -> float:
        return self._time - self._last_active.get(member.key, self._time)

    def _yet_to_bet(self, room: Room, present: Set[Key]) -> list[int]:
        """The seats that are worth waiting for."""
        return [
            member.seat
            for member in room.members
            if member.role is Role.PLAYING and member.seat is not None
            if not room.place_of(member).bet
            if member.key in present or self._time < self._grace_ends
        ]

    def _turn_is_over(self, room: Room, seat: int, present: Set[Key]) -> bool:
        player = room.at(seat)
        if not player or not player.in_room or (self._is_leaving and player.key == room.dealer):
            return True
        # A host who is alone keeps nobody waiting.
        timed = player.key not in present or self._is_leaving or (room.clocks and len(present) > 1)
        return self._run_clock(TURN_SECONDS, timed)

    def _run_clock(self, seconds: float, running: bool) -> bool:
        """Whether it has run out. It starts afresh with each moment, and after being stopped."""
        if not running:
            self._timed_moment = -1
        elif self.clock is None:
            self._timed_moment, self._deadline = self._ledger.room.moment, self._time + seconds
        return self.clock == 0
