"""The friends' table: taps in, screens out."""

from collections.abc import Callable
from functools import lru_cache

from blackjack._app.friends.invite import ROOM, is_local, link_to, secret_in
from blackjack._app.friends.player import Player
from blackjack._app.friends.ports import Device
from blackjack._app.friends.preferences import Preferences
from blackjack._app.friends.screen import Field, FriendsScreen, Invite, Sheet, Stage
from blackjack._app.friends.sitting import Sitting
from blackjack._app.history import History
from blackjack._app.panels import Panels
from blackjack._app.playback import DOUBLE_TAP_SECONDS
from blackjack._app.screen import Situation
from blackjack._app.slot import Slots
from blackjack._net.entries import ClocksSet, RoleChanged
from blackjack._net.messages import ChangeRole
from blackjack._net.names import clean_name
from blackjack._net.peer import Peer
from blackjack._net.room import Role
from blackjack._net.trouble import Trouble
from blackjack._rules.ruleset import Move


class Friends:
    def __init__(self, device: Device, show: Callable[[FriendsScreen], None]) -> None:
        self._device, self._show = device, show
        self._preferences = Preferences(device)
        self._history = History(device.storage, device.archive, self._update)
        self._player = Player(self._preferences, device.clock, self._update)
        self._qr_rows = lru_cache(maxsize=2)(device.qr_rows)
        self._sitting: Sitting | None = None
        """The room in view."""
        self._elsewhere: Sitting | None = None
        """The room where the player has a seat, while another room's door is in view."""
        self._link_is_bad = self._uses_network_link = self._was_awaited = False
        self._sheet: Sheet | None = None
        self._panels = Panels(device.panels_cover_advice)
        self._name = self._pasted = Field()
        self._removing, self._removing_since = "", 0.0
        self._dismissed: set[Trouble] = set()
        self._shown: FriendsScreen | None = None

    def host(self) -> None:
        """Makes a room, unless the player has lately sat down in one and not left it."""
        self._load()
        seat, now = self._seat, self._device.clock.now()
        if secret := seat.room_secret if seat else self._preferences.profile.room_to_return_to(now):
            self._device.go_to(ROOM + secret)
        else:
            self._open_room()

    def visit(self, link: str) -> None:
        """Catches up with the address, and with what other tabs have saved."""
        self._load()
        try:
            secret = secret_in(link)
        except ValueError as error:
            self._link_is_bad, self._pasted = True, self._pasted._replace(complaint=str(error))
        else:
            self._link_is_bad = False
            if self._elsewhere and self._elsewhere.room_secret == secret:
                self._sitting, self._elsewhere = self._elsewhere, None
            elif not self._sitting or self._sitting.room_secret != secret:
                self._enter(secret)
        self._shown = None
        self._update()

    @property
    def seat_address(self) -> str:
        """The fragment of the room where the player has a seat, or "" if there is none."""
        return ROOM + seat.room_secret if (seat := self._seat) else ""

    @property
    def _seat(self) -> Sitting | None:
        return next((s for s in (self._sitting, self._elsewhere) if s and s.has_place), None)

    def look_up(self) -> Situation | None:
        return self._player.look_up(seat) if (seat := self._seat) else None

    def step_away(self) -> None:
        if seat := self._seat:
            seat.step_away()

    def tap(self, intent: str) -> None:
        """Does what a control names, if that can be done now."""
        self._load()
        match intent.split(":", 1):
            case ["name", text]:
                self._name = Field(text)
            case ["paste", text]:
                self._pasted = Field(text)
            case ["open-link"]:
                self._open_pasted_link()
            case ["sit-down" | "rename"]:
                self._take_name()
            case ["play-here"] if self._sitting:
                self._enter(self._sitting.room_secret)
            case ["leave" | "new-game"]:
                self._leave()
            case ["new-room"]:
                self._open_room()
            case ["show", name]:
                self._sheet = None if name in ("", self._sheet) else Sheet(name)
                self._removing = ""
            case ["network-link"]:
                self._uses_network_link = True
            case ["panel", name]:
                self._panels.toggle(name)
            case ["trouble", name]:
                self._dismissed.add(Trouble[name])
            case ["dismiss"]:
                self._slots.acknowledge()
            case ["set-aside"]:
                self._slots.set_newer_aside()
            case words:
                self._preferences.tap(words)
                if self._sitting:
                    self._play(self._sitting, words)
        self._update()

    def _play(self, sitting: Sitting, words: list[str]) -> None:
        peer, now = sitting.peer, self._device.clock.now()
        match words:
            case ["deal" | "top-up"]:
                if self._player.bet(sitting):
                    self._sheet = None
                    self._panels.uncover_advice()
            case ["stand" | "hit" | "double" | "split" as move]:
                self._player.move(sitting, Move(move))
            case ["exact"]:
                self._player.ask_exact_value(sitting)
            case ["role", role] if peer:
                peer.ask(ChangeRole(Role(role)))
            case ["remove", key] if key != self._removing:
                self._removing, self._removing_since = key, now
            case ["remove", key] if peer and now - self._removing_since > DOUBLE_TAP_SECONDS:
                peer.decree(RoleChanged(key, Role.REMOVED))
            case ["clocks"] if peer and peer.ledger:
                peer.decree(ClocksSet(not peer.ledger.room.clocks))
            case ["noted", "new-dealer"] if sitting.follower:
                sitting.follower.new_dealer = False
            case ["noted", "cheating"] if sitting.follower:
                sitting.follower.cheated = False
            case ["noted", "merge"] if sitting.follower:
                sitting.follower.merged_winnings.clear()

    def _enter(self, secret: str) -> None:
        """A seat in another room is given up only by "Sit down"."""
        self._elsewhere = self._seat
        if self._sitting and self._sitting is not self._elsewhere:
            self._sitting.leave()
        preferences = self._preferences
        self._sitting = Sitting(
            self._device, secret, self._history, lambda: preferences.settings.pace, self._update
        )
        self._sheet, self._name, self._pasted = None, Field(preferences.profile.name), Field()
        if self._sitting.was_seated and not self._elsewhere:
            self._sit_down()

    def _open_room(self) -> None:
        self._enter(secret := self._device.random_hex(16))
        self._sit_down(as_host=True)
        self._sheet = Sheet.INVITE
        self._device.go_to(ROOM + secret)

    def _sit_down(self, *, as_host: bool = False) -> None:
        if self._elsewhere:
            self._elsewhere.leave()
            self._elsewhere = None
        if sitting := self._sitting:
            self._preferences.remember(sitting.room_secret)
            sitting.sit_down(self._preferences.profile.name, as_host=as_host)

    def _leave(self) -> None:
        """A host who still has a round to deal stays until `_update` finds that over."""
        self._sheet = None
        if sitting := self._sitting:
            sitting.leave()
            self._preferences.forget_the_way_back(sitting.room_secret)
        if not sitting or sitting.stage is not Stage.LEAVING:
            self._sitting = None
            self._device.go_to("#")

    def _take_name(self) -> None:
        try:
            name = clean_name(self._name.text)
        except ValueError as error:
            self._name = self._name._replace(complaint=str(error))
            return
        self._name = Field(name)
        self._preferences.rename(name)
        if self._sitting and self._sitting.peer:
            self._sitting.peer.name = name
        elif self._sitting and self._sitting.stage is Stage.AT_THE_DOOR:
            self._sit_down()

    def _open_pasted_link(self) -> None:
        try:
            secret = secret_in(self._pasted.text)
        except ValueError as error:
            self._pasted = self._pasted._replace(complaint=str(error))
            return
        if self._sitting and self._sitting.room_secret == secret and not self._link_is_bad:
            self._pasted = self._pasted._replace(complaint="That is the link to this table.")
        self._device.go_to(ROOM + secret)

    def _load(self) -> None:
        self._preferences.load()
        for sitting in filter(None, (self._sitting, self._elsewhere)):
            sitting.yield_to_newer_tab()

    @property
    def _slots(self) -> Slots:
        room = [self._sitting.slot] if self._sitting else []
        return Slots(*self._preferences.slots, *room)

    def _update(self) -> None:
        if sitting := self._sitting:
            sitting.catch_up()
            if sitting.has_place:
                self._preferences.keep_the_way_back(sitting.room_secret)
            elif sitting.stage is Stage.REMOVED:
                self._preferences.forget_the_way_back(sitting.room_secret)
            elif sitting.stage is Stage.LEFT:
                self._leave()
        screen = self._screen(None if self._link_is_bad else self._sitting)
        is_awaited = bool(screen.seen and screen.seen.waits_for_me)
        typing = self._pasted.text or self._name.text != self._preferences.profile.name
        if is_awaited and not self._was_awaited and not typing:
            self._sheet = None  # It would hide the table, with the clock running.
            screen = screen._replace(sheet=None)
        self._was_awaited = is_awaited
        if screen != self._shown:
            self._shown = screen
            self._show(screen)

    def _screen(self, sitting: Sitting | None) -> FriendsScreen:
        notices = self._slots.notices(history_failing=self._history.failing)
        own = self._player.screen(sitting)._replace(panel=self._panels.open, notices=notices)
        own_table = "" if sitting is self._seat else self.seat_address
        if not sitting:
            return FriendsScreen(Stage.BAD_LINK, own, pasted=self._pasted, own_table=own_table)
        peer, follower = sitting.peer, sitting.follower
        troubles = peer.troubles if peer else []
        self._dismissed &= set(troubles)
        sheet = self._sheet if peer else None
        elsewhere = self._elsewhere.seen if self._elsewhere else None
        return FriendsScreen(
            stage=sitting.stage,
            own=own,
            seen=sitting.seen,
            count_friends=self._preferences.profile.count_friends,
            sheet=sheet,
            removing=self._removing,
            invite=self._invite(sitting, peer) if peer and sheet is Sheet.INVITE else Invite(),
            name=self._name,
            pasted=self._pasted,
            troubles=tuple(trouble for trouble in troubles if trouble not in self._dismissed),
            new_dealer=bool(follower and follower.new_dealer),
            was_interrupted=bool(follower and follower.was_interrupted),
            cheated=bool(follower and follower.cheated),
            merged_winnings=tuple(follower.merged_winnings.items()) if follower else (),
            own_table=own_table,
            own_table_is_waiting=bool(elsewhere and elsewhere.waits_for_me),
        )

    def _invite(self, sitting: Sitting, peer: Peer) -> Invite:
        site, network_url = self._device.site, peer.relay.network_url
        if self._uses_network_link and network_url:
            site = network_url
        link = link_to(site, sitting.room_secret)
        return Invite(link, self._qr_rows(link), is_local(site), bool(network_url))
