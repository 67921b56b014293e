"""Days on the player's own calendar."""

import time


def date_at(seconds: float) -> str:
    """The local date at a time in seconds since 1970, such as "2026-12-31"."""
    return time.strftime("%Y-%m-%d", time.localtime(seconds))
