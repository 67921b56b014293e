"""Writing CSV that a spreadsheet reads as it was meant."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel takes UTF-8 for a local code page."""
# Some spreadsheets also split at a semicolon or a tab, which would let a formula begin a cell.
# It matches without a formula too, or a run of breaks would be scanned again from each of them.
_BREAK = re.compile(r"""([;,\t\r\n])[\s"]*([=+\-@]?)""")


def heading(columns: Iterable[str]) -> str:
    return _BYTE_ORDER_MARK + row(columns)


def row(cells: Iterable[object]) -> str:
    text = StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()


def as_text(word: str, text: str) -> str:
    """Puts a word first, so that the text can't be taken for a formula, a date or a number."""
    return word + " " + _BREAK.sub(lambda at: f"{at[1]} '{at[2]}" if at[2] else at[0], text)
