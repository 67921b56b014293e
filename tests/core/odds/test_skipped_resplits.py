"""Rounds and charts leave out the resplits of a split that is far behind. No answer may change."""

from dataclasses import replace
from random import Random

import pytest

from blackjack import Rules
from blackjack._core.odds import split
from blackjack._core.odds.chart import UPCARDS, cell_moves, column, column_values
from blackjack._core.odds.openings import Deal, Splits, value_openings
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import ACE, VALUES, full_shoe
from blackjack._core.rules.ruleset import Move, with_value
from tests.core.odds.games import any_rules
from tests.support import random_rules
from tests.sweeps import swept

PAIRS = [(value, value) for value in VALUES if value != ACE]


def pairs_against(up, shoe, rules, splits):
    [openings] = finish(value_openings(PAIRS, up, shoe, [Deal(rules)], splits))
    return {opening.hand[0]: opening.values for opening in openings if opening.values}


def lopsided_shoe(random):
    """From 45 cards up, with some values far more common than others."""
    weights = [most * random.random() ** random.choice([0, 1, 3]) for most in full_shoe(1)]
    cards = random.choices(VALUES, weights, k=random.choice([50, 60, 100, 300]))
    shoe = tuple(min(cards.count(value), most) for value, most in enumerate(full_shoe(8), ACE))
    return shoe if sum(shoe) >= split._MANY_CARDS else lopsided_shoe(random)


@pytest.mark.parametrize("number", swept(range(400), range(10)))
def test_resplits_add_under_a_tenth_of_the_allowance_to_a_split_that_is_behind(number):
    random = Random(number)
    shoe, up = lopsided_shoe(random), random.choice(VALUES)
    rules = replace(any_rules(random), max_hands=4)
    once = pairs_against(up, shoe, with_value(rules, "max_hands", 2), Splits.ALL)
    promising = pairs_against(up, shoe, rules, Splits.PROMISING)
    for pair, values in pairs_against(up, shoe, rules, Splits.ALL).items():
        assert max(promising[pair].values()) == pytest.approx(max(values.values()), abs=1e-12)
        if once[pair][Move.SPLIT] < max(values[Move.HIT], values[Move.STAND]):
            allowance = split._RESPLIT_REACH * (shoe[pair - 1] - 2) / sum(shoe) ** 2
            assert values[Move.SPLIT] - once[pair][Move.SPLIT] <= allowance / 10 + 1e-12


def test_resplits_are_left_out_of_a_hopeless_split_and_no_other(monkeypatch):
    asked, ask = set(), split.Split._ask_for

    def noting(self, term, *rest):
        asked.update([self._pair] if term.pairs_gone else [])
        return ask(self, term, *rest)

    monkeypatch.setattr(split.Split, "_ask_for", noting)
    pairs_against(10, full_shoe(6), Rules(max_hands=4), Splits.PROMISING)
    assert asked == {8}


@pytest.mark.parametrize("number", swept(range(60), [0]))
def test_a_chart_has_the_moves_that_every_value_gives(number):
    rules = replace(random_rules(Random(number)), max_hands=4)
    for up in UPCARDS:
        values = finish(column_values(up, full_shoe(rules.decks), rules))
        moves = {row: cell_moves(one) for row, one in values.items()}
        assert finish(column(up, full_shoe(rules.decks), rules)) == moves
