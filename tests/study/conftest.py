"""Many of these tests ask the engine the same questions, so each is solved only once."""

import pytest

from blackjack._core.odds import openings, position, solver

_solved = {}


def solve_once(up, shoe, questions):
    """Pauses as often as the real solver did, so that it takes as long by the fake clock."""
    key = (up, shoe, tuple(questions))
    if key not in _solved:
        work, pauses = solver.solve(up, shoe, questions), 0
        while True:
            try:
                next(work)
            except StopIteration as done:
                _solved[key] = pauses, done.value
                break
            pauses += 1
    pauses, answers = _solved[key]
    yield from [None] * pauses
    return [dict(values) for values in answers]


@pytest.fixture(autouse=True, scope="module")
def _share_the_engines_answers():
    with pytest.MonkeyPatch.context() as patch:
        for module in (openings, position):
            patch.setattr(module, "solve", solve_once)
        yield
