"""Tidies a name that somebody has typed."""

import unicodedata

_JOINERS = "\u200c\u200d"
"""These are invisible, but Persian and many emoji need them."""
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))
"""Letters and symbols that draw nothing."""


def tidied(typed: str) -> str:
    """Removes the spaces and invisible characters that typing and pasting bring along."""
    visible = (
        letter
        for letter in " ".join(typed.translate(_BLANKS).split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join("".join(visible).split())).strip(f"{_JOINERS} ")
