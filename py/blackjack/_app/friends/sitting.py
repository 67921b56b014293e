"""One tab's stay in one room: its peer, kept running and saved."""

from collections.abc import Callable
from functools import partial
from math import ceil

from blackjack._app.friends.follower import Follower
from blackjack._app.friends.ports import Device
from blackjack._app.friends.save import (
    ROOM_VERSION,
    Aid,
    RoomSave,
    decode_room,
    encode_room,
    room_key,
)
from blackjack._app.friends.screen import Seen, Stage
from blackjack._app.history import History
from blackjack._app.settings import DealPace
from blackjack._app.slot import Slot
from blackjack._net.ledger import Ledger
from blackjack._net.messages import ChangeRole, Play, Refusal
from blackjack._net.peer import Peer, Ports
from blackjack._net.ports import NetworkEvent
from blackjack._net.room import Role
from blackjack._net.tallies import Tallies
from blackjack._rules.ruleset import Move

TICK_SECONDS = 0.5
_GOODBYE_SECONDS = 1.0
_PATIENT_SECONDS = 3.0
"""After so long, a guest who has heard nothing is told that the host isn't there."""
_HOPEFUL_SECONDS = 20.0
"""And after so long, that nobody is."""


class Sitting:
    def __init__(
        self,
        device: Device,
        room_secret: str,
        history: History,
        pace: Callable[[], DealPace],
        changed: Callable[[], None],
    ) -> None:
        self._device, self._history, self._pace, self._changed = device, history, pace, changed
        self.room_secret = room_secret
        key = room_key(room_secret)
        self.slot = Slot(device.storage, device.clock, key, ROOM_VERSION, decode_room)
        self._save = self.slot.load_if_changed() or RoomSave(device.random_hex(32))
        self._stopped = Stage.AT_THE_DOOR
        self._started_at = 0.0
        self.peer: Peer | None = None
        self.follower: Follower | None = None

    @property
    def was_seated(self) -> bool:
        return self._save.seated

    @property
    def has_place(self) -> bool:
        """Whether the player has been let into the room, and means to stay."""
        return bool(self.peer and self.peer.ledger and not self.peer.is_leaving)

    def sit_down(self, name: str, *, as_host: bool = False) -> None:
        device, token = self._device, partial(self._device.random_hex, 8)
        save = self.slot.load_if_changed() or self._save  # Another tab may have sat down since.
        self._save = save = save._replace(seated=True, tab=token())
        self._write()
        network = device.network(self._on_network)
        ports = Ports(network, device.signer, device.clock.now, token, self._keep)
        saved = (save.ledger, save.weight, save.carried)
        self.peer = Peer(ports, self.room_secret, save.secret, name, *saved)
        self._started_at = device.clock.now()
        if as_host:
            self.peer.open_room()
        self.catch_up()
        self._tick()

    def leave(self) -> None:
        if self.peer and not self.peer.is_leaving:
            self.peer.leave()
            self.catch_up()

    def step_away(self) -> None:
        """To another table. The seat is kept, but nobody should wait for its bets."""
        if self.peer:
            self.peer.ask(ChangeRole(Role.SITTING_OUT))

    def play(self, move: Move, aid: Aid) -> None:
        if self.peer and self.follower:
            self.follower.note_aid(aid)
            self._write()
            self.peer.ask(Play(aid.moment, move))

    def catch_up(self) -> None:
        """With whatever has just happened to the peer."""
        if not (peer := self.peer):
            return
        if peer.ledger and self.follower:
            self.follower.follow(peer.ledger, peer.carried, self._pace())
        elif peer.ledger:
            mine = (peer.carried, peer.key, self._save.secret, self._save.aids)
            clock = self._device.clock
            self.follower = Follower(peer.ledger, *mine, self._history, clock, self._changed)
        if peer.refusal is Refusal.REMOVED:
            self._stop(Stage.REMOVED)
        elif peer.has_left:
            self._save = self._save._replace(seated=False)
            self._write()
            self.peer, self.follower, self._stopped = None, None, Stage.LEFT
            self._device.clock.call_later(_GOODBYE_SECONDS, peer.close)

    def yield_to_newer_tab(self) -> None:
        """Comes before all that the peer does, so that two tabs never deal from one save."""
        if self.peer and self.slot.load_if_changed():
            self._stop(Stage.IN_ANOTHER_TAB)

    @property
    def stage(self) -> Stage:
        if not (peer := self.peer):
            return self._stopped
        if peer.is_leaving:
            return Stage.LEAVING
        if peer.refusal:
            return Stage.ROOM_FULL
        if peer.ledger:
            # A host who has left may still have cards to show.
            is_showing = self.follower and self.follower.playback.busy
            in_play = peer.is_dealing or peer.is_led or is_showing
            return Stage.AT_THE_TABLE if in_play else Stage.RECONNECTING
        waited = self._device.clock.now() - self._started_at
        if waited < _PATIENT_SECONDS or not peer.relay.is_up or peer.hears_a_dealer:
            return Stage.CONNECTING
        is_empty = waited > _HOPEFUL_SECONDS and not peer.hears_a_member
        return Stage.NOBODY_THERE if is_empty else Stage.WAITING_FOR_HOST

    @property
    def seen(self) -> Seen | None:
        peer, follower = self.peer, self.follower
        if not peer or not follower or peer.refusal:
            return None
        playback, clock = follower.playback, peer.clock
        return Seen(
            me=peer.key,
            landed=playback.landed,
            moving=playback.moving,
            present=frozenset(peer.present),
            clock=None if clock is None or playback.busy else ceil(clock),
            hosting=peer.is_dealing,
            verdict=follower.verdict,
            seat_free_in=None if peer.seat_free_in is None else ceil(peer.seat_free_in / 60),
        )

    def _tick(self) -> None:
        if self.peer:
            self._device.clock.call_later(TICK_SECONDS, self._tick)
            self._drive(Peer.tick)

    def _on_network(self, event: NetworkEvent) -> None:
        self._drive(lambda peer: peer.handle(event))

    def _drive(self, action: Callable[[Peer], None]) -> None:
        self.yield_to_newer_tab()
        if self.peer:
            action(self.peer)
            self.catch_up()
        self._changed()

    def _stop(self, stage: Stage) -> None:
        if self.peer:
            self.peer.close()
        self.peer, self.follower, self._stopped = None, None, stage

    def _keep(self, ledger: Ledger, weight: int, carried: Tallies) -> None:
        self._save = self._save._replace(ledger=ledger, weight=weight, carried=carried)
        self._write()

    def _write(self) -> None:
        aids = self.follower.aids if self.follower else self._save.aids
        self.slot.save(encode_room(self._save._replace(aids=aids)))
