"""What a link into the study may say, and the screen for one that says anything else."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from blackjack._study.calculator import link
from blackjack._study.practice.screen import Drill
from blackjack._study.section import Query

_NO_VALUE = ("",)
_PARTS: Mapping[str, Mapping[str, Collection[str] | None]] = {
    "#review": {"hands": _NO_VALUE, "hand": None, "try": None},
    "#chart": {"rules": ("house", "home")},
    "#calculator": dict.fromkeys(link.PARTS),
    "#practice": {"drill": tuple(Drill), "rules": _NO_VALUE},
}
"""Each part's values, or None where its section checks them. No link leads into Data."""


def read_query(page: str, text: str) -> Query:
    """Raises ValueError, naming the cause."""
    parts, query = _PARTS.get(page), dict[str, str]()
    for name, value in parse_qsl(text, keep_blank_values=True):
        if parts is not None:
            _check(name, value, parts)
        if query.setdefault(name, value) != value:
            raise ValueError(f"it gives “{name[:30]}” twice")
    if "try" in query and "hand" not in query:
        raise ValueError("it doesn’t say which hand to try")
    return query


def _check(name: str, value: str, parts: Mapping[str, Collection[str] | None]) -> None:
    if name not in parts:
        raise ValueError(f"it has an unknown part, “{name[:30]}”")
    if (values := parts[name]) is not None and value not in values:
        raise ValueError(f"it has an unknown value for {name}, “{value[:30]}”")


class BadLinkScreen(NamedTuple):
    page: str = ""
    """Such as "practice"."""
    fault: str = ""
