"""Keeping the grades and their sums true to the rounds, whichever tab plays or grades."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from blackjack._core.coach.count import FULL_SHOE_VALUE
from blackjack._core.odds.round_value import round_value
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._play.history.reading import read_record
from blackjack._shell.database import REVIEW, ROUNDS, UNGRADED, Database, Get, Item, Write
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import Clock, StorageError
from blackjack._shell.scheduler import Job, Sleep, Worker
from blackjack._study.review import index
from blackjack._study.review.grades import WHOLE, Grade, read_grade
from blackjack._study.review.grading import grade_round

BATCH = 20

_QUIET_SECONDS = 3.0
_REST_SECONDS = 0.02
"""Between slices, which leaves most of the time to the table's coach."""


class Grader:
    """Grades rounds behind the game, once play pauses or a batch has piled up."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._clock, self._worker = clock, Worker(clock, database, _REST_SECONDS)
        self._filed: dict[str, None] = {}
        self._last_filed = 0.0

    def note(self, round_id: str) -> None:
        self._filed[round_id], self._last_filed = None, self._clock.now()
        if not self._worker.is_busy:
            self._worker.start(self._work())

    def _work(self) -> Job[None]:
        while self._filed:
            early = self._last_filed + _QUIET_SECONDS - self._clock.now()
            if early > 0 and len(self._filed) < BATCH:
                yield Sleep(early)
                continue
            batch, self._filed = list(self._filed), {}
            with suppress(StorageError):  # They stay marked, and Review says what is wrong.
                yield from grade(batch)


def grade(ids: Sequence[str]) -> Job[None]:
    """If another tab gets in first, or a round changes meanwhile, the rest stay marked."""
    texts = yield Get(ROUNDS, ids)
    grades: dict[str, Grade | None] = {}
    for round_id, text in zip(ids, texts, strict=True):
        if text is not None:
            grades[round_id] = yield from _grade_of(round_id, text)
    if not (yield from _store_grades(ids, texts, grades)):
        yield from start_over()
        yield from _store_grades(ids, texts, grades)


def _store_grades(
    ids: Sequence[str], texts: list[str | None], grades: dict[str, Grade | None]
) -> Job[bool]:
    """False if there are no sums yet, or if they or the old grades are damaged."""
    keys = [*index.SUMMARY_KEYS, *(index.GRADES + round_id for round_id in ids)]
    found = yield Get(REVIEW, keys)
    summaries, old = found[: len(index.SUMMARY_KEYS)], found[len(index.SUMMARY_KEYS) :]
    try:
        changes = _index_changes(summaries, old, grades)
    except UNREADABLE:
        return False
    entries: list[Item] = [(REVIEW, key, text) for key, text in changes.items()]
    for round_id in ids:
        unreadable = "" if round_id in grades and not grades[round_id] else None
        entries += [
            (UNGRADED, round_id, None),
            (REVIEW, index.UNREADABLE_ROUNDS + round_id, unreadable),
        ]
    read = [(ROUNDS, *one) for one in zip(ids, texts, strict=True)]
    yield Write(entries, read + [(REVIEW, *one) for one in zip(keys, found, strict=True)])
    return True


def _index_changes(
    summaries: list[str | None], old: list[str | None], new: dict[str, Grade | None]
) -> dict[str, str | None]:
    if None in summaries:
        raise ValueError("nothing has been summed yet")
    update = index.GradeIndexUpdate(summaries)
    for text in old:
        if text is not None:
            update.remove(read_grade(text))
    for one in filter(None, new.values()):
        update.add(one)
    return update.changes()


def _grade_of(round_id: str, text: str) -> Job[Grade | None]:
    try:
        played = read_record(text)._replace(id=round_id)
    except UNREADABLE:
        return None
    rules = replace(played.rules, max_hands=HOUSE_RULES.max_hands)  # Resplits are not valued.
    value = FULL_SHOE_VALUE
    if rules != HOUSE_RULES:
        value = (
            yield from index.remembered(f"value/{index.rules_key(rules)}", int, _value_of(rules))
        ) / WHOLE
    return (yield from grade_round(played, value))


def _value_of(rules: Rules) -> Work[int]:
    return round((yield from round_value(full_shoe(rules.decks), rules)) * WHOLE)


def start_over() -> Job[None]:
    """Marks every round: for those of an earlier release, and when grades or sums are damaged."""
    entries: list[Item] = [
        (REVIEW, key, text) for key, text in index.GradeIndexUpdate().changes().items()
    ]

    def mark(page: list[list[str]]) -> Work[None]:
        entries.extend((UNGRADED, round_id, "") for round_id, _ in page)
        yield

    # Any grading in between changes this, and its round might then be left out.
    (before,) = yield Get(REVIEW, index.SUMMARY_KEYS[:1])
    yield from index.each_page(ROUNDS, "", mark)
    yield Write(entries, [(REVIEW, index.SUMMARY_KEYS[0], before)], emptied_first=[REVIEW])
