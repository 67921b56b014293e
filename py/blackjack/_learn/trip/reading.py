"""Reads the page's fields. Each function raises ValueError, with words for the player."""

import re
from collections.abc import Callable
from datetime import date

from blackjack._core.rules.keyboards import plain_characters
from blackjack._learn.trip.save import (
    BETS,
    HOURS,
    LONGEST_PLACE,
    MONEY,
    PACES,
    RESULTS,
    Cents,
    Hundredths,
)
from blackjack._shell.names import name_from, tidied
from blackjack._shell.numbers import read_hundredths, read_whole

_FIRST_YEAR = 1900


def figure(hundredths: int) -> str:
    """An amount as a field shows it."""
    return f"{hundredths / 100:,.2f}".removesuffix(".00")


def _within(typed: str, allowed: range, what: str, example: str) -> int:
    if (amount := read_hundredths(typed, what, example)) not in allowed:
        raise ValueError(f"Type {what} from {figure(allowed[0])} to {figure(allowed[-1])}.")
    return amount


def hours(typed: str) -> Hundredths:
    number = re.sub(r"(?i)(?<![a-z])h(?:ours?|rs?)?\.?\s*$", "", typed[:100])
    return _within(number, HOURS, "the hours", "4 or 2.5")


def result(typed: str) -> Cents:
    return _within(typed, RESULTS, "the result", "120, or -80 for a loss")


def place(typed: str) -> str:
    return name_from(typed, LONGEST_PLACE, "") if tidied(typed) else ""


def day(typed: str, today: str) -> str:
    """A day in ISO form. It must be typed year first, since 3/4 is two different days."""
    text = tidied(plain_characters(typed[:100]))
    if not (found := re.fullmatch(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)\.?", text)):
        raise ValueError(f"Type the year, the month and then the day, as in {today}.")
    try:
        read = date(*map(int, found.groups()))
    except ValueError:
        raise ValueError("The calendar has no such day.") from None
    if read.year < _FIRST_YEAR or read.isoformat() > today:
        raise ValueError(f"Type a day from {_FIRST_YEAR} up to today.")
    return read.isoformat()


CHOICES: dict[str, Callable[[str], int | None]] = {
    "bet": lambda typed: _within(typed, BETS, "a bet", "15"),
    "hours": hours,
    "pace": lambda typed: read_whole(typed, PACES),
    "bring": lambda typed: _within(typed, MONEY, "an amount", "500") if tidied(typed) else None,
}
"""The reader for each typed field of `Choices`, by its name."""
