"""The engine against tools/plain.py, on small shoes that are in no reference file."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import blackjack
from blackjack._core.coach.analysis import analyse
from blackjack._core.odds.dealer_hands import standing_hands
from blackjack._core.odds.draws import NOTHING
from blackjack._core.odds.lanes import LANE_BITS, count_ways
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import VALUES, full_shoe
from blackjack._core.rules.ruleset import MOST_DECKS, legal_moves
from tests.support import RULE_CHOICES, random_rules
from tests.sweeps import swept
from tools import plain

CARD = st.sampled_from([*VALUES, 10, 10])
HANDS = st.one_of(st.lists(CARD, min_size=2, max_size=4), CARD.map(lambda card: [card, card]))
HANDS = HANDS.map(tuple).filter(lambda hand: plain.total(hand) < 21)
RULES = st.builds(
    blackjack.Rules, **{name: st.sampled_from(values) for name, values in RULE_CHOICES.items()}
).map(lambda rules: replace(rules, decks=8))


def shoes(least, most):
    cards = st.lists(CARD, min_size=least, max_size=most)
    return cards.map(lambda drawn: tuple(map(drawn.count, VALUES)))


def plain_game(rules):
    return plain.Game(
        rules.hit_soft_17,
        rules.double_after_split,
        rules.surrender,
        {"3:2": 1.5, "6:5": 1.2, "1:1": 1.0}[rules.blackjack_pays],
        {"any": range(21), "9-11": range(9, 12), "10-11": range(10, 12)}[rules.double_on],
        rules.peek,
        rules.insurance,
    )


def enumerator(up, rules):
    return plain.Enumerator(up, plain_game(rules))


def advise(hand, up, shoe, rules, hands=1):
    cards = " ".join(map(str, hand))
    return blackjack.advise(cards, str(up), rules=rules, unseen=shoe, hands=hands)


@settings(max_examples=1200)
@given(HANDS, CARD, shoes(1, 20), RULES, st.booleans())
@example((10, 10), 10, (1, 0, 0, 0, 0, 0, 1, 0, 0, 0), blackjack.Rules(), False)
def test_move_values_agree_or_both_run_out_of_cards(hand, up, shoe, rules, from_split):
    if from_split:
        rules = replace(rules, max_hands=2)
    try:
        expected = enumerator(up, rules).values(hand, shoe, from_split)
    except plain.OutOfCardsError:
        with pytest.raises(ValueError, match=r"too few cards|must have blackjack"):
            advise(hand, up, shoe, rules, 1 + from_split)
    else:
        advice = advise(hand, up, shoe, rules, 1 + from_split)
        assert advice.ev == pytest.approx(expected, abs=1e-12)
        offered = rules.insurance and up == 1 and len(hand) == 2 and not from_split
        assert advice.insurance == (pytest.approx(plain.insurance(shoe)) if offered else None)


@pytest.mark.parametrize(("pair", "hands", "floor"), [(8, 1, True), (8, 2, True), (8, 3, False)])
def test_a_resplit_is_valued_as_a_single_split(pair, hands, floor):
    shoe, rules = (2, 1, 2, 1, 2, 1, 1, 2, 1, 7), blackjack.Rules(max_hands=4)
    advice = advise((pair, pair), 6, shoe, rules, hands)
    assert advice.ev["split"] == pytest.approx(enumerator(6, rules).split((pair, pair), shoe))
    assert advice.split_is_floor is floor


@given(HANDS, CARD, shoes(14, 24), RULES)
def test_the_detailed_odds_agree(hand, up, shoe, rules):
    assume(sum(value * count for value, count in enumerate(shoe, start=1)) > 60 and sum(shoe[1:9]))
    slow = enumerator(up, rules)
    analysis = finish(analyse(Position(hand, up, shoe, legal_moves(hand, up, rules), rules)))
    busts = sum(chance for card, chance in slow.player_draws(shoe) if sum(hand) + card > 21)
    win, _, lose = analysis.standing
    assert analysis.bust_chance == pytest.approx(busts, abs=1e-12)
    assert win - lose == pytest.approx(slow.stand(hand, shoe), abs=1e-12)
    endings = [*analysis.dealer_totals.values(), analysis.dealer_busts]
    assert endings == pytest.approx(slow.dealer_totals(shoe), abs=1e-12)


# Between them, the sample has every value of every rule but the decks.
@pytest.mark.parametrize("number", swept(range(24), sample=[0, 1, 5, 6, 8, 10, 14, 15]))
def test_round_values_agree(number):
    random = Random(number)
    cards = random.choices([*VALUES, 10, 10], k=14)
    shoe, rules = tuple(map(cards.count, VALUES)), replace(random_rules(random), decks=8)
    value = blackjack.round_ev(rules=rules, unseen=shoe)
    assert value == pytest.approx(plain.round_value(shoe, plain_game(rules)), abs=1e-12)


@cache
def value_under_house_rules(shoe):
    return blackjack.round_ev(unseen=shoe)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        (name, value)
        for name, values in RULE_CHOICES.items()
        for value in values
        if name not in ("decks", "max_hands") and value != getattr(blackjack.Rules(), name)
    ],
)
def test_each_rule_alone_changes_the_round_as_the_enumerator_says(name, value):
    shoe, rules = (2, 1, 0, 1, 1, 2, 0, 1, 1, 7), blackjack.Rules(**{name: value})
    changed = blackjack.round_ev(rules=rules, unseen=shoe)
    assert changed == pytest.approx(plain.round_value(shoe, plain_game(rules)), abs=1e-12)
    assert abs(changed - value_under_house_rules(shoe)) > 1e-6


@pytest.mark.parametrize("hit_soft_17", [False, True])
@pytest.mark.parametrize("up", VALUES)
def test_no_count_overflows_its_lane(up, hit_soft_17):
    hands = finish(standing_hands(up, hit_soft_17))
    ways = finish(count_ways(hands, full_shoe(MOST_DECKS), [NOTHING]))
    assert 2 * sum(ways.values()) < 2**LANE_BITS  # A loss is counted twice.
