"""Named tuples as JSON arrays, checked on the way back.

Review reads thousands of these at a time, which is too many for dacite.
"""

import json
from collections.abc import Callable, Hashable
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

VERSION = 4
"""The version of the index's format. An index of any other version is rebuilt."""

_LARGEST = 10**24

_Reader = Callable[[Any], Any]


def pack(value: object) -> str:
    return json.dumps([VERSION, value], separators=(",", ":"))


def unpack(shape: type[T], text: str) -> T:
    """Raises one of `UNREADABLE` unless `text` holds a `shape` whose every field has its type."""
    version, value = json.loads(text)
    if version != VERSION:
        raise ValueError(f"version {version!r} is not {VERSION}")
    return read_as(shape, value)


def read_as(shape: type[T], value: object) -> T:
    """Like `unpack`, for JSON that has already been parsed and has a version of its own."""
    checked: T = _reader(cast(Hashable, shape))(value)
    return checked


@cache
def _reader(shape: Any) -> _Reader:
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    if origin is Literal:
        return lambda value: parts[parts.index(value)]
    if origin is tuple and parts[-1] is ...:
        read = _reader(parts[0])
        return lambda items: tuple(map(read, _plain(list, items)))
    if origin is tuple:
        return partial(_fields, tuple, list(map(_reader, parts)))
    if issubclass(shape, tuple):
        return partial(_fields, shape, list(map(_reader, get_type_hints(shape).values())))
    return shape if issubclass(shape, Enum) else partial(_plain, shape)


def _fields(shape: Any, readers: list[_Reader], items: Any) -> Any:
    return tuple.__new__(shape, [read(item) for read, item in zip(readers, items, strict=True)])


def _plain(kind: type, value: Any) -> Any:
    if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST):
        raise ValueError(f"a {kind.__name__} was expected")
    return value
