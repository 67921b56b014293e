"""A tab's connection to one room. It runs the peer, saves it, and says what the player can see."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._friends.doorstep import Doorstep
from blackjack._friends.follower import Follower
from blackjack._friends.ports import TICK_SECONDS, FriendsPorts
from blackjack._friends.profile import Profile
from blackjack._friends.protocol.entries import Scored
from blackjack._friends.protocol.ledger import Ledger
from blackjack._friends.protocol.messages import Insure, MakeMove, Refusal, Request
from blackjack._friends.protocol.peer import Peer, PeerPorts
from blackjack._friends.protocol.tallies import Tallies
from blackjack._friends.protocol.tokens import room_id
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.save import ROOM_SAVE, HelpAtMove, RoomSave
from blackjack._friends.scorer import Scorer
from blackjack._friends.screen import Door, NoGame, Stage, VisibleRoom
from blackjack._services.games.games import Games
from blackjack._services.history.archive import History
from blackjack._shell.settings import Settings
from blackjack._shell.storage.saved import Saved

_GOODBYE_SECONDS = 1.0
_RELAY_SECONDS = 1.0
_NO_HOST_SECONDS = 3.0
"""After this long, a guest who has heard nothing is told that the host isn't there."""


class SharedState(NamedTuple):
    """What all of a tab's rooms share."""

    history: History
    settings: Saved[Settings]
    games: Saved[Games]
    profile: Saved[Profile]
    changed: Callable[[], None]


