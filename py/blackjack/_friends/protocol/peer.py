"""One player's end of the room: a guest or the dealer, whichever the election says."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blackjack._core.rules.play import IllegalEventError
from blackjack._friends.protocol import messages
from blackjack._friends.protocol.election import HEAD_START, heavier
from blackjack._friends.protocol.entries import Entry
from blackjack._friends.protocol.fair_shuffle import guest_seed
from blackjack._friends.protocol.guest_role import GuestRole
from blackjack._friends.protocol.host_role import HostRole
from blackjack._friends.protocol.ledger import Ledger, Snapshot, Transcript
from blackjack._friends.protocol.mesh import Mesh
from blackjack._friends.protocol.messages import Refusal, Request, Status
from blackjack._friends.protocol.ports import Network, NetworkEvent, Signer
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.room import Member, Role
from blackjack._friends.protocol.scoring import can_merge
from blackjack._friends.protocol.signals import Seal
from blackjack._friends.protocol.tallies import Tallies, write_tally
from blackjack._friends.protocol.tokens import Key, room_id
from blackjack._friends.protocol.trouble import Trouble, network_troubles

BEAT_SECONDS = 1.0
LONGEST_STEP = 2.0
"""A longer gap between two calls was a sleep, and counts for no more against anyone."""


class PeerPorts(NamedTuple):
    network: Network
    signer: Signer
    now: Callable[[], float]
    token: Callable[[], str]
    """16 random hexadecimal digits."""
    save: Callable[[Ledger, int, Tallies], None]
    """Is given the ledger, its weight and the tallies carried, before anyone hears of them."""


class Peer:
    """Call `tick` at least once a second, and `handle` with all that the network reports."""

    def __init__(
        self,
        ports: PeerPorts,
        room_secret: str,
        my_secret: str,
        name: str,
        ledger: Ledger | None = None,
        weight: int = 0,
        carried: Tallies = (),
    ) -> None:
        seal = Seal(room_secret, my_secret, ports.signer)
        self.key, self.name = seal.key, name
        self.relay = RelayConnection(ports.network, room_id(room_secret))
        self.refusal: Refusal | None = None
        self._ports, self._secret = ports, my_secret
        self._mesh = Mesh(ports.network, self.relay, seal, ports.token)
        self._side = GuestRole(self.key, ledger, weight, carried)
        self._reign: HostRole | None = None
        self._called_at, self._now, self._next_beat = ports.now(), 0.0, 0.0
        self._leaving = False
        self._last_saved: object = ledger and (ledger.reign, ledger.end, weight)
        self._last_told: object = None
        self._last_wanted: Request | None = None

    def open_room(self) -> None:
        alone = Snapshot(self.key, [Member(self.key, self.name, seat=0)], tallies=[])
        self._side = GuestRole(self.key, Ledger(Transcript(self._ports.token(), alone)), HEAD_START)
        self.tick()

    def tick(self) -> None:
        self._settle(self._pass_time())

    def handle(self, event: NetworkEvent) -> None:
        elapsed = self._pass_time()
        if received := self._mesh.handle(event):
            self._receive(*received)
        self._settle(elapsed)

    def ask(self, request: Request) -> None:
        elapsed = self._pass_time()
        self._ask(request)
        self._settle(elapsed)

    def apply_as_host(self, entry: Entry) -> None:
        """For what only the host may do. Does nothing for a guest, or against the rules."""
        if self._reign and self.ledger:
            with suppress(ValueError):
                self.ledger.append([entry])
        self.tick()

    def leave(self) -> None:
        """Once `has_left`, give it a moment to get out before `close`."""
        self._leaving = True
        # Should it return to an empty room and deal, it won't outweigh those who stayed.
        self._side.weight = heavier(self._side.weight, -HEAD_START - 1)
        if self._reign:
            self._reign.dealer.leave()
            self.tick()
        else:
            self.ask(messages.ChangeRole(Role.LEFT))

    def close(self) -> None:
        self._mesh.close()

    @property
    def ledger(self) -> Ledger | None:
        return self._side.ledger

    @property
    def carried(self) -> Tallies:
        return self._side.carried

    @property
    def is_leaving(self) -> bool:
        return self._leaving

    @property
    def has_left(self) -> bool:
        """A dealer who leaves in mid-round first deals that round to its end."""
        return self._leaving and not (self._reign and self._side.holds_the_deal)

    @property
    def is_dealing(self) -> bool:
        return self._reign is not None

    @property
    def is_led(self) -> bool:
        return self._side.dealer_status is not None

    @property
    def hears_a_dealer(self) -> bool:
        """Over a link or through the relay."""
        return self._mesh.dealer_is_calling or self._mesh.leader in self._side.statuses

    @property
    def hears_a_member(self) -> bool:
        """Somebody who has been in the room, and so could take over as its dealer."""
        return any(status.reign for status in self._side.statuses.values())

    @property
    def present(self) -> list[Key]:
        if self._reign:
            return [self.key, *self._reign.guests(self._side.statuses)]
        dealer = self._side.dealer_status
        return [self.key, *(dealer.present if dealer else self._side.statuses)]

    @property
    def clock(self) -> float | None:
        """Seconds left to bet or to move."""
        if self._reign:
            return self._reign.dealer.clock
        dealer = self._side.dealer_status
        if not dealer or dealer.clock is None:
            return None
        return max(dealer.clock / 1000 - self._side.dealer_silent_for, 0)

    @property
    def seat_free_in(self) -> int | None:
        if self._reign:
            seconds = self._reign.dealer.seat_free_in
            return None if seconds is None else round(seconds)
        dealer = self._side.dealer_status
        return dealer.seat_free_in if dealer else None

    @property
    def troubles(self) -> list[Trouble]:
        found = network_troubles(self.relay, self._mesh, dealing=self.is_dealing, led=self.is_led)
        return [*found, Trouble.DISPUTED] if self._side.disputed else found

    def _status(self) -> Status:
        ledger, reign = self.ledger, self._reign
        guests = reign.guests(self._side.statuses) if reign else {}
        clock = reign.dealer.clock if reign else None
        gone = self._mesh.leader == self.key and not self._side.holds_the_deal
        return Status(
            leader="" if gone else self._mesh.leader or "",
            reign=ledger.reign if ledger else "",
            end=ledger.end if ledger else 0,
            weight=self._side.weight,
            backed=any(guest.backed for guest in guests.values()) if reign else self.is_led,
            present=[self.key, *guests] if reign else [],
            clock=None if clock is None else round(1000 * clock),
            seat_free_in=self.seat_free_in if reign else None,
        )

    def _pass_time(self) -> float:
        """Keeps a time of its own, since the device's can be set back."""
        called_at = self._ports.now()
        gap, self._called_at = max(called_at - self._called_at, 0), called_at
        self._now += gap
        if self._reign and gap > LONGEST_STEP:
            self._reign.dealer.wake()
        self._side.pass_time(self._now, slept=gap > LONGEST_STEP)
        self.relay.pass_time(elapsed := min(gap, LONGEST_STEP))
        self._mesh.pass_time(self._now, eager=not (self._reign or self.is_led))
        return elapsed

    def _receive(self, sender: Key, message: messages.Message) -> None:
        if self._reign and self._reign.turn_away(sender):
            return
        from_leader = sender == self._mesh.leader
        match message:
            case Status():
                self._side.hear(sender, message)
            case messages.Refused(why) if from_leader or self._side.is_bound_by(sender):
                self.refusal = why
            case messages.Entries() | Transcript() if from_leader:
                self._side.follow(sender, message)
                if self.ledger and self.ledger.room.has(self.key):
                    self.refusal = None
        if self._reign and isinstance(message, Status | Request):
            self._reign.receive(sender, message, self._now)

    def _settle(self, elapsed: float) -> None:
        """Does whatever the last event, or the time, has made due."""
        self._elect(elapsed)
        side, beat = self._side, self._now >= self._next_beat
        if (wanted := self._wanted()) and (beat or wanted != self._last_wanted):
            self._ask(wanted)
        self._last_wanted = wanted
        self._deal(elapsed)
        if (reign := self._reign) and beat and reign.gains_weight(side.weight, side.statuses):
            side.weight = heavier(side.weight, 1)
        self._save()
        if reign:
            reign.tell_news(side.statuses)
        self._tell_status(beat=beat)

    def _deal(self, elapsed: float) -> None:
        try:
            if self._reign:
                self._reign.dealer.merge(self.carried)
                self._reign.dealer.run(set(self.present), elapsed)
        except IllegalEventError:
            # A damaged save can hold cards that this shoe contradicts. Stakes go back to players.
            self._side.take_over(self.name, self._ports.token())
            self._reign = None

    def _elect(self, elapsed: float) -> None:
        side, mine = self._side, self._status()
        rival = None if self.is_led else side.rival(mine)
        if not rival and not side.holds_the_deal:
            # Time counts only while in touch with somebody: else it is this peer that is gone.
            in_touch = self.relay.is_up or side.statuses
            excused = self._mesh.dealer_is_calling or self.refusal or self._leaving
            if side.wait_for_dealer(elapsed if in_touch and not excused else None, mine):
                side.take_over(self.name, self._ports.token())
                self._reign = None
        self._mesh.leader = rival or side.dealer
        if self._mesh.leader != self.key or not side.ledger:
            self._reign = None
        elif not self._reign and side.holds_the_deal and not self._leaving:
            self._reign = HostRole(side.ledger, self._secret, self._mesh, self.relay)
        elif not self._reign:
            self._mesh.leader = None

    def _wanted(self) -> Request | None:
        """What a peer asks for by itself, until the ledger shows that it has it."""
        if self._leaving or not self._mesh.leader:
            return None
        room = self.ledger.room if self.ledger and self._side.dealer == self._mesh.leader else None
        member = room.member(self.key) if room else None
        if not room or not member or not member.in_room or member.name != self.name:
            return messages.Join(self.name)
        if room.shuffle and room.takes_seed_from(self.key):
            return messages.AddSeed(room.shuffle.commitment, guest_seed(self._secret, room.shuffle))
        tally = next((one for one in self.carried if can_merge(room, one)), None)
        return messages.AddTally(write_tally(tally)) if tally and not self._reign else None

    def _ask(self, request: Request) -> None:
        if self._reign:
            self._reign.dealer.grant(self.key, request)
        elif self._mesh.leader:
            self._mesh.send(request, self._mesh.leader)

    def _save(self) -> None:
        ledger, weight = self.ledger, self._side.weight
        if ledger and self._last_saved != (state := (ledger.reign, ledger.end, weight)):
            self._last_saved = state
            self._ports.save(ledger, weight, self.carried)

    def _tell_status(self, *, beat: bool) -> None:
        status = self._status()
        headline = (self._mesh.openings, status.leader, status.backed, status.present)
        news = (*headline, self._reign and (status.end, status.clock is None))
        if beat or news != self._last_told:
            self._last_told = news
            self._mesh.send(status)
        if beat:
            self._next_beat = self._now + BEAT_SECONDS
