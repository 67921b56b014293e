"""Checks the names that players give themselves."""

from blackjack._shell.names import LONGEST_PLAYER_NAME, name_from


def clean_name(typed: str) -> str:
    return name_from(typed, LONGEST_PLAYER_NAME, "Type a name for your friends to see.")


def checked_name(name: str) -> str:
    if clean_name(name) != name:
        raise ValueError("a name with stray characters")
    return name
