import json

import pytest

import blackjack
from blackjack._core.odds.chart import Row, cell_values
from blackjack._core.odds.position import best_move
from blackjack._core.odds.work import finish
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
RESPLIT_ROUNDS = {case["id"]: case for case in reference("resplit-rounds.jsonl")}
EDGES = {case["id"]: case for case in reference("edges.jsonl")}
DECISIONS = [*reference("decisions.jsonl"), *reference("resplits.jsonl")]


@pytest.mark.parametrize("case", DECISIONS, ids=lambda case: case["id"])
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


# Both limits, resplit aces, both kinds of early surrender, 2:1, and full and part-dealt shoes.
@pytest.mark.parametrize("name", swept(RESPLIT_ROUNDS, ["sr4", "sr14", "sr38"]))
def test_round_with_resplits(name):
    case = RESPLIT_ROUNDS[name]
    value = blackjack.round_ev(rules=blackjack.Rules(**case["rules"]), unseen=case["unseen"])
    assert value == pytest.approx(case["ev"], abs=TOLERANCE)


# Split aces that may draw, no hole card, and a single deck with surrender.
@pytest.mark.parametrize("name", swept(EDGES, ["e15", "e20", "e28"]))
def test_published_edge(name):
    rules = blackjack.Rules(**EDGES[name]["rules"])
    tolerance = 2e-4 if rules.hit_split_aces else 5e-5
    assert blackjack.round_ev(rules=rules) == pytest.approx(EDGES[name]["ev"], abs=tolerance)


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


@pytest.mark.parametrize("name", ["house", "six_deck_h17"])
def test_the_librarys_chart(name):
    chart = blackjack.chart(rules=blackjack.Rules(**CHARTS[name]["rules"]))
    codes = {"H": "hit hit", "S": "stand stand", "P": "split split"}
    codes |= {"Dh": "double hit", "Ds": "double stand"}
    for section in ("hard", "soft", "pairs"):
        for label, row in CHARTS[name][section].items():
            cells = chart[section][label.replace("T", "10")]
            assert list(cells) == ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
            computed = [f"{cell['best']} {cell['otherwise']}" for cell in cells.values()]
            assert computed == [codes[code] for code in row]


def test_dealer_busts():
    expected = [35.3504, 37.4194, 39.5805, 41.8406, 42.2842, 26.1936, 24.3693, 22.9242, 23.0239]
    busts = [100 * odds["bust"] for odds in blackjack.dealer_odds().values()]
    assert busts == pytest.approx([*expected, 16.7033], abs=5e-5)


def test_effects_of_removal():
    expected = [-0.0951, 0.0635, 0.073, 0.0978, 0.1246, 0.0724, 0.0452, -0.0031, -0.0333, -0.0828]
    points = [100 * effect for effect in blackjack.removal_effects().values()]
    assert points == pytest.approx(expected, abs=5e-5)
