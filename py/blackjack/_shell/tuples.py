"""Parsed JSON arrays as named tuples, for lists that are too long to read with dacite."""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_LARGEST = 10**24

_Reader = Callable[[Any], Any]


def read_as(shape: type[T], value: object) -> T:
    """Raises one of `UNREADABLE` unless `value` is a `shape` whose every field has its type."""
    checked: T = _reader(cast(Hashable, shape))(value)
    return checked


def read_fields(shape: type[T], fields: dict[str, Any]) -> T:
    """Like `read_as`, for a named tuple whose own fields are stored by name."""
    if set(fields) != set(names := list(get_type_hints(shape))):
        raise ValueError("a field is missing or unknown")
    return read_as(shape, [fields[name] for name in names])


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
