"""Enters and leaves rooms. A tab has at most one seat, but can show an invitation to another."""

from blackjack._friends.connection import RoomConnection, SharedState
from blackjack._friends.ports import FriendsPorts
from blackjack._friends.protocol.peer import Peer
from blackjack._friends.screen import Stage
from blackjack._shell.addresses import SOLO_ADDRESS


class Rooms:
    def __init__(self, ports: FriendsPorts, shared: SharedState) -> None:
        self._ports, self._shared, self._profile = ports, shared, shared.profile
        self.in_view: RoomConnection | None = None
        self.elsewhere: RoomConnection | None = None
        """The room where the player has a seat, while an invitation to another is in view."""

    @property
    def seated_in(self) -> RoomConnection | None:
        return next((one for one in (self.in_view, self.elsewhere) if one and one.is_joined), None)

    @property
    def peer(self) -> Peer | None:
        return self.in_view.peer if self.in_view else None

    def turn_to(self, secret: str) -> bool:
        """Brings a room into view if it is already open, and returns whether it is."""
        if self.elsewhere and self.elsewhere.room_secret == secret:
            self.leave_the_door()
            self.in_view, self.elsewhere = self.elsewhere, None
        return bool(self.in_view and self.in_view.room_secret == secret)

    def enter(self, secret: str) -> None:
        """A seat in another room is given up only by sitting down in this one."""
        self.elsewhere = self.seated_in
        if self.in_view and self.in_view is not self.elsewhere:
            self.in_view.leave()
        self.in_view = RoomConnection(self._ports, self._shared, secret)
        if self.in_view.save.value.seated and not self.elsewhere:
            self.sit_down()

    def wait_at_the_door(self) -> None:
        if self.in_view and self.in_view.stage is Stage.INVITED:
            self.in_view.doorstep.start()

    def leave_the_door(self) -> None:
        if self.in_view:
            self.in_view.doorstep.stop()

    def sit_down(self, *, as_host: bool = False) -> None:
        if self.elsewhere:
            self.elsewhere.leave()
            self.elsewhere = None
        if self.in_view:
            self._profile.remember_room(self.in_view.room_secret)
            self.in_view.sit_down(self._profile.value.name, as_host=as_host)

    def leave(self) -> None:
        """A host who still has a round to deal stays until `catch_up` finds that it is over."""
        if room := self.in_view:
            room.leave()
            self._profile.set_can_return(room.room_secret, is_open=False)
        if not room or room.stage is not Stage.LEAVING:
            self.in_view = None
            self._ports.go_to(SOLO_ADDRESS)

    def catch_up(self) -> None:
        """Updates the room in view, and notes whether the player can return to it."""
        if room := self.in_view:
            room.catch_up()
            if room.is_joined or room.stage is Stage.REMOVED:
                self._profile.set_can_return(room.room_secret, is_open=room.is_joined)
            elif room.stage is Stage.LEFT:
                self.leave()

    def yield_to_newer_tabs(self) -> None:
        for room in filter(None, (self.in_view, self.elsewhere)):
            room.yield_to_newer_tab()
