"""Parsed JSON as dataclasses, for whatever comes from storage or from a peer."""

from enum import Enum
from typing import Any, TypeVar

from dacite import Config, DaciteError, from_dict

T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, RecursionError, DaciteError)
"""What parsing and shaping bad text can raise."""

_STRICT = Config(strict=True, cast=[Enum])


def parse_strict(shape: type[T], fields: dict[str, Any]) -> T:
    """`fields` as the dataclass `shape`, with none missing, extra or of another type."""
    return from_dict(shape, fields, _STRICT)
