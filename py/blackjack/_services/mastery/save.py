"""All that a learner has done, as it is stored. docs/reference/formats.md describes the format."""

from typing import Annotated, NamedTuple

from blackjack._core.coach.chart_rules import RuleKey, row_keys
from blackjack._services.history.reading import LATEST_TIME
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.mastery import KNOWN_LEVEL, WAITS, Change, Mastery, Memory
from blackjack._shell.codec import OPTIONAL
from blackjack._shell.storage.format import Format, Held

_MOST_HANDS = 100


class Learning(NamedTuple):
    mastery: Mastery = Mastery()
    exercise: Exercise | None = None
    """The one that is under way, or else the last."""
    was_guided: bool = False
    tables_read: int = 0
    """The place, in the order of play, of the latest round that mastery has taken in."""
    rounds_read: tuple[str, ...] = ()
    """The latest of those that counted, so that one which is stored again doesn't count twice."""
    knows_signals: bool = False
    """Whether every hand signal of "At the casino" has been given rightly."""


class _Stored(NamedTuple):
    rules: tuple[tuple[RuleKey, Memory], ...]
    exercise: Exercise | None
    was_guided: bool
    tables_read: int
    rounds_read: tuple[str, ...]
    log: Annotated[tuple[Change, ...], OPTIONAL] = ()
    before_log: Annotated[tuple[tuple[RuleKey, Memory], ...], OPTIONAL] = ()
    knows_signals: Annotated[bool, OPTIONAL] = False


def _dump(learning: Learning) -> _Stored:
    memories, log, before_log = learning.mastery
    others = learning._asdict()
    del others["mastery"]
    return _Stored(tuple(memories.items()), log=log, before_log=tuple(before_log.items()), **others)


def _load(stored: _Stored) -> Learning:
    for key, one in (*stored.rules, *stored.before_log):
        is_in_range = 0 <= one.level <= KNOWN_LEVEL and 0 <= one.step < len(WAITS)
        if row_keys(key) != [key] or not is_in_range or not 0 <= one.since <= LATEST_TIME:
            raise ValueError(f"{key!r} has an impossible record")
    for change in stored.log:
        if not row_keys(change.key) or not 0 <= change.time <= LATEST_TIME:
            raise ValueError(f"{change.key!r} has an impossible change")
    if stored.exercise:
        _check(stored.exercise)
    others = stored._asdict()
    mastery = Mastery(dict(others.pop("rules")), others.pop("log"), dict(others.pop("before_log")))
    return Learning(mastery, **others)


def _check(exercise: Exercise) -> None:
    kind, rules, to_ask, hands, right, asked, missed, ended = exercise
    for key in (*rules, *to_ask, *missed):
        row_keys(key)
    has_a_hand = ended or kind is Kind.GUIDED_HAND or (rules and to_ask)
    if not (has_a_hand and 0 <= hands <= _MOST_HANDS - len(to_ask) and 0 <= right <= asked):
        raise ValueError("an impossible exercise")


LEARNING = Format(
    key="learning",
    title="Progress in the course",
    version=1,
    shape=_Stored,
    default=Learning,
    load=_load,
    dump=_dump,
    counts=(Held.COURSE, lambda _learning: 1),
    is_progress=lambda one: one.was_guided or one.knows_signals or one.exercise is not None,
)
