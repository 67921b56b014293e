"""Joins the style sheets into one, so that the first paint waits for a single request.

web/styles/all.css imports the others. No browser knows `@custom-media` yet, so each name that it
declares is replaced by its condition, in container queries as well as media queries.
"""

import re

from tools.paths import DIST, ROOT

_ALL = "web/styles/all.css"
_IMPORT = re.compile(r'@import "(?P<file>[^"]+)"(?: layer\((?P<layer>[\w-]+)\))?;')
_CUSTOM_MEDIA = re.compile(r"@custom-media (?P<name>--[\w-]+) (?P<condition>[^;]+);")
_QUERY = re.compile(r"@(?:media|container) [^{]+")
_NAME = re.compile(r"\((--[\w-]+)\)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def write_styles() -> None:
    (DIST / _ALL).parent.mkdir()
    (DIST / _ALL).write_text(joined_styles(), encoding="utf-8")


def joined_styles() -> str:
    """Returns all.css with its imports and named conditions written out."""
    return with_conditions_written_out(_IMPORT.sub(_imported, _read("all.css")))


def with_conditions_written_out(styles: str) -> str:
    """Returns `styles` with no `@custom-media`. A condition may use the names declared above it."""
    conditions: dict[str, str] = {}

    def condition(name: re.Match[str]) -> str:
        if name[1] not in conditions:
            raise ValueError(f"{name[1]} isn't declared in web/styles/conditions.css.")
        return f"({conditions[name[1]]})"

    for declared in _CUSTOM_MEDIA.finditer(styles):
        conditions[declared["name"]] = _NAME.sub(condition, declared["condition"])
    return _QUERY.sub(lambda query: _NAME.sub(condition, query[0]), _CUSTOM_MEDIA.sub("", styles))


def _imported(rule: re.Match[str]) -> str:
    sheet = _read(rule["file"])
    return f"@layer {rule['layer']} {{\n{sheet}}}" if rule["layer"] else sheet


def _read(file: str) -> str:
    """Returns a sheet without its comments, which may mention an import or a query."""
    return _COMMENT.sub("", (ROOT / _ALL).with_name(file).read_text(encoding="utf-8"))
