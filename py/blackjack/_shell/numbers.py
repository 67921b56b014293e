"""Numbers as people type them: with any currency sign, thousands mark or kind of minus."""

import re
import unicodedata

from blackjack._shell.names import tidied

_LONGEST_TEXT = 40
_SIGNS = str.maketrans("−–—’", "---'")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<gap>[,.' ])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?P<part>\d{0,2}))?",
    re.ASCII,
)
_UNIT = re.compile(r"chips?$", re.IGNORECASE)


def read_hundredths(typed: str, what: str, example: str) -> int:
    """The number that was typed, in hundredths.

    Raises ValueError, with words for the player, unless the text can mean only one number.
    """
    if len(typed) > _LONGEST_TEXT:
        raise ValueError(f"That is too long for {what}.")
    text = tidied(unicodedata.normalize("NFKC", typed)).translate(_SIGNS)
    if "¢" in text:
        raise ValueError("Type cents after a point, as in 0.50.")
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Sc")
    found = _NUMBER.fullmatch(_UNIT.sub("", text).strip())
    if not found or not (found["whole"] or found["part"]):
        raise ValueError(f"Type {what} in figures, such as {example}.")
    digits = re.sub(r"\D", "", found["whole"])
    if found["whole"].count(".") == 1 and found["part"] is None:
        raise ValueError(f"That could be read two ways. Type {digits}, or at most two decimals.")
    amount = int(digits or 0) * 100 + int((found["part"] or "").ljust(2, "0"))
    return -amount if found["sign"] == "-" else amount


def read_whole(typed: str, allowed: range) -> int:
    number, part = divmod(read_hundredths(typed, "a whole number", "12 or 5,000"), 100)
    if part or number not in allowed:
        raise ValueError(f"Type a whole number from {allowed[0]:,} to {allowed[-1]:,}.")
    return number
