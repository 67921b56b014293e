"""The notices that any screen can show about saving or about its address, and their buttons."""

from enum import Enum, auto

from blackjack._shell.intents import Intent

DISMISS = Intent("dismiss")
SET_ASIDE = Intent("set-aside")
DISMISS_PAGE_NOTICE = Intent("dismiss-page-notice")


class Notice(Enum):
    NOT_SAVING = auto()
    NEWER_SAVE = auto()
    SAVE_SET_ASIDE = auto()
    HISTORY_NOT_SAVING = auto()
    UNKNOWN_ADDRESS = auto()
    REPLACED_IN_ANOTHER_TAB = auto()
