"""The controller of the friends' table: what each tap does, and what the screen shows."""

from collections.abc import Callable
from functools import lru_cache, partial

from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._friends import intents
from blackjack._friends.connection import RoomConnection, SharedState
from blackjack._friends.invite import ROOM, Invite, is_local, link_to, secret_in
from blackjack._friends.ports import FriendsPorts
from blackjack._friends.profile import PROFILE, new_profile
from blackjack._friends.protocol.entries import ClocksSet, GameChosen, RoleChanged
from blackjack._friends.protocol.messages import Bet, ChangeRole, Insure, MakeMove, TopUp
from blackjack._friends.protocol.names import clean_name
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tokens import Key
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.record import Choices
from blackjack._friends.relay_check import RelayCheck
from blackjack._friends.rooms import Rooms
from blackjack._friends.save import HelpAtMove
from blackjack._friends.screen import FriendsScreen, News, Sheet, Stage, VisibleRoom
from blackjack._play.dealt_table import DealtTable
from blackjack._play.intents import DEAL, NEW_GAME, TOP_UP
from blackjack._play.screen import EMPTY_TABLE, DealtScreen, Situation
from blackjack._services.games.games import NamedGame
from blackjack._shell.addresses import Destination, destination_of
from blackjack._shell.fields import Drafts
from blackjack._shell.settings import CoachMode

_NAME, _LINK = intents.TYPE_NAME.name, intents.TYPE_LINK.name


