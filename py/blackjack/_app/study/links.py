"""What a link into the study may say, and the screen for one that says anything else."""

from collections.abc import Collection, Mapping
from urllib.parse import parse_qsl

from blackjack._app.study import position_link
from blackjack._app.study.screens import BadLinkScreen, Drill
from blackjack._app.study.section import Query, Section

_NO_VALUE = ("",)
_PARTS: Mapping[str, Mapping[str, Collection[str] | None]] = {
    "#review": {"hands": _NO_VALUE, "hand": None, "try": None},
    "#chart": {"rules": ("house", "home")},
    "#calculator": dict.fromkeys(position_link.PARTS),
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


class BadLink(Section[BadLinkScreen]):
    def visit(self, query: Query) -> None:
        """There is nothing to work out."""

    def tap(self, words: list[str]) -> None:
        """Its only way on is a link."""
