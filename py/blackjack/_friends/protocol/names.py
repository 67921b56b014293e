"""Checks the names that players give themselves."""

from blackjack._shell.names import tidied

LONGEST_NAME = 16


def clean_name(typed: str) -> str:
    if not (name := tidied(typed)):
        raise ValueError("Type a name for your friends to see.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name has at most {LONGEST_NAME} characters, and this has {len(name)}.")
    return name


def checked_name(name: str) -> str:
    if clean_name(name) != name:
        raise ValueError("a name with stray characters")
    return name
