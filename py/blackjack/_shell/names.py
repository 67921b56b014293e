"""Tidies and checks a name that somebody has typed."""

import unicodedata

LONGEST_PLAYER_NAME = 16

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


def name_from(typed: str, longest: int, if_empty: str) -> str:
    """The name that was typed, tidied.

    Raises ValueError, with words for the player, for a name that is empty or too long.
    """
    if not (name := tidied(typed)):
        raise ValueError(if_empty)
    if len(name) > longest:
        raise ValueError(f"A name has at most {longest} characters, and this has {len(name)}.")
    return name
