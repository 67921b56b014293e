"""The study's tabs, in their order under Learn and under Review, and the pages within them."""

from typing import NamedTuple

from blackjack._shell.menu import MenuItem


class Tab(NamedTuple):
    address: str
    label: str
    page_name: str = ""
    """What a link to it is called on other pages, if that isn't its label."""


class TabBar(NamedTuple):
    """Where a page is in the menu, and the tabs that are shown above it."""

    menu_item: MenuItem
    tabs: tuple[Tab, ...]
    current: Tab
    pages: tuple[Tab, ...] = ()
    """Those that are gathered under the current tab, if the page in view is one of them."""
    page: Tab | None = None


COURSE = Tab("#learn", "Course", "Learn")
DRILLS = Tab("#practice", "Drills")
CHART = Tab("#chart", "Chart")
CALCULATOR = Tab("#calculator", "Calculator")
COUNTING = Tab("#counting", "Counting")
COUNTING_COURSE = Tab("#counting", "Steps", "Counting")
SYSTEMS = Tab("#systems?plan", "Systems")
PLAYS = Tab("#counting?plays", "Plays")
TRIP = Tab("#trip", "Trip")
PLAN = Tab("#plan", "Plan")
HANDS = Tab("#review", "Hands", "Review")
DAILY = Tab("#daily-results", "Daily", "the day’s hands")
DATA = Tab("#data", "Data")
GAMES = Tab("#games", "Games")

_UNDER = {
    MenuItem.LEARN: (COURSE, CHART, COUNTING),
    MenuItem.REVIEW: (HANDS, DAILY, DATA),
}
_WITHIN = {DRILLS: COURSE, TRIP: COURSE, CALCULATOR: CHART}
"""Pages with no tab of their own, and the tab whose first page links to each."""
_COUNTING_PAGES = (COUNTING_COURSE, SYSTEMS, PLAYS, PLAN)


def bar_with(tab: Tab, table: MenuItem = MenuItem.PLAY) -> TabBar:
    """The bar that holds a tab. One that isn't under Learn or Review belongs to `table`."""
    tab = _WITHIN.get(tab, tab)
    if tab in _COUNTING_PAGES:
        return bar_with(COUNTING)._replace(pages=_COUNTING_PAGES, page=tab)
    bars = (TabBar(item, tabs, tab) for item, tabs in _UNDER.items() if tab in tabs)
    return next(bars, TabBar(table, (Tab(table, "← Table"), tab), tab))
