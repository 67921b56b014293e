"""What every rule's declaration must hold. A new rule is tested here as soon as it is declared."""

from dataclasses import fields, replace
from itertools import combinations_with_replacement, product
from random import Random

import pytest

import blackjack
from blackjack import Rules
from blackjack._core.rules.cards import ACE, TEN, VALUES
from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.rules_text import read_rules, written_rules
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, legal_moves, with_value
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table_rule import Attempt
from blackjack._core.rules.totals import total_of
from blackjack._core.rules.unknown import UnknownValueError
from blackjack._play.views import guide
from blackjack._play.views.rules import rules_in_full
from blackjack._real.notes.forbidden import why_illegal
from blackjack._services.games.games import NamedGame
from tests.support import random_rules

each_rule = pytest.mark.parametrize("rule", TABLE_RULES.values(), ids=TABLE_RULES)


def games_of(rule):
    """A game for each of the rule's values. They differ in nothing else."""
    need = rule.need
    base = Rules(**{need.other_rule: need.other_values[0]}) if need else HOUSE_RULES
    return [replace(base, **{rule.name: value}) for value in rule.values]


def test_every_field_is_declared_and_every_declaration_has_a_field():
    assert sorted(TABLE_RULES) == sorted(field.name for field in fields(Rules))


@each_rule
def test_each_value_has_a_button_a_phrase_and_tags_of_its_own(rule):
    games = games_of(rule)
    assert set(rule.labels) == set(rule.values)
    assert len(set(rule.labels.values())) == len(games)
    assert len({rule.say(rule.phrase, rules) for rules in games} - {""}) == len(games)
    assert len(set(map(rules_in_full, games))) == len(games)


@each_rule
def test_how_to_play_tells_each_value_apart(rule):
    # The house game's guide differs from every other's anyway, so no game here is the house's.
    other = {"hit_soft_17": True} if rule.name == "decks" else {"decks": 2}
    games = [NamedGame("Mine", TableSetup(replace(rules, **other))) for rules in games_of(rule)]
    assert len({" ".join(guide.regions(game).values()) for game in games}) == len(games)


@each_rule
def test_each_value_comes_back_from_a_link_and_no_other_is_taken(rule):
    for rules in games_of(rule):
        assert read_rules(written_rules(rules)) == rules
    with pytest.raises(UnknownValueError, match=f"{rule.name} must be"):
        read_rules({rule.name: "99"})


@pytest.mark.parametrize("name", [name for name, r in TABLE_RULES.items() if not r.changes_chart])
def test_a_rule_that_is_said_not_to_change_the_chart_changes_no_moves_value(name):
    shoe = (2, 1, 1, 1, 1, 1, 1, 2, 1, 6)
    for hand, up in product(("8 8", "5 6", "A 7", "10 6"), ("6", "10", "A")):
        games = games_of(TABLE_RULES[name])
        first, *rest = (blackjack.advise(hand, up, rules=one, unseen=shoe).ev for one in games)
        assert all(values == first for values in rest)


def test_a_value_gives_way_when_what_it_needs_is_taken_away():
    resplitting = Rules(max_hands=4, resplit_aces=True)
    assert with_value(resplitting, "max_hands", 3) == Rules(max_hands=3, resplit_aces=True)
    assert with_value(resplitting, "max_hands", 2) == HOUSE_RULES
    assert with_value(HOUSE_RULES, "resplit_aces", True) == HOUSE_RULES


@pytest.mark.parametrize("number", range(30))
def test_a_rule_gives_a_reason_for_just_the_moves_that_it_forbids(number):
    rules = random_rules(Random(number))
    hands = [*product(VALUES, repeat=2), *combinations_with_replacement((1, 2, 5), 5), (2, 3, 4)]
    held = range(1, rules.max_hands + 1)
    moves = (Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
    for hand, up, count in product(hands, (ACE, 6, TEN), held):
        is_never_asked = count > 1 and hand[0] == ACE and not rules.hit_split_aces
        if total_of(hand).points >= 21 or (is_never_asked and hand != (ACE, ACE)):
            continue
        legal = legal_moves(hand, up, rules, hands=count, before_peek=True)
        for tried in (Attempt(move, rules, hand, count, up) for move in moves):
            if tried.move not in legal:
                assert why_illegal(tried) != "A hand of 21 stands by itself.", tried
            elif not is_never_asked:
                assert not any(rule.refusal(tried) for rule in TABLE_RULES.values()), tried
