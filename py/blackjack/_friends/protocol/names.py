"""Tidies and checks the names that players give themselves."""

import unicodedata

LONGEST_NAME = 16

_JOINERS = "\u200c\u200d"
"""These are invisible, but Persian and many emoji need them."""
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))
"""Letters and symbols that draw nothing."""


def clean_name(typed: str) -> str:
    """Removes the spaces and invisible characters that typing and pasting bring along."""
    visible = (
        letter
        for letter in " ".join(typed.translate(_BLANKS).split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    name = unicodedata.normalize("NFC", " ".join("".join(visible).split())).strip(f"{_JOINERS} ")
    if not name:
        raise ValueError("Type a name for your friends to see.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}.")
    return name


def checked_name(name: str) -> str:
    if clean_name(name) != name:
        raise ValueError("a name with stray characters")
    return name
