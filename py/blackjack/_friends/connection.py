"""One tab's stay in one room: its peer, kept running and saved."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from blackjack._core.rules.ruleset import Move
from blackjack._friends.follower import Follower
from blackjack._friends.protocol.ledger import Ledger
from blackjack._friends.protocol.messages import MakeMove, Refusal, Request
from blackjack._friends.protocol.peer import Peer, PeerPorts
from blackjack._friends.protocol.ports import Network, NetworkEvent, Signer
from blackjack._friends.protocol.tallies import Tallies
from blackjack._friends.save import (
    ROOM_VERSION,
    HelpAtMove,
    RoomSave,
    decode_room,
    encode_room,
    room_key,
)
from blackjack._friends.screen import Stage, VisibleRoom
from blackjack._play.controller import TablePorts
from blackjack._play.history.archive import History
from blackjack._shell.settings import DealPace
from blackjack._shell.stored_value import StoredValue

TICK_SECONDS = 0.5
_GOODBYE_SECONDS = 1.0
_PATIENT_SECONDS = 3.0
"""After so long, a guest who has heard nothing is told that the host isn't there."""
_HOPEFUL_SECONDS = 20.0
"""And after so long, that nobody is."""


class FriendsPorts(NamedTuple):
    table: TablePorts
    signer: Signer
    network: Callable[[Callable[[NetworkEvent], None]], Network]
    """Makes a network of its own for each listener."""
    random_hex: Callable[[int], str]
    """So many bytes."""
    site: str
    """The page's address, without its fragment."""
    go_to: Callable[[str], None]
    """Changes the fragment, leaving nothing for the Back button to return to."""
    qr_rows: Callable[[str], tuple[str, ...]]


class RoomConnection:
    def __init__(
        self,
        ports: FriendsPorts,
        room_secret: str,
        history: History,
        pace: Callable[[], DealPace],
        changed: Callable[[], None],
    ) -> None:
        self._ports, self._history, self._pace, self._changed = ports, history, pace, changed
        self.room_secret, self._clock = room_secret, ports.table.clock
        where = (ports.table.storage, self._clock, room_key(room_secret), ROOM_VERSION)
        self.save = StoredValue(*where, RoomSave(""), encode_room, decode_room)
        if not self.save.load_if_changed():
            self.save.value = RoomSave(ports.random_hex(32))
        self._stopped = Stage.AT_THE_DOOR
        self._started_at = 0.0
        self.peer: Peer | None = None
        self.follower: Follower | None = None

    @property
    def has_place(self) -> bool:
        """Whether the player has been let into the room, and means to stay."""
        return bool(self.peer and self.peer.ledger and not self.peer.is_leaving)

    def sit_down(self, name: str, *, as_host: bool = False) -> None:
        token = partial(self._ports.random_hex, 8)
        save = self.save.load()  # Another tab may have sat down since.
        self._write(seated=True, tab=token())
        network = self._ports.network(self._on_network)
        ports = PeerPorts(network, self._ports.signer, self._clock.now, token, self._keep)
        saved = (save.ledger, save.weight, save.carried)
        self.peer = Peer(ports, self.room_secret, save.secret, name, *saved)
        self._started_at = self._clock.now()
        if as_host:
            self.peer.open_room()
        self.catch_up()
        self._tick()

    def leave(self) -> None:
        if self.peer and not self.peer.is_leaving:
            self.peer.leave()
            self.catch_up()

    def ask(self, request: Request) -> None:
        if self.peer:
            self.peer.ask(request)

    def play(self, move: Move, aid: HelpAtMove) -> None:
        if self.peer and self.follower:
            self.follower.note_aid(aid)
            self._write()
            self.peer.ask(MakeMove(aid.moment, move))

    def catch_up(self) -> None:
        """With whatever has just happened to the peer."""
        if not (peer := self.peer):
            return
        if peer.ledger and self.follower:
            self.follower.follow(peer.ledger, peer.carried, self._pace())
        elif peer.ledger:
            mine = (peer.carried, peer.key, self.save.value.secret, self.save.value.aids)
            self.follower = Follower(peer.ledger, *mine, self._history, self._clock, self._changed)
        if peer.refusal is Refusal.REMOVED:
            self._stop(Stage.REMOVED)
        elif peer.has_left:
            self._write(seated=False)
            self.peer, self.follower, self._stopped = None, None, Stage.LEFT
            self._clock.call_later(_GOODBYE_SECONDS, peer.close)

    def yield_to_newer_tab(self) -> None:
        """Comes before all that the peer does, so that two tabs never deal from one save."""
        if self.peer and self.save.load_if_changed():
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
        waited = self._clock.now() - self._started_at
        if waited < _PATIENT_SECONDS or not peer.relay.is_up or peer.hears_a_dealer:
            return Stage.CONNECTING
        is_empty = waited > _HOPEFUL_SECONDS and not peer.hears_a_member
        return Stage.NOBODY_THERE if is_empty else Stage.WAITING_FOR_HOST

    @property
    def visible(self) -> VisibleRoom | None:
        peer, follower = self.peer, self.follower
        if not peer or not follower or peer.refusal:
            return None
        playback, clock = follower.playback, peer.clock
        return VisibleRoom(
            me=peer.key,
            landed=playback.landed,
            moving=playback.moving,
            present=frozenset(peer.present),
            clock=None if clock is None or playback.busy else ceil(clock),
            hosting=peer.is_dealing,
            verdict=follower.verdict,
            seat_free_in=None if peer.seat_free_in is None else ceil(peer.seat_free_in / 60),
        )

    @property
    def at_rest(self) -> VisibleRoom | None:
        """None while cards fall, when a tap would act on cards that the player has not seen."""
        visible = self.visible if self.stage is Stage.AT_THE_TABLE else None
        return visible if visible and visible.landed is visible.moving else None

    def _tick(self) -> None:
        if self.peer:
            self._clock.call_later(TICK_SECONDS, self._tick)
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
        self._write(ledger=ledger, weight=weight, carried=carried)

    def _write(self, **changes: Any) -> None:
        aids = self.follower.aids if self.follower else self.save.value.aids
        self.save.save(self.save.value._replace(aids=aids, **changes))
