"""The codec accepts only a shape's own values, and tells an unknown one from a damaged one."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import pytest

from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.unknown import UnknownValueError
from blackjack._shell.codec import OPTIONAL, UNREADABLE, Whole, decode, items_to_write


class Pair(NamedTuple):
    move: Move
    count: Annotated[Whole, OPTIONAL] = 0


@dataclass
class Box:
    pairs: tuple[Pair, ...]
    share: float | None = None
    kind: Literal["a", "b"] = "a"


def test_a_named_tuple_is_read_from_an_array_or_an_object():
    box = decode(Box, {"pairs": [["hit", 2], ["stand"], {"move": "split"}], "share": 1})
    assert box == Box((Pair(Move.HIT, 2), Pair(Move.STAND), Pair(Move.SPLIT)), 1.0)
    assert (type(box.pairs[0].move), type(box.share)) == (Move, float)


def test_an_array_leaves_out_an_optional_field_that_has_its_default():
    assert items_to_write(Pair(Move.HIT)) == ["hit"]
    assert items_to_write(Pair(Move.HIT, 2)) == ["hit", 2]


@pytest.mark.parametrize(
    ("fields", "is_unknown"),
    [
        *((fields, True) for fields in ({"more": 1}, {"kind": "c"}, {"pairs": [["fold"]]})),
        ({"pairs": [["hit", 1, 2]]}, True),
        *(({"pairs": [["hit", count]]}, False) for count in (True, -1, 1.0, "1", None, 10**30)),
        *(({"pairs": pairs}, False) for pairs in ([[]], [{}], "hit", [[1]], None)),
        *(({"share": share}, False) for share in (float("nan"), "1", False)),
        ({"kind": 1}, False),
    ],
    ids=str,
)
def test_anything_else_is_refused_as_unknown_or_as_damaged(fields, is_unknown):
    with pytest.raises(UNREADABLE) as refusal:
        decode(Box, {"pairs": []} | fields)
    assert isinstance(refusal.value, UnknownValueError) == is_unknown
