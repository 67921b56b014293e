"""The taps that only the friends' table has."""

from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.screen import News, Sheet
from blackjack._shell.intents import Intent, IntentWith

TYPE_NAME = IntentWith("name", str)
TYPE_LINK = IntentWith("paste", str)
OPEN_LINK = Intent("open-link")
SIT_DOWN = Intent("sit-down")
RENAME = Intent("rename")
PLAY_HERE = Intent("play-here")
LEAVE = Intent("leave")
NEW_ROOM = Intent("new-room")
SHOW_SHEET = IntentWith("show", Sheet)
CLOSE_SHEET = Intent("show:")
USE_NETWORK_LINK = Intent("network-link")
COUNT_FRIENDS = Intent("count-friends")
CHANGE_ROLE = IntentWith("role", Role)
REMOVE_PLAYER = IntentWith("remove", str)
SWITCH_CLOCKS = Intent("clocks")
DISMISS_TROUBLE = IntentWith("trouble", Trouble)
DISMISS_NEWS = IntentWith("noted", News)
