"""One player's end of the room: a guest or the dealer, whichever the election says."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from blackjack._net import election
from blackjack._net.entries import Entry
from blackjack._net.fair_shuffle import guest_seed
from blackjack._net.guest import followed, has_gone_back
from blackjack._net.ledger import Ledger, Transcript
from blackjack._net.mesh import Mesh
from blackjack._net.messages import (
    AddSeed,
    ChangeRole,
    Entries,
    Join,
    Message,
    Refusal,
    Refused,
    Request,
    Status,
)
from blackjack._net.opening import Opening
from blackjack._net.ports import Network, NetworkEvent, Signer
from blackjack._net.reign import Reign
from blackjack._net.relay_line import RelayLine
from blackjack._net.room import Member, Role
from blackjack._net.signals import Seal
from blackjack._net.tokens import Key, room_id
from blackjack._net.trouble import Trouble, network_troubles

BEAT_SECONDS = 1.0
AWAY_SECONDS = 3.5
LONGEST_STEP = 2.0
"""A longer gap between two calls was a sleep, and counts for no more against anyone."""


class Ports(NamedTuple):
    network: Network
    signer: Signer
    now: Callable[[], float]
    token: Callable[[], str]
    """16 random hexadecimal digits."""
    save: Callable[[Ledger, int], None]
    """Is given the ledger and its weight before anyone else hears of them."""


class Peer:
    """Call `tick` at least once a second, and `handle` with all that the network reports."""

    def __init__(
        self,
        ports: Ports,
        room_secret: str,
        my_secret: str,
        name: str,
        ledger: Ledger | None = None,
        weight: int = 0,
    ) -> None:
        seal = Seal(room_secret, my_secret, ports.signer)
        self.key, self.name, self.ledger, self.weight = seal.key, name, ledger, weight
        self.relay = RelayLine(ports.network, room_id(room_secret))
        self.refusal: Refusal | None = None
        self._ports, self._secret = ports, my_secret
        self._mesh = Mesh(ports.network, self.relay, seal, ports.token)
        self._reign: Reign | None = None
        self._statuses: dict[Key, Status] = {}
        self._heard_at: dict[Key, float] = {}
        self._called_at, self._now, self._next_beat = ports.now(), 0.0, 0.0
        self._dealer_heard_at = -election.LOYAL_SECONDS
        self._without_dealer = 0.0
        self._disputed = self._leaving = False
        self._last_saved: object = ledger and (ledger.reign, ledger.end, weight)
        self._last_told: object = None
        self._last_wanted: Request | None = None

    def open_room(self) -> None:
        alone = Opening(self.key, [Member(self.key, self.name, seat=0)])
        self.ledger = Ledger(Transcript(self._ports.token(), alone))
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

    def decree(self, entry: Entry) -> None:
        """For what only the host may do. Does nothing for a guest, or against the rules."""
        if self._reign and self.ledger:
            with suppress(ValueError):
                self.ledger.append([entry])
        self.tick()

    def leave(self) -> None:
        """Give it a moment to get out before `close`."""
        self._leaving = True
        self.ask(ChangeRole(Role.LEFT))

    def close(self) -> None:
        self._mesh.close()

    @property
    def is_dealing(self) -> bool:
        return self._reign is not None

    @property
    def is_led(self) -> bool:
        """Whether this is a guest that hears its dealer, and agrees with it."""
        return self._dealer_status is not None

    @property
    def hears_a_dealer(self) -> bool:
        """Over a link or through the relay."""
        calling = any(caller.dealing for caller in self._mesh.unlinked_callers())
        return calling or self._mesh.leader in self._statuses

    @property
    def present(self) -> list[Key]:
        if self._reign:
            return [self.key, *self._reign.guests(self._statuses)]
        dealer = self._dealer_status
        return [self.key, *(dealer.present if dealer else self._statuses)]

    @property
    def clock(self) -> float | None:
        """Seconds left to bet or to move."""
        if self._reign:
            return self._reign.dealer.clock
        dealer = self._dealer_status
        if not dealer or dealer.clock is None:
            return None
        return max(dealer.clock / 1000 - (self._now - self._dealer_heard_at), 0)

    @property
    def troubles(self) -> list[Trouble]:
        troubles = network_troubles(
            self.relay, self._mesh, dealing=self.is_dealing, led=self.is_led
        )
        return [*troubles, Trouble.DISPUTED] if self._disputed else troubles

    @property
    def _dealer(self) -> Key | None:
        """As the ledger has it."""
        return self.ledger.room.dealer if self.ledger else None

    @property
    def _dealer_status(self) -> Status | None:
        ledger = self.ledger
        if not ledger or self._disputed or not (status := self._statuses.get(ledger.room.dealer)):
            return None
        current = (status.leader, status.reign) == (ledger.room.dealer, ledger.reign)
        return status if current and ledger.room.has(status.leader) else None

    def _status(self) -> Status:
        ledger, reign = self.ledger, self._reign
        guests = reign.guests(self._statuses) if reign else {}
        clock = reign.dealer.clock if reign else None
        return Status(
            leader=self._mesh.leader or "",
            reign=ledger.reign if ledger else "",
            end=ledger.end if ledger else 0,
            weight=self.weight,
            backed=any(guest.backed for guest in guests.values()) if reign else self.is_led,
            present=[self.key, *guests] if reign else [],
            clock=None if clock is None else round(1000 * clock),
        )

    def _pass_time(self) -> float:
        """Keeps a time of its own, since the device's can be set back."""
        called_at = self._ports.now()
        gap, self._called_at = max(called_at - self._called_at, 0), called_at
        self._now += gap
        if self._reign and gap > LONGEST_STEP:
            self._reign.dealer.wake()
        for key in [key for key, at in self._heard_at.items() if self._now - at > AWAY_SECONDS]:
            del self._statuses[key], self._heard_at[key]
        elapsed = min(gap, LONGEST_STEP)
        self.relay.pass_time(elapsed)
        self._mesh.pass_time(self._now, eager=not (self._reign or self.is_led))
        return elapsed

    def _receive(self, sender: Key, message: Message) -> None:
        if self._reign and self._reign.turn_away(sender):
            return
        match message:
            case Status():
                self._hear(sender, message)
            case Entries() | Transcript() | Refused() if sender != self._mesh.leader:
                pass
            case Refused(why):
                self.refusal = why
            case Entries() | Transcript():
                try:
                    self.ledger = followed(self.ledger, sender, message)
                except ValueError:
                    self._disputed = True
                else:
                    self._disputed, self.refusal = False, None
            case _ if self._reign:
                self._reign.receive(sender, message, self._now)

    def _hear(self, sender: Key, status: Status) -> None:
        member = self.ledger.room.member(sender) if self.ledger else None
        if member and member.role is Role.REMOVED:
            return
        self._statuses[sender], self._heard_at[sender] = status, self._now
        if self._reign:
            self._reign.receive(sender, status, self._now)
        elif self.ledger and sender == self._dealer == status.leader:
            behind = self._disputed and status.end != self.ledger.end
            self._disputed = behind or has_gone_back(self.ledger, status)
            if self.is_led:
                self.weight, self._dealer_heard_at = status.weight, self._now
                self._without_dealer = 0

    def _settle(self, elapsed: float) -> None:
        """Does whatever the last event, or the time, has made due."""
        self._elect(elapsed)
        beat = self._now >= self._next_beat
        if (wanted := self._wanted()) and (beat or wanted != self._last_wanted):
            self._ask(wanted)
        self._last_wanted = wanted
        if reign := self._reign:
            reign.dealer.run(set(self.present), elapsed)
            online = self.relay.is_up
            if beat and reign.gains_weight(self.weight, self._statuses, self._now, online=online):
                self.weight += 1
        self._save()
        if reign:
            reign.tell_news(self._statuses)
        self._tell_status(beat=beat)

    def _wanted(self) -> Request | None:
        """What a peer asks for by itself, until the ledger shows that it has it."""
        if self._leaving or not self._mesh.leader:
            return None
        room = self.ledger.room if self.ledger and self._dealer == self._mesh.leader else None
        member = room.member(self.key) if room else None
        if not room or not member or not member.in_room or member.name != self.name:
            return Join(self.name)
        if room.shuffle and room.takes_seed_from(self.key):
            return AddSeed(room.shuffle.commitment, guest_seed(self._secret, room.shuffle))
        return None

    def _ask(self, request: Request) -> None:
        if self._reign:
            self._reign.dealer.grant(self.key, request)
        elif self._mesh.leader:
            self._mesh.send(request, self._mesh.leader)

    def _save(self) -> None:
        ledger = self.ledger
        if ledger and self._last_saved != (state := (ledger.reign, ledger.end, self.weight)):
            self._last_saved = state
            self._ports.save(ledger, self.weight)

    def _tell_status(self, *, beat: bool) -> None:
        status = self._status()
        headline = (self._mesh.openings, status.leader, status.backed, status.present)
        news = (*headline, self._reign and (status.end, status.clock is None))
        if beat or news != self._last_told:
            self._last_told = news
            self._mesh.send(status)
        if beat:
            self._next_beat = self._now + BEAT_SECONDS

    def _elect(self, elapsed: float) -> None:
        if self.is_led:
            self._mesh.leader = self._dealer
            return
        rival = self._rival()
        if not rival and not self._reign:
            self._wait_for_dealer(elapsed)
        self._mesh.leader = rival or self._dealer
        if not self.ledger or self._mesh.leader != self.key:
            self._reign = None
        elif not self._reign and self.ledger.room.has(self.key):
            self._reign = Reign(self.ledger, self._secret, self._mesh)
        elif not self._reign:
            self._mesh.leader = None

    def _rival(self) -> Key | None:
        statuses, dealer = dict(self._statuses), self._dealer
        if self.ledger and dealer and dealer != self.key:
            status = statuses.get(dealer)
            stands_down = (status and status.leader != dealer) or not self.ledger.room.has(dealer)
            if not stands_down and self._now - self._dealer_heard_at < election.LOYAL_SECONDS:
                return None
            if status and status.leader == dealer and status.reign == self.ledger.reign:
                del statuses[dealer]  # It has left, or is disputed.
        deals = self.ledger is not None and dealer == self.key and self.ledger.room.has(self.key)
        return election.strongest_claim(statuses, self.key, self._status(), dealing=deals)

    def _wait_for_dealer(self, elapsed: float) -> None:
        """Time counts only while in touch with somebody: else it is this peer that is gone."""
        in_touch = self.relay.is_up or self._statuses
        out_of_reach = any(caller.dealing for caller in self._mesh.unlinked_callers())
        if not self.ledger or not in_touch or out_of_reach or self.refusal or self._leaving:
            self._without_dealer = 0
            return
        self._without_dealer += elapsed
        room = self.ledger.room
        if self._without_dealer > election.patience(room, self._statuses, self.key, self._status()):
            with suppress(ValueError):  # The last dealer has removed this player.
                opening, weight = election.taken_over(room, self.key, self.name, self.weight)
                self.ledger, self.weight = Ledger(Transcript(self._ports.token(), opening)), weight
                self._without_dealer, self._disputed = 0, False
