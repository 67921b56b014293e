"""The engine against tools/plain.py, on small shoes that are in no reference file."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import perm
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import blackjack
from blackjack import Rules
from blackjack._core.coach.analysis import analyse
from blackjack._core.odds.dealer_hands import standing_hands
from blackjack._core.odds.draws import NOTHING
from blackjack._core.odds.lanes import count_other_cards
from blackjack._core.odds.layout import LANE_BITS, lay_out
from blackjack._core.odds.position import Position, move_values
from blackjack._core.odds.round_value import round_values
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import ACE, VALUES, full_shoe
from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import MOST_DECKS, Move, legal_moves, with_value
from tests.core.odds.games import any_rules, plain_game
from tests.sweeps import FULL_SWEEPS, swept
from tools import plain
from tools.variants import CHOICES, variants_of

CARD = st.sampled_from([*VALUES, 10, 10])
PAIRS = CARD.map(lambda card: [card, card])
LONG_HANDS = st.lists(st.integers(1, 4), min_size=4, max_size=7)
HANDS = st.one_of(st.lists(CARD, min_size=2, max_size=4), PAIRS, LONG_HANDS)
HANDS = HANDS.map(tuple).filter(lambda hand: plain.total(hand) < 21)
RULES = st.integers(0, 10**6).map(lambda seed: any_rules(Random(seed)))
ONE_SPLIT = RULES.map(lambda rules: with_value(rules, "max_hands", 2))


def counts(cards):
    return tuple(map(cards.count, VALUES))


def shoes(least, most):
    return st.lists(CARD, min_size=least, max_size=most).map(counts)


def enumerator(up, rules):
    return plain.Enumerator(up, plain_game(rules))


def advise(hand, up, shoe, rules, hands=1):
    cards = ",".join(map(str, hand))
    return blackjack.advise(cards, str(up), rules=rules, unseen=shoe, hands=hands)


def check_advice(hand, up, shoe, rules, hands):
    """Raises OutOfCardsError, before it asks the engine, if the enumerator has no answer."""
    slow, gain = enumerator(up, rules), None
    is_first_choice = hands == 1 and len(hand) == 2
    if is_first_choice and slow.ruled_out and up in slow.game.early_surrender:
        gain = -0.5 - slow.play_on(hand, shoe)
        is_certain = shoe[slow.ruled_out - 1] == sum(shoe)
        expected = ({} if is_certain else slow.values(hand, shoe)) | {"surrender": -0.5}
    else:
        expected = slow.values(hand, shoe, hands)
    advice = advise(hand, up, shoe, rules, hands)
    assert advice.ev == pytest.approx(expected, abs=1e-12)
    assert advice.early_surrender == pytest.approx(gain, abs=1e-12)
    insures = rules.insurance and up == ACE and is_first_choice
    assert advice.insurance == (pytest.approx(plain.insurance(shoe)) if insures else None)


@settings(max_examples=1200 if FULL_SWEEPS else 400)
@given(HANDS, CARD, shoes(1, 20), ONE_SPLIT, st.sampled_from([1, 2]))
@example((10, 10), 10, (1, 0, 0, 0, 0, 0, 1, 0, 0, 0), Rules(), 1)
@example((10, 6), 1, (0, 0, 0, 0, 0, 0, 0, 0, 0, 5), Rules(early_surrender="any"), 1)
@example((2, 2, 2, 2), 10, (0, 1, 0, 0, 0, 0, 0, 0, 0, 0), Rules(charlie=5, peek=False), 1)
@example((2, 2, 2, 2, 2), 6, (0, 1, 0, 0, 0, 0, 0, 0, 0, 0), Rules(charlie=5), 1)
def test_move_values_agree_or_both_run_out_of_cards(hand, up, shoe, rules, hands):
    assume(hands == 1 or hand[0] != ACE or rules.hit_split_aces)
    try:
        check_advice(hand, up, shoe, rules, hands)
    except plain.OutOfCardsError:
        with pytest.raises(ValueError, match=r"too few cards|must have blackjack"):
            advise(hand, up, shoe, rules, hands)


@pytest.mark.parametrize("number", swept(range(400), sample=range(40)))
def test_resplits_agree_with_dealing_out_every_hand(number):
    random = Random(number)
    pair, up = VALUES[number % 10], random.choice([*VALUES, 1, 10])
    rules = replace(any_rules(random), max_hands=random.choice([3, 4, 4]), resplit_aces=True)
    hands = random.choice([1, 1, *range(1, rules.max_hands)])
    others = [random.randint(1, 5), random.randint(5, 9)]
    shoe = counts([pair] * random.randint(2, 6) + others * 2 + [10] * 14)
    check_advice((pair, pair), up, shoe, rules, hands)


@pytest.mark.parametrize("number", swept(range(1000), sample=range(60)))
def test_a_resplit_from_the_last_few_cards_is_exact_or_refused(number):
    random = Random(number)
    pair, up = random.choice(VALUES), random.choice([*VALUES, 1, 10])
    others = random.choices([1, 3, 6, 9, 10, 10, 10], k=random.randint(0, 9))
    shoe = counts([pair] * random.randint(1, 4) + others)
    rules = replace(any_rules(random), max_hands=4, resplit_aces=True)
    try:
        check_advice((pair, pair), up, shoe, rules, hands=1)
    except plain.OutOfCardsError:
        with suppress(NoAnswerError):  # The engine looks at one hand at a time.
            assert -8 <= advise((pair, pair), up, shoe, rules).ev.get("split", 0) <= 8


def test_a_resplit_that_could_leave_the_dealer_short_is_refused():
    shoe = counts([8, 8, 8, 8])
    assert advise((8, 8), 10, shoe, Rules()).ev["split"] < 0
    with pytest.raises(ValueError, match="too few cards"):
        advise((8, 8), 10, shoe, Rules(max_hands=4))


@pytest.mark.parametrize("number", swept(range(200), sample=range(20)))
def test_values_before_the_peek_are_unconditional(number):
    random = Random(number)
    hand, up = (random.randint(2, 10), random.randint(2, 9)), random.choice([1, 10])
    shoe = counts([1, 7, 8, 9, 10, 10, 10, *random.choices(VALUES, k=6)])
    rules = replace(with_value(any_rules(random), "max_hands", 2), peek=True, early_surrender="any")
    slow, moves = enumerator(up, rules), legal_moves(hand, up, rules, before_peek=True)
    found = shoe[slow.ruled_out - 1] / sum(shoe)
    expected = {move: (1 - found) * ev - found for move, ev in slow.values(hand, shoe).items()}
    position = Position(hand, up, shoe, moves, rules, before_peek=True)
    analysis = finish(analyse(position, rules))
    assert analysis.values == pytest.approx(expected | {"surrender": -0.5}, abs=1e-12)
    win, _, lose = analysis.standing
    assert win - lose == pytest.approx(expected["stand"], abs=1e-12)
    asked = finish(move_values(position._replace(moves=(Move.SURRENDER, Move.PLAY_ON))))
    assert asked == pytest.approx({"surrender": -0.5, "play-on": slow.play_on(hand, shoe)})


@given(HANDS, CARD, shoes(14, 24), ONE_SPLIT)
@example((7, 7, 7), 10, (3, 1, 1, 1, 1, 1, 1, 1, 1, 5), Rules(peek=False))
@example((2, 2, 2, 2, 9), 1, (3, 1, 1, 1, 1, 1, 1, 1, 1, 5), Rules(peek=False, charlie=5))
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


@pytest.mark.parametrize("number", swept(range(24), sample=range(3)))
def test_round_values_agree(number):
    random = Random(number)
    shoe, rules = counts(random.choices([*VALUES, 10, 10], k=14)), any_rules(random)
    rules = with_value(rules, "max_hands", 2)
    value = blackjack.round_ev(rules=rules, unseen=shoe)
    assert value == pytest.approx(plain.round_value(shoe, plain_game(rules)), abs=1e-12)


@pytest.mark.parametrize("number", swept(range(24), sample=range(2)))
def test_round_values_agree_with_resplits(number):
    random = Random(number)
    shoe = counts([1, random.randint(2, 5), random.randint(6, 9)] * 4 + [10] * 14)
    rules = with_value(any_rules(random), "max_hands", random.choice([3, 4]))
    value = blackjack.round_ev(rules=rules, unseen=shoe)
    assert value == pytest.approx(plain.round_value(shoe, plain_game(rules)), abs=1e-12)


@cache
def round_value(shoe, rules):
    return blackjack.round_ev(rules=rules, unseen=shoe)


MIXED_SHOE, LOW_SHOE = (2, 1, 0, 1, 1, 2, 0, 1, 1, 7), (5, 4, 0, 0, 1, 0, 0, 0, 0, 5)
PAIRED_SHOE = (4, 0, 0, 0, 0, 2, 0, 5, 0, 12)
SHOE_FOR = {"charlie": LOW_SHOE, "max_hands": PAIRED_SHOE, "resplit_aces": PAIRED_SHOE}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        (name, value)
        for name, values in CHOICES.items()
        for value in values
        if value != getattr(Rules(), name)
    ],
)
def test_each_rule_alone_changes_the_round_as_the_enumerator_says(name, value):
    shoe = SHOE_FOR.get(name, MIXED_SHOE)
    need = TABLE_RULES[name].need
    before = Rules(**{need.other_rule: need.other_values[0]}) if need else Rules()
    rules = replace(before, **{name: value})
    changed = blackjack.round_ev(rules=rules, unseen=shoe)
    assert changed == pytest.approx(plain.round_value(shoe, plain_game(rules)), abs=1e-12)
    assert abs(changed - round_value(shoe, before)) > 1e-7


@pytest.mark.parametrize("number", swept(range(12), sample=[0]))
def test_variants_valued_together_are_worth_what_each_is_alone(number):
    random = Random(number)
    shoe = counts([1, 1, 1, 8, 8, 8, *random.choices([*VALUES, 10, 10], k=20)])
    variants = [*variants_of(any_rules(random)), any_rules(random), any_rules(random)]
    reported = []
    together = finish(round_values(shoe, variants, reported.append))
    assert together == pytest.approx([round_value(shoe, one) for one in variants], abs=1e-14)
    assert reported == sorted(set(reported))
    assert 0 <= reported[0] < reported[-1] == 1


@pytest.mark.parametrize("hit_soft_17", [False, True])
@pytest.mark.parametrize("up", VALUES)
def test_no_count_overflows_its_lane(up, hit_soft_17):
    hands = finish(standing_hands(up, hit_soft_17))
    shoe, by_size = full_shoe(MOST_DECKS), Counter()
    counted = finish(count_other_cards(hands, shoe, finish(lay_out([NOTHING], 0)), lambda _: 1))
    for (_, size), by_aces in counted.items():
        by_size[size] += sum(ways * perm(shoe[ACE - 1], aces) for aces, ways in by_aces.items())
    assert 2 * max(by_size.values()) < 2**LANE_BITS  # A loss is counted twice.
