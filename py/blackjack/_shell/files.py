"""Giving the player a file to keep."""

from collections.abc import Callable
from typing import NamedTuple

SaveFile = Callable[[str, str, list[str]], str]
"""Saves a file, given its name, its media type and its text in parts. It says where to find it.

The parts of an "image/png" are the paragraphs that web/picture.js paints.
"""


class ChosenFile(NamedTuple):
    size: int
    read: Callable[[int, int, Callable[[str | None], None]], None]
    """Gives a callback the text from one byte to another. The pieces are asked for in order."""
