"""When the solo table mentions the day's twenty hands."""

from blackjack._play.screen import DealtScreen
from blackjack._shell.dates import date_at
from blackjack._shell.storage.history_count import HISTORY_COUNT
from blackjack._shell.storage.store import Store

_HANDS_BETWEEN_OFFERS = 5


def offers_daily(own: DealtScreen, store: Store, now: float) -> bool:
    """True after every fifth hand, until the player has begun the day's set."""
    if not own.is_at_rest or own.table.in_round or not own.landed.own.hands:
        return False
    played = store.saved(HISTORY_COUNT).value.written
    if not played or played % _HANDS_BETWEEN_OFFERS:
        return False
    from blackjack._services.daily import DAILY  # So that start-up doesn't wait for it.

    return date_at(now) not in store.saved(DAILY).value.sets
