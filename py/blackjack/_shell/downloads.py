"""Saving a file to the player's downloads."""

import time
from collections.abc import Callable

SaveFile = Callable[[str, str, list[str]], None]
"""Downloads a file, given its name, its media type and its text in parts."""


def day_for_a_file_name(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def download(save_file: SaveFile, name: str, media_type: str, parts: list[str]) -> str:
    """Returns what to tell the player."""
    save_file(name, media_type, parts)
    return f"Look for {name} in your downloads."
