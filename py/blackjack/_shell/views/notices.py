"""Word that something is wrong with saving, or with the page's address."""

from htpy import Element, Node, div, p

from blackjack._shell.intents import Intent
from blackjack._shell.notices import DISMISS, DISMISS_PAGE_NOTICE, SET_ASIDE, Notice
from blackjack._shell.views.controls import action

_NOTICES: dict[Notice, tuple[str, tuple[Intent, str] | None]] = {
    Notice.NOT_SAVING: (
        "This game isn’t saving: the browser’s storage is blocked or full. You can play on.",
        None,
    ),
    Notice.HISTORY_NOT_SAVING: (
        "Your hand history isn’t saving: the browser’s database is blocked or full.",
        None,
    ),
    Notice.NEWER_SAVE: (
        "Your save is from a newer version, and is kept as it is. Reload to update. "
        "Until then, this game isn’t saving.",
        (SET_ASIDE, "Set it aside"),
    ),
    Notice.SAVE_SET_ASIDE: (
        "A save couldn’t be used, so it is kept aside in this browser and a new one has begun.",
        (DISMISS, "OK"),
    ),
    Notice.UNKNOWN_ADDRESS: (
        "That link leads nowhere here, so this is the solo table. It may have been cut short: "
        "ask for it again.",
        (DISMISS_PAGE_NOTICE, "OK"),
    ),
    Notice.REPLACED_IN_ANOTHER_TAB: (
        "Your data was restored or erased in another tab, so this one has started again.",
        (DISMISS_PAGE_NOTICE, "OK"),
    ),
}


def notices(shown: tuple[Notice, ...]) -> Node:
    return [notice(*_NOTICES[one]) for one in shown]


def with_notice(regions: dict[str, str], shown: Notice | None) -> dict[str, str]:
    """One that is the whole page's, at the top of whichever screen is in view."""
    top = "notices" if "notices" in regions else "study-body"
    return regions | {top: f"{notice(*_NOTICES[shown])}{regions[top]}"} if shown else regions


def notice(text: str, way_on: tuple[Intent, str] | None, style: str | None = None) -> Element:
    """`way_on` is a button: its intent and its label."""
    return div(class_=["notice", style])[p[text], way_on and action(way_on[1], way_on[0])]
