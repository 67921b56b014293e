"""The games' pages: the list, and the sheet that edits one."""

from blackjack._games.listing import GameList
from blackjack._games.sheet import GameSheet
from blackjack._games.using import Use
from blackjack._games.views import listing, sheet
from blackjack._services.games.link import PARTS
from blackjack._shell.menu import MenuItem
from blackjack._study import tabs
from blackjack._study.pages import StudyPage

_TABLES = {Use.SOLO: MenuItem.PLAY, Use.ROOM: MenuItem.FRIENDS, Use.REAL_TABLE: MenuItem.REAL_TABLE}

_LIST = StudyPage(
    address="#games",
    tab=tabs.GAMES,
    state=GameList,
    body=listing.body,
    speech=listing.speech,
    is_overview=True,
    table=lambda screen: _TABLES[screen.use],
)
_SHEET = StudyPage(
    address="#game",
    tab=tabs.GAMES,
    state=GameSheet,
    body=sheet.body,
    speech=sheet.speech,
    query=dict.fromkeys(PARTS),
    table=_LIST.table,
)

PAGES = (_LIST.page, _SHEET.page)