class FriendsTable(DealtTable[FriendsScreen]):
    def __init__(self, ports: FriendsPorts, show: Callable[[FriendsScreen], None]) -> None:
        super().__init__(ports.table, show)
        self._device, self._qr_rows = ports, lru_cache(maxsize=2)(ports.qr_rows)
        form = PROFILE._replace(default=partial(new_profile, ports.random_hex))
        self._profile = profile = ports.table.store.saved(form)
        shared = SharedState(self._history, self._settings, self._games, profile, self._update)
        self._rooms = Rooms(ports, shared)
        self._relay_check = RelayCheck(ports.ask_relay, self._clock)
        self._link_is_bad = self._uses_network_link = self._was_awaited = False
        self._sheet: Sheet | None = None
        self._drafts = Drafts()
        self._removing = ""
        self._dismissed: set[Trouble] = set()
        self._shown: FriendsScreen | None = None
        on = self.handlers.on
        on(DEAL, self._bet)
        on(TOP_UP, self._bet)
        on(NEW_GAME, self._leave)
        on(intents.LEAVE, self._leave)
        on(intents.TYPE_NAME, partial(self._type, _NAME))
        on(intents.TYPE_LINK, partial(self._type, _LINK))
        on(intents.OPEN_LINK, self._open_pasted_link)
        on(intents.SIT_DOWN, self._take_name)
        on(intents.RENAME, self._take_name)
        on(intents.PLAY_HERE, self._play_here)
        on(intents.NEW_ROOM, self._open_room)
        on(intents.SHOW_SHEET, self._toggle_sheet)
        on(intents.CLOSE_SHEET, lambda: self._toggle_sheet(None))
        on(intents.USE_NETWORK_LINK, self._use_network_link)
        on(intents.COUNT_FRIENDS, lambda: profile.change(count_friends=not self._counts_friends))
        on(intents.CHANGE_ROLE, self._change_role)
        on(intents.REMOVE_PLAYER, self._remove)
        on(intents.SWITCH_CLOCKS, self._switch_clocks)
        on(intents.DISMISS_TROUBLE, self._dismissed.add)
        on(intents.DISMISS_NEWS, self._dismiss_news)

    def visit(self, fragment: str) -> bool:
        if destination_of(fragment) is Destination.NEW_ROOM:
            self._host()
        else:
            self._show_room(fragment)
        return True

    def _host(self) -> None:
        """Makes a room, unless the player has lately sat down in one and not left it."""
        self._refresh()
        seated, profile = self._rooms.seated_in, self._profile.value
        if secret := seated.room_secret if seated else profile.room_to_return_to(self._clock.now()):
            self._device.go_to(ROOM + secret)
        else:
            self._open_room()

    def _show_room(self, link: str) -> None:
        """Shows the room that the link leads to, and loads what other tabs have saved."""
        self._refresh()
        self._link_is_bad = not (secret := self._drafts.read(_LINK, lambda _: secret_in(link)))
        if secret and not self._rooms.turn_to(secret):
            self._enter(secret)
        if secret and self._rooms.in_view:
            self._rooms.in_view.set_away(is_away=False)
            self._rooms.wait_at_the_door()
        else:
            self._rooms.leave_the_door()
        self._shown = None
        self._update()

    @property
    def seat_address(self) -> str:
        """The fragment of the room where the player has a seat, or "" if there is none."""
        return ROOM + seated.room_secret if (seated := self._rooms.seated_in) else ""

    @property
    def has_game(self) -> bool:
        return self._own_room is not None

    @property
    def game(self) -> NamedGame:
        room, games = self._own_room, self._games.value
        return room.moving.coming_game if room else games.named(games.current)

    @property
    def _game_in_play(self) -> TableSetup:
        return room.moving.game.setup if (room := self._own_room) else self.game.setup

    def look_up(self) -> Situation:
        if not (room := self._own_room):
            return self._look_up(EMPTY_TABLE, None)
        return self._look_up(room.view, room.landed.moment)._replace(game=room.landed.game)

    @property
    def game_changer(self) -> Callable[[TableSetup], None] | None:
        return self.change_game if (room := self._own_room) and room.hosting else None

    def change_game(self, setup: TableSetup) -> None:
        """Has the room deal this game from the next hand on, if the player is its host."""
        self._refresh()
        if (seated := self._rooms.seated_in) and seated.peer:
            seated.peer.apply_as_host(GameChosen(self._games.value.named(setup)))
            seated.catch_up()
            self._sheet = None
        self._update()

    @property
    def _own_room(self) -> VisibleRoom | None:
        """The room where the player has a seat, whether or not it is in view."""
        return seated.visible if (seated := self._rooms.seated_in) else None

    def step_away(self) -> None:
        """Sits the player out while they are at another table, so that nobody waits for them."""
        self._rooms.leave_the_door()
        if seated := self._rooms.seated_in:
            seated.set_away(is_away=True)

    def _bet(self) -> None:
        """Places the chosen bet, or takes fresh chips if the player has too few to bet."""
        room = self._rooms.in_view
        if room and (visible := room.at_rest) and not visible.landed.table.in_round:
            view, moment = visible.view, visible.landed.moment
            room.ask(TopUp(moment) if view.is_short else Bet(moment, self._bet_for(view)))
            self._toggle_sheet(None)
            self._uncover_advice()

    def _move(self, move: Move) -> None:
        room = self._rooms.in_view
        if room and (visible := room.at_rest) and move in visible.view.moves:
            moment = visible.landed.moment
            shown = self._help_at(visible, was_advised=self._advised_turn == moment)
            room.choose(MakeMove(moment, move), shown)

    def _insure(self, *, taken: bool) -> None:
        room = self._rooms.in_view
        if room and (visible := room.at_rest) and visible.view.may_answer_insurance(taken=taken):
            was_advised = self._settings.value.coach is CoachMode.ADVISE  # It needs no working out.
            shown = self._help_at(visible, was_advised=was_advised)
            room.choose(Insure(shown.moment, taken), shown)

    def _help_at(self, visible: VisibleRoom, *, was_advised: bool) -> HelpAtMove:
        count = self._settings.value.show_count
        return HelpAtMove(visible.landed.moment, was_advised, count, visible.friends_cards)

    def _remove(self, key: Key) -> None:
        """Removes a player on the second tap. The first only asks."""
        if key != self._removing:
            self._removing = key
        elif self._rooms.peer:
            self._rooms.peer.apply_as_host(RoleChanged(key, Role.REMOVED))

    def _switch_clocks(self) -> None:
        if (peer := self._rooms.peer) and peer.ledger:
            peer.apply_as_host(ClocksSet(not peer.ledger.room.clocks))

    def _change_role(self, role: Role) -> None:
        if self._rooms.peer:
            self._rooms.peer.ask(ChangeRole(role))

    def _dismiss_news(self, news: News) -> None:
        if (room := self._rooms.in_view) and room.follower:
            room.follower.dismiss(news)

    def _toggle_sheet(self, sheet: Sheet | None) -> None:
        if self._sheet is Sheet.INVITE and self._rooms.peer:
            self._take_name()  # A name that was typed counts without a press of "Change".
        self._sheet, self._removing = None if sheet is self._sheet else sheet, ""

    def _use_network_link(self) -> None:
        self._uses_network_link = True

    def _type(self, key: str, text: str) -> None:
        self._drafts.type(key, text)

    def _take_name(self) -> None:
        if not (name := self._drafts.read(_NAME, clean_name)):
            return
        self._drafts.type(_NAME, name)
        self._profile.change(name=name)
        if self._rooms.peer:
            self._rooms.peer.name = name
        elif self._rooms.in_view and self._rooms.in_view.stage is Stage.INVITED:
            self._rooms.sit_down()

    def _open_pasted_link(self) -> None:
        if secret := self._drafts.read(_LINK, secret_in):
            if self._room_on_screen and self._room_on_screen.room_secret == secret:
                self._drafts.refuse(_LINK, "That is the link to this table.")
            self._device.go_to(ROOM + secret)

    def _enter(self, secret: str) -> None:
        self._sheet = None
        self._drafts = Drafts()
        self._drafts.type(_NAME, self._profile.value.name)
        self._rooms.enter(secret)

    def _play_here(self) -> None:
        if room := self._rooms.in_view:
            self._enter(room.room_secret)
            self._rooms.wait_at_the_door()

    def _open_room(self) -> None:
        self._enter(secret := self._device.random_hex(16))
        self._rooms.sit_down(as_host=True)
        self._sheet = Sheet.INVITE
        self._device.go_to(ROOM + secret)

    def _leave(self) -> None:
        self._sheet = None
        self._rooms.leave()

    @property
    def _room_on_screen(self) -> RoomConnection | None:
        return None if self._link_is_bad else self._rooms.in_view

    @property
    def _counts_friends(self) -> bool:
        return self._profile.value.count_friends

    def _catch_up(self) -> bool:
        self._rooms.yield_to_newer_tabs()
        return False  # A tab whose room has moved on has been stopped, and takes no taps.

    def _follow(self) -> None:
        self._rooms.catch_up()
        room = self._room_on_screen
        self._relay_check.follow(is_down=bool(room and room.lacks_relay))
        visible = room.visible if room else None
        view = visible.view if visible else EMPTY_TABLE
        choices = room.follower.choices if room and room.follower and view.own.hands else Choices()
        self._coach_for(view, *choices.without_the_clocks)
        is_awaited = bool(visible and visible.waits_for_me)
        is_typing = self._drafts[_LINK].text or self._drafts[_NAME].text != self._profile.value.name
        if is_awaited and not self._was_awaited and not is_typing:
            self._sheet = None  # A sheet would hide the table while the clock runs.
        self._was_awaited = is_awaited

    def _render(self) -> None:
        """Shows the screen if it has changed. After most messages from the network, it hasn't."""
        if (screen := self._screen()) != self._shown:
            self._shown = screen
            self._show(screen)

    def _screen(self) -> FriendsScreen:
        room, elsewhere = self._room_on_screen, self._rooms.elsewhere
        own_table = "" if room is self._rooms.seated_in else self.seat_address
        own = self._own_screen(room)
        if not room:
            return FriendsScreen(
                Stage.BAD_LINK, own, pasted=self._drafts[_LINK], own_table=own_table
            )
        peer, follower, away = room.peer, room.follower, elsewhere and elsewhere.visible
        door = room.door
        troubles = peer.troubles if peer else door.troubles
        self._dismissed &= set(troubles)
        sheet = self._sheet if peer else None
        return FriendsScreen(
            stage=room.stage,
            own=own,
            visible=room.visible,
            count_friends=self._counts_friends,
            sheet=sheet,
            removing=self._removing,
            invite=self._invite(room) if sheet is Sheet.INVITE else Invite(),
            name=self._drafts[_NAME],
            pasted=self._drafts[_LINK],
            troubles=tuple(trouble for trouble in troubles if trouble not in self._dismissed),
            outage=self._relay_check.outage,
            new_host=bool(follower and follower.new_host),
            was_interrupted=bool(follower and follower.was_interrupted),
            cheated=bool(follower and follower.cheated),
            merged_winnings=tuple(follower.merged_winnings.items()) if follower else (),
            new_game=follower.game_news.unread if follower else None,
            game_at_the_door=door.game,
            own_table=own_table,
            own_table_is_waiting=bool(away and away.waits_for_me),
        )

    def _own_screen(self, room: RoomConnection | None) -> DealtScreen:
        if not room or not (visible := room.visible):
            own = self._seat_screen(EMPTY_TABLE, EMPTY_TABLE, dealing=False, turn=None)
            return own._replace(loading=True, next_hand=None)
        landed, dealing = visible.view, visible.landed is not visible.moving
        moving = visible._replace(landed=visible.moving).view if dealing else landed
        turn = visible.landed.moment if room.stage is Stage.AT_THE_TABLE else None
        own = self._seat_screen(landed, moving, dealing=dealing, turn=turn)
        return own._replace(last_shoe=visible.last_shoe, game_name=visible.landed.game.name)

    def _invite(self, room: RoomConnection) -> Invite:
        """The invitation, which is empty until the relay has answered once."""
        if not (room.peer and room.peer.relay.answers):
            return Invite()
        network_url = room.peer.relay.network_url
        site = network_url if self._uses_network_link and network_url else self._device.site
        link = link_to(site, room.room_secret)
        return Invite(link, self._qr_rows(link), is_local(site), bool(network_url))
