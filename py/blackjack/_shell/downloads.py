"""Giving the player a file to keep."""

import time
from collections.abc import Callable

SaveFile = Callable[[str, str, list[str]], str]
"""Saves a file, given its name, its media type and its text in parts. It says where to find it."""


def day_for_a_file_name(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))
