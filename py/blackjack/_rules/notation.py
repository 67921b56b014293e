"""Cards as people type them: "A,7", "10h ♥5", "king of spades", "AK5"."""

import re
import unicodedata

from blackjack._rules.cards import ACE, TEN

LONGEST_TEXT = 10_000

_NUMBER_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_VALUES = {
    **{name: value for value, name in enumerate(_NUMBER_NAMES, start=ACE)},
    **dict.fromkeys(("jack", "queen", "king", "t", "j", "q", "k"), TEN),
    **{str(value): value for value in range(ACE, TEN + 1)},
    "deuce": 2,
    "a": ACE,
}
# The patterns are left for `re` to compile on first use, which is never at start-up.
# Longest first, so that "10" and "ace" are not read as "1" and "a".
_RANK = "|".join(sorted(_VALUES, key=len, reverse=True))
_SUIT = "spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣♤♡♢♧]"
_PIECE = f"(?P<rank>{_RANK})|{_SUIT}"
_SEPARATORS = r"""[\s,;、+&/|"'`‘’“”()\[\]]+|\b(?:of|and)\b|\.(?!\d)|(?<=\w)-(?=\w)"""
# Emoji selectors, zero-width spaces, direction marks and the byte-order mark.
_INVISIBLE = "[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]"
_ONE_AMONG_DIGITS = r"1[1-9]|\d1(?!0)"
_PLURAL_NAME = f"(?:{'|'.join(name for name in _VALUES if len(name) > 2)})e?s"


def read_cards(text: str) -> tuple[int, ...]:
    """The values of the cards in `text`, an ace as 1. Suits are understood and dropped."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"the text is over {LONGEST_TEXT:,} characters long")
    plain = re.sub(_INVISIBLE, "", unicodedata.normalize("NFKC", text)).casefold()
    values: list[int] = []
    suits = 0
    for word in filter(None, re.split(_SEPARATORS, plain)):
        for piece in _pieces(word):
            if piece["rank"]:
                values.append(_VALUES[piece["rank"]])
            else:
                suits += 1
    if suits > len(values):
        raise ValueError("there are more suits than cards: a suit needs a rank beside it")
    return tuple(values)


def _pieces(word: str) -> list[re.Match[str]]:
    pieces = list(re.finditer(_PIECE, word))
    quoted = repr(word if len(word) <= 20 else word[:20] + "…")
    if re.fullmatch(_PLURAL_NAME, word):
        raise ValueError(f"{quoted} is ambiguous: it doesn't say how many; write each card")
    if sum(len(piece[0]) for piece in pieces) != len(word):
        raise ValueError(f"unknown card {quoted}: cards are A, 2 to 10, J, Q and K")
    if re.search(_ONE_AMONG_DIGITS, word):
        raise ValueError(
            f"{quoted} is ambiguous: it could be a total, or cards with 1 for an ace; "
            "write A for an ace, or put a space between cards"
        )
    return pieces
