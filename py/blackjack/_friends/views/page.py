"""The parts of index.html that the friends' table fills."""

from htpy import Node

from blackjack._friends import intents
from blackjack._friends.protocol.room import Role
from blackjack._friends.screen import FriendsScreen, Stage
from blackjack._friends.views.door import door_speech
from blackjack._friends.views.message import LEAVING, SITTING_OUT, at_the_table, message, my_clock
from blackjack._friends.views.notices import room_notices
from blackjack._friends.views.seats import URGENT_SECONDS, being_asked, on_turn, seats
from blackjack._friends.views.sheets import sheet
from blackjack._play.views import felt
from blackjack._play.views.advice import advice, room_for_figures
from blackjack._play.views.controls import bet_row, betting, controls, sound_button
from blackjack._play.views.count import count
from blackjack._play.views.settings import count_options, settings_form
from blackjack._play.views.shoe import shoe
from blackjack._play.views.speech import coach_speech, table_speech
from blackjack._shell.html import as_html, option
from blackjack._shell.menu import MenuItem, menu
from blackjack._shell.settings import CountMode


def regions(screen: FriendsScreen) -> dict[str, str]:
    own, visible = screen.own, screen.visible
    count_friends = option(
        "checkbox",
        intents.COUNT_FRIENDS,
        "Count friends’ cards too",
        "Otherwise the coach sees only yours and the dealer’s.",
        checked=screen.count_friends,
    )
    count_mode = CountMode.SHOWN if own.settings.show_count else CountMode.HIDDEN
    for_count = count_options(count_mode, without=CountMode.ASKED), count_friends
    is_own_game = not visible or visible.hosting
    return as_html(
        {
            "menu": menu(MenuItem.FRIENDS),
            "notices": room_notices(screen),
            "bankroll": felt.bankroll(own.landed.own if visible else None),
            "shoe": visible and shoe(own.moving.table),
            "game-link": visible and felt.game_link(own.game_name, is_own_game=is_own_game),
            "print": felt.printed(own.table.rules),
            "dealer": visible and felt.dealer(own.moving.table, own.table),
            "message": message(screen),
            "seat": visible and seats(visible, own),
            "advice": [_advice(screen), room_for_figures(own)],
            "count": count(own),
            "controls": _controls(screen),
            "sound": sound_button(is_on=own.settings.sounds),
            "room-sheet": sheet(screen),
            "settings-form": settings_form(
                own.settings, own.game, for_count, is_own_game=is_own_game
            ),
            "table-speech": _table_speech(screen),
            "coach-speech": coach_speech(own),
        }
    )


def _advice(screen: FriendsScreen) -> Node:
    return screen.stage is Stage.AT_THE_TABLE and advice(screen.own, greets=False)


def _controls(screen: FriendsScreen) -> Node:
    own, visible = screen.own, screen.visible
    seated = screen.stage is Stage.AT_THE_TABLE and own.landed.seat is not None
    settled = seated and not own.dealing
    may_bet = settled and not own.table.in_round and not own.landed.own.bet
    if visible and visible.only_watches and screen.stage is Stage.AT_THE_TABLE:
        ask = intents.CHANGE_ROLE(Role.PLAYING)
        return bet_row(own, "Ask for a seat", ask, purse=0, live=True)
    return controls(own, betting(own, "Deal me in", live=may_bet), live=settled)


def _table_speech(screen: FriendsScreen) -> str:
    own, visible = screen.own, screen.visible
    if not visible:
        return door_speech(screen)
    if screen.stage is Stage.RECONNECTING:
        return "Reconnecting."
    if screen.stage is Stage.LEAVING:
        return ". ".join(LEAVING)
    player = on_turn(visible.landed)
    if player and player.key != visible.me:
        return f"{player.label} to play."
    asked = being_asked(visible.landed)
    waited_for = player or not own.landed.own.bet
    left = my_clock(visible) if asked else visible.clock
    if waited_for and left is not None and left <= URGENT_SECONDS:
        return f"Under {URGENT_SECONDS} seconds left."
    headlines, news = at_the_table(visible, own)
    if asked:
        return table_speech(own) if visible.waits_for_me else " ".join(f"{n}." for n in news)
    lead = "" if own.dealing else "".join(f"{headline}. " for headline in headlines or [])
    if headlines is None and not own.dealing and (me := visible.landed.member(visible.me)):
        lead = f"{SITTING_OUT}. " if me.role is Role.SITTING_OUT else ""
    return lead + table_speech(own) if player or headlines is None else lead
