"""All that a learner has done, as it is stored. docs/formats.md describes the format."""

from typing import Any, NamedTuple

from blackjack._core.coach.chart_rules import RuleKey, row_keys
from blackjack._play.history.reading import LATEST_TIME
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue
from blackjack._shell.tuples import read_as
from blackjack._study.learn.exercise import Exercise, Kind
from blackjack._study.learn.mastery import KNOWN_LEVEL, WAITS, Mastery, Memory

LEARNING_VERSION = 1

_MOST_MEMORIES = 1000
"""A game has about 45. Past this, those met longest ago are dropped, so that the save fits."""
_MOST_HANDS = 100


class Learning(NamedTuple):
    mastery: Mastery = Mastery()
    exercise: Exercise | None = None
    """The one that is under way, or else the last."""
    was_guided: bool = False
    tables_read: int = 0
    """The time of the latest round that mastery has taken in from the tables."""
    rounds_read: tuple[str, ...] = ()
    """The latest of those rounds. A Real table stores one again, as new, if it is corrected."""


class _Stored(NamedTuple):
    rules: tuple[tuple[RuleKey, Memory], ...]
    exercise: Exercise | None
    was_guided: bool
    tables_read: int
    rounds_read: tuple[str, ...]


def stored_learning(storage: Storage, clock: Clock) -> StoredValue[Learning]:
    return StoredValue(
        storage, clock, "learning", LEARNING_VERSION, Learning(), _encode, decode_learning
    )


def _encode(learning: Learning) -> dict[str, Any]:
    mastery, *rest = learning
    latest = sorted(mastery.memories.items(), key=lambda one: -one[1].since)[:_MOST_MEMORIES]
    return dict(zip(_Stored._fields, (latest, *rest), strict=True))


def decode_learning(fields: dict[str, Any]) -> Learning:
    """Raises one of `UNREADABLE`."""
    if fields.keys() != {*_Stored._fields}:
        raise ValueError("not the fields of this save")
    stored = read_as(_Stored, [fields[name] for name in _Stored._fields])
    for key, one in stored.rules:
        is_in_range = 0 <= one.level <= KNOWN_LEVEL and 0 <= one.step < len(WAITS)
        if row_keys(key) != [key] or not is_in_range or not 0 <= one.since <= LATEST_TIME:
            raise ValueError(f"{key!r} has an impossible record")
    if stored.exercise:
        _check(stored.exercise)
    return Learning(Mastery(dict(stored.rules)), *stored[1:])


def _check(exercise: Exercise) -> None:
    kind, rules, to_ask, hands, right, asked, missed, ended = exercise
    for key in (*rules, *to_ask, *missed):
        row_keys(key)
    has_a_hand = ended or kind is Kind.GUIDED_HAND or (rules and to_ask)
    if not (has_a_hand and 0 <= hands <= _MOST_HANDS - len(to_ask) and 0 <= right <= asked):
        raise ValueError("an impossible exercise")
