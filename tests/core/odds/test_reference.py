import json

import pytest

import blackjack
from blackjack._core.odds.chart import Row, cell_values
from blackjack._core.odds.dealer import final_totals
from blackjack._core.odds.position import best_move
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import full_shoe, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import Move
from tests.support import TESTS, reference
from tests.sweeps import swept

TOLERANCE = 1e-11
"""The reference values are given to twelve decimals."""

CHARTS = json.loads((TESTS / "reference" / "charts.json").read_text())
ROUNDS = {case["id"]: case for case in reference("rounds.jsonl")}
# Every size of shoe, each rule both ways, and each kind of part-dealt shoe.
SAMPLE_OF_ROUNDS = (
    *("full-6d-s17-das-nols-3to2", "full-1d-h17-nodas-nols-6to5", "full-2d-s17-das-ls-3to2"),
    *("full-8d-h17-nodas-ls-6to5", "house-random-02", "house-high-42", "house-low-49"),
    *("house-noA-55", "house-no5-57", "house-noT-58"),
)


@pytest.mark.parametrize("case", reference("decisions.jsonl"), ids=lambda case: case["id"])
def test_decision(case):
    rules = blackjack.Rules(**case["rules"])
    advice = blackjack.advise(case["hand"], case["up"], rules=rules, unseen=case["unseen"])
    assert advice.ev == pytest.approx(case["ev"], abs=TOLERANCE)
    assert case["ev"][advice.best] == max(case["ev"].values())


@pytest.mark.parametrize("name", swept(ROUNDS, SAMPLE_OF_ROUNDS))
def test_round(name):
    case = ROUNDS[name]
    value = blackjack.round_ev(rules=blackjack.Rules(**case["rules"]), unseen=case["unseen"])
    assert value == pytest.approx(case["ev"], abs=TOLERANCE)


def code_for(values):
    best = best_move(values)
    if best is Move.DOUBLE:
        return "Dh" if values[Move.HIT] > values[Move.STAND] else "Ds"
    return {Move.HIT: "H", Move.STAND: "S", Move.SPLIT: "P"}[best]


@pytest.mark.parametrize("name", ["house", "six_deck_h17"])
@pytest.mark.parametrize("section", ["hard", "soft", "pairs"])
def test_chart(name, section):
    rules = blackjack.Rules(**CHARTS[name]["rules"])
    upcards = read_cards(" ".join(CHARTS["upcards"]))
    computed = {}
    for label in CHARTS[name][section]:
        row = Row("pair", *read_cards(label)) if section == "pairs" else Row(section, int(label))
        computed[label] = [code_for(finish(cell_values(row, up, rules))) for up in upcards]
    assert computed == CHARTS[name][section]


def test_dealer_busts():
    expected = [16.7033, 35.3504, 37.4194, 39.5805, 41.8406, 42.2842, 26.1936, 24.3693, 22.9242]
    for up, percent in enumerate([*expected, 23.0239], start=1):
        totals = finish(final_totals(up, without(full_shoe(6), [up]), blackjack.Rules()))
        assert 100 * (1 - sum(totals.values())) == pytest.approx(percent, abs=5e-5)
