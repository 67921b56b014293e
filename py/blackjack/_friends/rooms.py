"""Enters and leaves rooms. A tab has at most one seat, but can show an invitation to another."""

from blackjack._friends.connection import RoomConnection, SharedState
from blackjack._friends.past_rooms import archive_other_rooms, bring_back_room
from blackjack._friends.ports import FriendsPorts
from blackjack._friends.profile import RECENT_ROOMS
from blackjack._friends.protocol.peer import Peer
from blackjack._friends.screen import Stage
from blackjack._shell.addresses import SOLO_ADDRESS
from blackjack._shell.scheduler import Job, Worker


class Rooms:
    def __init__(self, ports: FriendsPorts, shared: SharedState) -> None:
        self._ports, self._shared, self._profile = ports, shared, shared.profile
        self._store, self._clock = ports.table.store, ports.table.clock
        self._searcher = Worker(self._clock, self._store.database)
        self._wants_a_seat = False
        """Whether the player asked to sit down while the archive was being searched."""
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
        """Brings a room into view, and sits down again if the player was seated there.

        A seat in another room is given up only by sitting down in this one.
        """
        self.elsewhere = self.seated_in
        if self.in_view and self.in_view is not self.elsewhere:
            self.in_view.leave()
        self.in_view = RoomConnection(self._ports, self._shared, secret)
        self._searcher.stop()
        self._wants_a_seat = False
        if not self.in_view.save.value.secret:
            self._searcher.start(self._search_archive(self.in_view))
        elif self.in_view.save.value.seated and not self.elsewhere:
            self.sit_down()

    def _search_archive(self, room: RoomConnection) -> Job[None]:
        yield from bring_back_room(self._store, room.room_secret)
        was_seated = room.save.value.seated and not self.elsewhere
        if (
            room is self.in_view
            and room.stage is Stage.INVITED
            and (was_seated or self._wants_a_seat)
        ):
            self._searcher.stop()
            self.sit_down()
            self._shared.changed()

    def wait_at_the_door(self) -> None:
        if self.in_view and self.in_view.stage is Stage.INVITED:
            self.in_view.doorstep.start()

    def leave_the_door(self) -> None:
        if self.in_view:
            self.in_view.doorstep.stop()

    def sit_down(self, *, as_host: bool = False) -> None:
        may_have_a_seat = len(self._profile.value.rooms) >= RECENT_ROOMS and not as_host
        if may_have_a_seat and self._searcher.is_busy:
            self._wants_a_seat = True
            return
        self._searcher.stop()
        if self.elsewhere:
            self.elsewhere.leave()
            self.elsewhere = None
        if self.in_view:
            secret = self.in_view.room_secret
            profile = self._profile.update(lambda profile: profile.in_room(secret))
            archive_other_rooms(self._store, profile.rooms)
            self.in_view.sit_down(profile.name, as_host=as_host)

    def leave(self) -> None:
        """Leaves the room in view, and goes to the solo table.

        A host who still has a round to deal stays until `catch_up` finds that it is over.
        """
        if room := self.in_view:
            room.leave()
            self._set_can_return(room, is_open=False)
        if not room or room.stage is not Stage.LEAVING:
            self.in_view = None
            self._ports.go_to(SOLO_ADDRESS)

    def catch_up(self) -> None:
        """Updates the room in view, and notes whether the player can return to it."""
        if room := self.in_view:
            room.catch_up()
            if room.is_joined or room.stage is Stage.REMOVED:
                self._set_can_return(room, is_open=room.is_joined)
            elif room.stage is Stage.LEFT:
                self.leave()

    def yield_to_newer_tabs(self) -> None:
        for room in filter(None, (self.in_view, self.elsewhere)):
            room.yield_to_newer_tab()

    def _set_can_return(self, room: RoomConnection, *, is_open: bool) -> None:
        """Sets whether "Play with friends" leads back to this room."""
        profile = self._profile.value
        if profile.rooms[:1] == [room.room_secret] and is_open != bool(profile.sat_down_at):
            self._profile.change(sat_down_at=int(self._clock.now()) if is_open else 0)
