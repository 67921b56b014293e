"""Turns parsed JSON into typed values, for whatever comes from storage or from a peer.

A value's *shape* is its type annotation. A dataclass is read from an object, and a field that has a
default may be left out. A named tuple is read from an array or an object, and needs every field
that isn't marked `OPTIONAL`. `Annotated` can add a `range` that a number must lie in, or a function
that raises ValueError for a bad value.

A field, an array item or an enum value that the shape doesn't have raises `UnknownValueError`,
since a later release may have written it. Any other fault raises one of `UNREADABLE`.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from blackjack._core.rules.unknown import UnknownValueError

T = TypeVar("T")

UNREADABLE = (ValueError, TypeError, RecursionError)
"""The errors that bad text can raise while it is parsed and decoded."""

OPTIONAL = "optional"
"""Marks a named tuple's last field as one that earlier releases didn't write."""

Whole = Annotated[int, range(10**15)]
Seconds = Annotated[int, range(10**10)]
"""A time, in seconds since 1970."""

_LARGEST = 10**24

_Decoder = Callable[[Any], Any]


def decode(shape: type[T], value: object) -> T:
    """The `shape` that a parsed JSON value stands for."""
    decoded: T = _decoder(cast(Hashable, shape))(value)
    return decoded


def fields_of(value: Any) -> dict[str, Any]:
    """The fields of a dataclass, a named tuple or a mapping, by name."""
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value if isinstance(value, Mapping) else value._asdict())


def fields_to_write(value: Any) -> dict[str, Any]:
    """The same, less any `OPTIONAL` field that has its default, so that old pages can read it."""
    unused = _optional_defaults(cast(Hashable, type(value)))
    found = fields_of(value).items()
    return {name: item for name, item in found if name not in unused or item != unused[name]}


def items_to_write(value: Any) -> list[Any]:
    """A named tuple as an array, which ends with the last of its `fields_to_write`."""
    *_, last = fields_to_write(value)
    return list(value[: value._fields.index(last) + 1])


@cache
def _optional_defaults(shape: Any) -> dict[str, Any]:
    if not issubclass(shape, tuple):
        return {}
    hints = get_type_hints(shape, include_extras=True).items()
    defaults = cast(Any, shape)._field_defaults
    return {name: defaults[name] for name, hint in hints if OPTIONAL in get_args(hint)}


@cache
def _decoder(shape: Any) -> _Decoder:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _checked(_decoder(parts[0]), [one for one in parts[1:] if one != OPTIONAL])
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        present = _decoder(parts[0])
        return lambda value: None if value is None else present(value)
    if origin is Literal:
        return _one_of({part: part for part in parts})
    if origin in (dict, Mapping):
        key, item = map(_decoder, parts)
        return lambda value: {key(k): item(v) for k, v in _exactly(dict, value).items()}
    if origin is list or (origin is tuple and parts[-1] is ...):
        item = _decoder(parts[0])
        return lambda value: origin(map(item, _exactly(list, value)))
    if origin is tuple:
        items = list(map(_decoder, parts))
        return lambda value: tuple(_each(items, _exactly(list, value)))
    if is_dataclass(shape):
        return _dataclass(shape)
    if issubclass(shape, tuple):
        return _named_tuple(shape)
    if issubclass(shape, Enum):
        return _one_of({member.value: member for member in shape})
    return {int: _whole_number, float: _number}.get(shape) or (lambda value: _exactly(shape, value))


def _exactly(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise ValueError(f"a {kind.__name__} was expected")
    return value


def _whole_number(value: Any) -> int:
    if type(value) is not int or abs(value) > _LARGEST:  # `isinstance` would accept `true`.
        raise ValueError("a whole number was expected")
    return value


def _number(value: Any) -> float:
    return value if type(value) is float and isfinite(value) else float(_whole_number(value))


def _one_of(choices: Mapping[Any, Any]) -> _Decoder:
    kind = type(next(iter(choices)))

    def choose(value: Any) -> Any:
        if _exactly(kind, value) not in choices:
            raise UnknownValueError(f"{str(value)[:30]!r} is not one of the choices")
        return choices[value]

    return choose


def _checked(unchecked: _Decoder, checks: list[Any]) -> _Decoder:
    def check_all(value: Any) -> Any:
        decoded = unchecked(value)
        for check in checks:
            if not isinstance(check, range):
                check(decoded)
            elif decoded not in check:
                raise ValueError(f"{decoded} is out of range")
        return decoded

    return check_all


def _each(decoders: list[_Decoder], items: list[Any]) -> list[Any]:
    return [decoder(item) for decoder, item in zip(decoders, items, strict=True)]


def _by_name(decoders: Mapping[str, _Decoder], value: Any) -> dict[str, Any]:
    if unknown := _exactly(dict, value).keys() - decoders.keys():
        raise UnknownValueError(f"no field is called {min(unknown)[:30]!r}")
    return {name: decoders[name](item) for name, item in value.items()}


def _dataclass(shape: Any) -> _Decoder:
    hints = get_type_hints(shape, include_extras=True)
    decoders = {name: _decoder(hint) for name, hint in hints.items()}
    return lambda value: shape(**_by_name(decoders, value))


def _named_tuple(shape: Any) -> _Decoder:
    hints = get_type_hints(shape, include_extras=True)
    by_name = {name: _decoder(hint) for name, hint in hints.items()}
    in_order = list(by_name.values())
    required = {name for name, hint in hints.items() if OPTIONAL not in get_args(hint)}

    def build(value: Any) -> Any:
        if type(value) is list:
            if len(value) == len(in_order):  # The usual case, and a history has millions of them.
                return tuple.__new__(shape, _each(in_order, value))
            if len(value) > len(in_order):
                raise UnknownValueError(f"a {shape.__name__} has no more than its fields")
            value = dict(zip(by_name, value, strict=False))
        found = _by_name(by_name, value)
        if not required <= found.keys():
            raise ValueError(f"a field of a {shape.__name__} is missing")
        return shape(**found)

    return build
