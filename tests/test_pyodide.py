import json

import pytest

from blackjack._core.dealer.shoe import shuffled
from blackjack._core.rules.setup import HOUSE_GAME
from tests.support import reference
from tools.pyodide_runner import run_in_pyodide


@pytest.mark.site
def test_the_built_engine_gives_the_same_answers_in_pyodide():
    decisions = reference("decisions.jsonl")[::11] + reference("resplits.jsonl")[::11]
    round_case = reference("resplit-rounds.jsonl")[3]
    cases = json.dumps([decisions, round_case])
    answers = json.loads(run_in_pyodide("tests/inside_pyodide.py", cases, built=True))
    assert (answers["platform"], answers["compiled"]) == ("emscripten", True)
    assert answers["decisions"] == [pytest.approx(case["ev"], abs=1e-11) for case in decisions]
    assert answers["round"] == pytest.approx(round_case["ev"], abs=1e-11)
    assert tuple(answers["shoe"]) == shuffled(bytes(32), HOUSE_GAME).cards
    # A browser may come to return a promise from any call, which needs the event loop.
    assert answers["promise"] == "PyodideFuture"