class RoomConnection:
    def __init__(self, ports: FriendsPorts, shared: SharedState, room_secret: str) -> None:
        self._ports, self._shared = ports, shared
        self.room_secret, self._clock = room_secret, ports.table.clock
        self.save = ports.table.store.saved(ROOM_SAVE, room_id(room_secret))
        self._tab = ""
        self._stopped = Stage.INVITED
        self._started_at = 0.0
        self.peer: Peer | None = None
        self.follower: Follower | None = None
        self.doorstep = Doorstep(ports, room_secret, shared.changed)
        self._known_game = HOUSE_GAME
        self._scorer = Scorer(self._clock, self._add_score)
        self._sat_down_lately = (
            shared.profile.value.room_to_return_to(self._clock.now()) == room_secret
        )

    @property
    def door(self) -> Door:
        """What the door shows. Until the host answers, that is the game as the player left it."""
        door, ledger = self.doorstep.door, self.save.value.ledger
        if ledger and isinstance(door.game, NoGame):
            return door._replace(game=self.doorstep.last_game or ledger.room.coming_game)
        return door

    @property
    def is_joined(self) -> bool:
        """Whether the player has been let into the room, and means to stay."""
        return bool(self.peer and self.peer.ledger and not self.peer.is_leaving)

    @property
    def lacks_relay(self) -> bool:
        """Whether the relay has been missing for long enough to ask why."""
        if self.peer:
            return self.peer.relay.down_for >= _RELAY_SECONDS
        return Trouble.NO_RELAY in self.doorstep.door.troubles

    def sit_down(self, name: str, *, as_host: bool = False) -> None:
        self.doorstep.stop()
        token = partial(self._ports.random_hex, 8)
        secret, self._tab = self.save.value.secret or self._ports.random_hex(32), token()
        save = self._write(secret=secret, seated=True, tab=self._tab)
        network = self._ports.network(lambda event: self._drive(lambda peer: peer.handle(event)))
        ports = PeerPorts(
            network, self._ports.signer, self._clock.monotonic, token, self._save_peer
        )
        saved = (save.ledger, save.weight, save.carried)
        # A save from an earlier release doesn't say when it was made.
        is_recent = not save.seen_at and self._sat_down_lately
        away_for = 0 if is_recent else self._clock.now() - save.seen_at
        self.peer = Peer(ports, self.room_secret, save.secret, name, saved, away_for)
        self._started_at = self._clock.monotonic()
        games = self._shared.games.value
        own_game = games.named(games.current)
        last_played = save.ledger.room.game if save.ledger else own_game
        self._known_game = (self.doorstep.last_game or last_played).setup
        if as_host:
            self.peer.open_room(own_game)
        self.catch_up()
        self._tick()

    def leave(self) -> None:
        self.doorstep.stop()
        if self.peer and not self.peer.is_leaving:
            self.peer.leave()
            self.catch_up()

    def ask(self, request: Request) -> None:
        if self.peer:
            self.peer.ask(request)

    def set_away(self, *, is_away: bool) -> None:
        """Notes whether the player is at another table, so that nobody waits for them here."""
        if self.peer:
            self.peer.wants_to_sit_out = is_away
            if is_away:
                self.peer.tick()

    def choose(self, choice: MakeMove | Insure, shown: HelpAtMove) -> None:
        if self.peer and self.follower:
            self.follower.note_help(shown)
            self._write()
            self.peer.ask(choice)

    def catch_up(self) -> None:
        """Updates the follower and the stage, after anything has happened to the peer."""
        if not (peer := self.peer):
            return
        if peer.ledger and self.follower:
            self.follower.follow(peer.ledger, peer.carried, self._shared.settings.value.pace)
        elif peer.ledger:
            self.follower = Follower(
                peer.ledger,
                peer,
                self.save.value,
                self._known_game,
                self._shared.history,
                self._clock,
                self._shared.changed,
            )
        self._scorer.work_on(peer.unscored)
        if peer.refusal is Refusal.REMOVED:
            self._stop(Stage.REMOVED)
        elif peer.has_left:
            self._write(seated=False)
            self.peer, self.follower, self._stopped = None, None, Stage.LEFT
            self._clock.call_later(_GOODBYE_SECONDS, peer.close)

    def yield_to_newer_tab(self) -> None:
        """Stops this tab's peer if another tab has since sat down in the room.

        It runs before the peer does anything, so that two tabs never deal from one save.
        """
        self.save.expire()
        if self.peer and self.save.value.tab != self._tab:
            self._stop(Stage.IN_ANOTHER_TAB)

    @property
    def stage(self) -> Stage:
        if not (peer := self.peer):
            return self._stopped
        if peer.is_leaving:
            return Stage.LEAVING
        if peer.refusal:
            return Stage.ROOM_FULL
        if peer.is_returning and not (peer.is_hosting or peer.is_following):
            return Stage.CONNECTING
        if peer.ledger:
            # A host who has left may still have cards to show.
            is_showing = self.follower and self.follower.playback.busy
            in_play = peer.is_hosting or peer.is_following or is_showing
            return Stage.AT_THE_TABLE if in_play else Stage.RECONNECTING
        waited = self._clock.monotonic() - self._started_at
        if waited < _NO_HOST_SECONDS or not peer.relay.is_up or peer.hears_a_host:
            return Stage.CONNECTING
        return Stage.WAITING_FOR_HOST

    @property
    def visible(self) -> VisibleRoom | None:
        peer, follower = self.peer, self.follower
        if not peer or not follower or peer.refusal or self.stage is Stage.CONNECTING:
            return None
        playback, clock = follower.playback, peer.clock
        return VisibleRoom(
            me=peer.key,
            landed=playback.landed,
            moving=playback.moving,
            present=frozenset(peer.present),
            clock=None if clock is None or playback.busy else ceil(clock),
            hosting=peer.is_hosting,
            friends_cards=self._shared.profile.value.count_friends,
            shuffle_check=follower.shuffle_check,
            seat_free_in=None if peer.seat_free_in is None else ceil(peer.seat_free_in / 60),
            new_host_in=None if peer.new_host_in is None else ceil(peer.new_host_in),
        )

    @property
    def at_rest(self) -> VisibleRoom | None:
        """The room, unless cards are falling, when a tap would act on cards not yet seen."""
        visible = self.visible if self.stage is Stage.AT_THE_TABLE else None
        return visible if visible and visible.landed is visible.moving else None

    def _tick(self) -> None:
        if self.peer:
            self._clock.call_later(TICK_SECONDS, self._tick)
            self._drive(Peer.tick)

    def _drive(self, action: Callable[[Peer], None]) -> None:
        self.yield_to_newer_tab()
        if self.peer:
            action(self.peer)
            self.catch_up()
        self._shared.changed()

    def _stop(self, stage: Stage) -> None:
        if self.peer:
            self.peer.close()
        self.peer, self.follower, self._stopped = None, None, stage

    def _add_score(self, scored: Scored) -> None:
        self._drive(lambda peer: peer.apply_as_host(scored))

    def _save_peer(self, ledger: Ledger, weight: int, carried: Tallies) -> None:
        is_at_table = self.peer and (self.peer.is_hosting or self.peer.is_following)
        seen_at = int(self._clock.now()) if is_at_table else self.save.value.seen_at
        self._write(ledger=ledger, weight=weight, carried=carried, seen_at=seen_at)

    def _write(self, **changes: Any) -> RoomSave:
        move_help = self.follower.move_help if self.follower else self.save.value.move_help
        return self.save.update(lambda save: save._replace(move_help=move_help, **changes))
