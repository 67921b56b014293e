"""A shared answer is the real one, and takes as many pauses."""

import pytest

from blackjack._core.odds.work import finish
from tests.sharing import shared


@pytest.fixture
def asked():
    return []


@pytest.fixture
def inverse(asked, tmp_path):
    def work_out(number):
        asked.append(number)
        yield from [None] * 3
        return [1 / number]

    return shared(work_out, tmp_path)


def test_each_question_is_worked_out_once_and_no_caller_can_spoil_the_answer(inverse, asked):
    finish(inverse(2)).clear()
    assert [finish(inverse(number)) for number in (2, 4, 2)] == [[0.5], [0.25], [0.5]]
    assert len(list(inverse(2))) == 3
    assert asked == [2, 4]


def test_work_that_is_dropped_or_fails_is_not_kept(inverse, asked):
    next(inverse(2))
    assert finish(inverse(2)) == [0.5]
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            finish(inverse(0))
    assert asked == [2, 2, 0, 0]
