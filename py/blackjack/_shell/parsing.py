"""Parsed JSON as dataclasses, for whatever comes from storage or from a peer."""

from enum import Enum
from typing import Any, TypeVar

from dacite import Config, DaciteError, from_dict

T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, RecursionError, DaciteError)
"""The errors that bad text can raise while it is parsed."""


def _not_a_bool(value: object) -> object:
    """To `isinstance`, and so to dacite, `true` is a whole number."""
    if isinstance(value, bool):
        raise TypeError("a number was expected")
    return value


_STRICT = Config(strict=True, cast=[Enum], type_hooks={int: _not_a_bool})


def parse_strict(shape: type[T], fields: dict[str, Any]) -> T:
    """Makes the dataclass `shape` from `fields`. No field may be missing, extra or mistyped."""
    return from_dict(shape, fields, _STRICT)
