"""Progress goes on after the device's clock has been wrong."""

import pytest

from blackjack._services.mastery.mastery import KNOWN_LEVEL, Memory
from blackjack._services.mastery.save import LEARNING
from blackjack._study.drills.schedule import WAITS, is_due
from tests.desk import Desk

YEAR = 365 * 24 * 3600


def play_by_the_chart(desk, hands):
    for _ in range(hands):
        desk.play("coach:off deal")
        while position := desk.at_solo.own.landed.position:
            desk.play(desk.figures.rule_book(position.rules).move_at(position) or "stand")
    return desk


def levels(desk):
    memories = desk.visit("#learn").store.saved(LEARNING).value.mastery.memories
    return {key: memory.level for key, memory in memories.items()}


def after_three_hands(error):
    desk = Desk(5)
    desk.clock.error = error
    levels(play_by_the_chart(desk, 3))
    desk.clock.error = 0
    return desk


@pytest.mark.parametrize("error", [YEAR, -YEAR])
def test_mastery_and_the_sitting_grow_as_if_the_clock_had_been_right(error):
    wrong, right = (play_by_the_chart(after_three_hands(one), 15) for one in (error, 0))
    assert levels(wrong) == levels(right)
    assert wrong.visit("#review").screen.summary.counts.rounds == 15
    latest = [one.visit("#review").tap("period:all-time", "order:latest") for one in (wrong, right)]
    assert len({tuple(grade.id for grade in desk.screen.hands) for desk in latest}) == 1


def test_a_history_that_an_earlier_release_left_dated_ahead_is_played_on():
    desk = after_three_hands(YEAR)
    desk.store.put("history", None)
    before = levels(desk.rest().reload())
    assert sum(levels(play_by_the_chart(desk, 10)).values()) > sum(before.values())
    assert desk.visit("#review").screen.summary.counts.rounds == 10


def test_a_wait_that_began_ahead_of_the_clock_is_over():
    memory = Memory(KNOWN_LEVEL, step=2, since=2 * YEAR, was_known=True)
    assert (memory.is_due(2 * YEAR), memory.is_due(YEAR)) == (False, True)
    assert memory.after(is_right=True, now=YEAR) == memory._replace(since=YEAR)
    assert (is_due(3, YEAR + WAITS[3], YEAR), is_due(3, YEAR + WAITS[3], 0)) == (False, True)
