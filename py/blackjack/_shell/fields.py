"""What has been typed into text fields, and what is wrong with it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Field(NamedTuple):
    text: str = ""
    complaint: str = ""


class Drafts:
    """For fields that take effect as they are typed in, with no button to press."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self._values_before: dict[str, Any] = {}

    def read(self, key: str, typed: str, parse: Callable[[str], T], current: T) -> T:
        """If `parse` refuses the text, the value goes back to what it was before any typing."""
        before: T = self._values_before.setdefault(key, current)
        try:
            value, self.fields[key] = parse(typed), Field(typed)
        except ValueError as error:
            value, self.fields[key] = before, Field(typed, str(error))
        return value
