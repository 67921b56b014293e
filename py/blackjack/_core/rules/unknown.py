"""The error for a name or a value that this release doesn't know, though a later one may."""

from enum import Enum
from typing import TypeVar

E = TypeVar("E", bound=Enum)


class UnknownValueError(ValueError):
    """A rule, a move, a field or the like is well formed, but means nothing to this release."""


def member_of(kind: type[E], value: object) -> E:
    """The member of an enum that has this value."""
    try:
        return kind(value)
    except ValueError as error:
        raise UnknownValueError(str(error)) from None
