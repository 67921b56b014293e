"""The notices that any screen can show, about saving or about the page's address."""

from collections.abc import Iterable
from enum import Enum

from htpy import Element, Node, div, p

from blackjack._shell.html import action
from blackjack._shell.intents import Intent

DISMISS = Intent("dismiss")
SET_ASIDE = Intent("set-aside")
DISMISS_PAGE_NOTICE = Intent("dismiss-page-notice")


class Notice(Enum):
    NOT_SAVING = (
        "This game isn’t saving: the browser’s storage is blocked or full. You can play on."
    )
    HISTORY_NOT_SAVING = (
        "Your hand history isn’t saving: the browser’s database is blocked or full."
    )
    NEWER_SAVE = (
        "Your save is from a newer version, and is kept as it is. Reload to update. "
        "Until then, this game isn’t saving."
    )
    SAVE_SET_ASIDE = (
        "A save couldn’t be used, so it is kept aside in this browser and a new one has begun."
    )
    UNKNOWN_ADDRESS = (
        "That link leads nowhere here, so this is the solo table. It may have been cut short: "
        "ask for it again."
    )
    REPLACED_IN_ANOTHER_TAB = (
        "Your data was restored or erased in another tab, so this one has started again."
    )


_BUTTONS = {
    Notice.NEWER_SAVE: action("Set it aside", SET_ASIDE),
    Notice.SAVE_SET_ASIDE: action("OK", DISMISS),
    Notice.UNKNOWN_ADDRESS: action("OK", DISMISS_PAGE_NOTICE),
    Notice.REPLACED_IN_ANOTHER_TAB: action("OK", DISMISS_PAGE_NOTICE),
}


def notices(shown: Iterable[Notice]) -> list[Element]:
    return [notice(one.value, _BUTTONS.get(one)) for one in shown]


def with_notice(regions: dict[str, str], shown: Notice | None) -> dict[str, str]:
    """Adds a notice about the whole page to the top of whichever screen is in view."""
    top = "notices" if "notices" in regions else "study-body"
    return regions | {top: f"{notices([shown])[0]}{regions[top]}"} if shown else regions


def notice(text: str, button: Node = None, style: str | None = None) -> Element:
    return div(class_=["notice", style])[p[text], button]
