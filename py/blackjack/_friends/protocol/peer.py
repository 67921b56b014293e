"""One player's end of the protocol. It is a guest or the host, as election.py explains."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack._core.rules.play import IllegalEventError
from blackjack._friends.protocol import messages
from blackjack._friends.protocol.election import TAKEOVER_WEIGHT
from blackjack._friends.protocol.entries import Entry, Merged
from blackjack._friends.protocol.fair_shuffle import guest_seed
from blackjack._friends.protocol.games import write_game
from blackjack._friends.protocol.guest_role import GuestRole
from blackjack._friends.protocol.host_role import HostRole
from blackjack._friends.protocol.ledger import Ledger, Snapshot, Transcript
from blackjack._friends.protocol.mesh import Mesh
from blackjack._friends.protocol.messages import Refusal, Request, Status
from blackjack._friends.protocol.ports import Network, NetworkEvent, Signer
from blackjack._friends.protocol.relay_connection import RelayConnection
from blackjack._friends.protocol.room import Member, Role
from blackjack._friends.protocol.scoring import can_merge
from blackjack._friends.protocol.signals import RelayCodec
from blackjack._friends.protocol.tallies import Tallies, write_tally
from blackjack._friends.protocol.tokens import Key, room_id
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.protocol.unscored import Unscored
from blackjack._services.games.games import NamedGame

HEARTBEAT_SECONDS = 1.0
LONGEST_STEP = 2.0
"""A longer gap between calls means that the device slept. Timers advance only this much for it."""


class PeerPorts(NamedTuple):
    network: Network
    signer: Signer
    now: Callable[[], float]
    token: Callable[[], str]
    """Returns 16 random hexadecimal digits."""
    save: Callable[[Ledger, int, Tallies], None]
    """Stores the ledger, its weight and the carried tallies, before other peers hear of them."""


class Peer:
    """Call `tick` at least once a second, and `handle` with all that the network reports."""

    def __init__(
        self,
        ports: PeerPorts,
        room_secret: str,
        my_secret: str,
        name: str,
        saved: tuple[Ledger | None, int, Tallies],
        away_for: float = 0.0,
    ) -> None:
        codec = RelayCodec(room_secret, my_secret, ports.signer)
        self.key, self.name = codec.key, name
        self.relay = RelayConnection(ports.network, room_id(room_secret))
        self.refusal: Refusal | None = None
        self._ports, self._secret = ports, my_secret
        self._mesh = Mesh(ports.network, self.relay, codec, ports.token)
        ledger, weight, _ = saved
        self._as_guest = GuestRole(self.key, *saved)
        self._as_guest.come_back(away_for, was_closed=True)
        self._as_host: HostRole | None = None
        self._called_at, self._now, self._next_heartbeat = ports.now(), 0.0, 0.0
        self.is_leaving = False
        self.wants_to_sit_out = False
        """Whether to sit out once seated. A watcher stays in the queue until then."""
        self._last_saved: object = ledger and (ledger.term, ledger.end, weight)
        self._last_sent: object = None
        self._last_request: Request | None = None

    def open_room(self, game: NamedGame) -> None:
        members = [Member(self.key, self.name, seat=0)]
        alone = Snapshot(self.key, members, game=write_game(game))
        ledger = Ledger(Transcript(self._ports.token(), alone))
        self._as_guest = GuestRole(self.key, ledger, TAKEOVER_WEIGHT)
        self.tick()

    def tick(self) -> None:
        self._update(self._pass_time())

    def handle(self, event: NetworkEvent) -> None:
        elapsed = self._pass_time()
        for received in self._mesh.handle(event):
            self._receive(*received)
        self._update(elapsed)

    def ask(self, request: Request) -> None:
        elapsed, self.wants_to_sit_out = self._pass_time(), False
        # Another host's ledger can have a moment with the same number, in another game.
        if self.is_hosting or self.is_following or not isinstance(request, messages.AtAMoment):
            self._ask(request)
        self._update(elapsed)

    def apply_as_host(self, entry: Entry) -> None:
        """Adds an entry that only the host may make, if this peer is the host and it is legal."""
        if self._as_host:
            self._as_host.dealer.add_if_legal(entry)
        self.tick()

    def leave(self) -> None:
        """Starts to leave. Once `has_left`, allow time for the last messages before `close`."""
        self.is_leaving = True
        # If this peer returns to an empty room and hosts it, it must not outweigh those who stayed.
        self._as_guest.add_weight(-TAKEOVER_WEIGHT - 1)
        if self._as_host:
            self._as_host.dealer.is_leaving = True
            self.tick()
        else:
            self.ask(messages.ChangeRole(Role.LEFT))

    def close(self) -> None:
        self._mesh.close()

    @property
    def ledger(self) -> Ledger | None:
        return self._as_guest.ledger

    @property
    def carried(self) -> Tallies:
        return self._as_guest.carried

    @property
    def has_left(self) -> bool:
        """Whether the peer has finished leaving. A host first deals the round to its end."""
        return self.is_leaving and not (self._as_host and self._as_guest.owns_ledger)

    @property
    def is_hosting(self) -> bool:
        return self._as_host is not None

    @property
    def is_following(self) -> bool:
        return self._as_guest.host_status is not None

    @property
    def hears_a_host(self) -> bool:
        """Whether a host can be heard, over a link or through the relay."""
        return self._mesh.host_is_connecting or self._mesh.host in self._as_guest.statuses

    @property
    def is_returning(self) -> bool:
        return self._as_guest.is_returning

    @property
    def unscored(self) -> Unscored | None:
        """The hands that this peer has to score, if it is the host."""
        return self._as_host.dealer.unscored if self._as_host else None

    @property
    def present(self) -> list[Key]:
        if self._as_host:
            return [self.key, *self._as_host.guests(self._as_guest.statuses)]
        host = self._as_guest.host_status
        return [self.key, *(host.present if host else self._as_guest.statuses)]

    @property
    def clock(self) -> float | None:
        """The seconds left to bet, to answer or to move."""
        if self._as_host:
            return self._as_host.dealer.clock
        if not (host := self._as_guest.host_status) or host.clock is None:
            return None
        return max(host.clock / 1000 - self._as_guest.host_silent_for, 0)

    @property
    def new_host_in(self) -> float | None:
        return self._as_guest.new_host_in

    @property
    def seat_free_in(self) -> int | None:
        source = self._as_host.dealer if self._as_host else self._as_guest.host_status
        return source.seat_free_in if source else None

    @property
    def troubles(self) -> list[Trouble]:
        found = list(self._mesh.troubles())
        return [*found, Trouble.DISPUTED] if self._as_guest.disputed else found

    def _status(self) -> Status:
        ledger, as_host = self.ledger, self._as_host
        guests = as_host.guests(self._as_guest.statuses) if as_host else {}
        clock = as_host.dealer.clock if as_host else None
        stood_down = self._mesh.host == self.key and not self._as_guest.owns_ledger
        return Status(
            leader="" if stood_down else self._mesh.host or "",
            reign=ledger.term if ledger else "",
            end=ledger.end if ledger else 0,
            weight=self._as_guest.weight,
            backed=any(one.backed for one in guests.values()) if as_host else self.is_following,
            present=[self.key, *guests] if as_host else [],
            clock=None if clock is None else round(1000 * clock),
            seat_free_in=self.seat_free_in if as_host else None,
        )

    def _pass_time(self) -> float:
        """Advances the peer's own clock, which is kept because the device's can be set back."""
        called_at = self._ports.now()
        gap, self._called_at = max(called_at - self._called_at, 0), called_at
        self._now += gap
        if self.is_hosting or self.is_following:
            self._as_guest.is_returning = False
        self._as_guest.come_back(gap)
        if self._as_host and gap > LONGEST_STEP:
            self._as_host.dealer.wake()
        self._as_guest.pass_time(self._now, slept=gap > LONGEST_STEP)
        self.relay.pass_time(elapsed := min(gap, LONGEST_STEP))
        self._mesh.pass_time(self._now, eager=not (self._as_host or self.is_following))
        return elapsed

    def _receive(self, sender: Key, message: messages.Message) -> None:
        if self._as_host and self._as_host.refuse_if_removed(sender):
            return
        from_host = sender == self._mesh.host
        match message:
            case Status():
                self._as_guest.hear(sender, message)
            case messages.Refused(why) if from_host or self._as_guest.may_have_removed_me(sender):
                self.refusal = why
            case messages.Entries() | Transcript() if from_host:
                self._as_guest.follow(sender, message)
                if self.ledger and self.ledger.room.has(self.key):
                    self.refusal = None
        if self._as_host and isinstance(message, Status | Request):
            self._as_host.receive(sender, message, self._now)

    def _update(self, elapsed: float) -> None:
        """Does whatever the last event, or the time, has made due."""
        self._elect(elapsed)
        as_guest, heartbeat = self._as_guest, self._now >= self._next_heartbeat
        if (request := self._automatic_request()) and (heartbeat or request != self._last_request):
            self._ask(request)
        self._last_request = request
        self._deal(elapsed)
        as_host = self._as_host
        if as_host and heartbeat and as_host.gains_weight(as_guest.weight, as_guest.statuses):
            as_guest.add_weight(1)
        self._save()
        if as_host:
            as_host.send_entries(as_guest.statuses)
            as_host.answer_the_door()
        self._send_status(heartbeat=heartbeat)

    def _deal(self, elapsed: float) -> None:
        try:
            if self._as_host:
                for tally in self.carried:
                    self._as_host.dealer.add_if_legal(Merged(tally))
                self._as_host.dealer.run(set(self.present), elapsed)
        except IllegalEventError:
            # A damaged save can hold cards that this shoe contradicts. Stakes go back to players.
            self._as_guest.take_over(self.name, self._ports.token())
            self._as_host = None

    def _elect(self, elapsed: float) -> None:
        if self._as_guest.holds_an_abandoned_round:
            self._as_guest.take_over(self.name, self._ports.token(), weight=0)
            self._as_host = None
        as_guest, mine = self._as_guest, self._status()
        rival = None if self.is_following else as_guest.rival_host(mine)
        if not rival and not as_guest.owns_ledger:
            # A peer that hears nobody may be the one that is cut off, so its wait doesn't count.
            online = self.relay.is_up or as_guest.statuses
            on_hold = self._mesh.host_is_connecting or self.refusal or self.is_leaving
            if as_guest.wait_for_host(elapsed if online and not on_hold else None, mine):
                as_guest.take_over(self.name, self._ports.token())
                self._as_host = None
        self._mesh.host = rival or as_guest.host
        if self._mesh.host != self.key or not as_guest.ledger:
            self._as_host = None
        elif not self._as_host and as_guest.owns_ledger and not self.is_leaving:
            self._as_host = HostRole(as_guest.ledger, self._secret, self._mesh, self.relay)
        elif not self._as_host:
            self._mesh.host = None

    def _automatic_request(self) -> Request | None:
        """The request that the peer repeats unprompted, until the ledger shows it granted."""
        if self.is_leaving or not self._mesh.host:
            return None
        room = self.ledger.room if self.ledger and self._as_guest.host == self._mesh.host else None
        member = room.member(self.key) if room else None
        if not room or not member or not member.in_room or member.name != self.name:
            return messages.Join(self.name)
        if self.wants_to_sit_out and member.seat is not None and member.role is Role.PLAYING:
            return messages.ChangeRole(Role.SITTING_OUT)
        if room.shuffle and room.takes_seed_from(self.key):
            return messages.AddSeed(room.shuffle.commitment, guest_seed(self._secret, room.shuffle))
        tally = next((one for one in self.carried if can_merge(room, one)), None)
        return messages.AddTally(write_tally(tally)) if tally and not self._as_host else None

    def _ask(self, request: Request) -> None:
        if self._as_host:
            self._as_host.dealer.grant(self.key, request)
        elif self._mesh.host:
            self._mesh.send(request, self._mesh.host)

    def _save(self) -> None:
        ledger, weight = self.ledger, self._as_guest.weight
        if ledger and self._last_saved != (state := (ledger.term, ledger.end, weight)):
            self._last_saved = state
            self._ports.save(ledger, weight, self.carried)

    def _send_status(self, *, heartbeat: bool) -> None:
        status = self._status()
        progress = self._as_host and (status.end, status.clock is None)
        summary = (self._mesh.routes_found, status.leader, status.backed, status.present, progress)
        if heartbeat or summary != self._last_sent:
            self._last_sent = summary
            self._mesh.send(status)
        if heartbeat:
            self._next_heartbeat = self._now + HEARTBEAT_SECONDS
