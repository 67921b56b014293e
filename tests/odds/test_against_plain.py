"""The engine against tools/plain.py, on small shoes that are in no reference file."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import blackjack
from blackjack._coach.analysis import analyse
from blackjack._odds.dealer_hands import standing_hands
from blackjack._odds.draws import NOTHING
from blackjack._odds.lanes import LANE_BITS, count_ways
from blackjack._odds.position import Position
from blackjack._odds.work import finish
from blackjack._rules.cards import VALUES, full_shoe
from blackjack._rules.ruleset import MOST_DECKS, legal_moves
from tools import plain

CARD = st.sampled_from([*VALUES, 10, 10])
HANDS = st.one_of(st.lists(CARD, min_size=2, max_size=4), CARD.map(lambda card: [card, card]))
HANDS = HANDS.map(tuple).filter(lambda hand: plain.total(hand) < 21)
RULES = st.builds(blackjack.Rules, st.just(8), st.booleans(), st.booleans())


def shoes(least, most):
    cards = st.lists(CARD, min_size=least, max_size=most)
    return cards.map(lambda drawn: tuple(map(drawn.count, VALUES)))


def enumerator(up, rules):
    return plain.Enumerator(up, rules.hit_soft_17, rules.double_after_split)


@settings(max_examples=500)
@given(HANDS, CARD, shoes(1, 20), RULES)
def test_move_values_agree_or_both_run_out_of_cards(hand, up, shoe, rules):
    def advise():
        return blackjack.advise(" ".join(map(str, hand)), str(up), rules=rules, unseen=shoe)

    try:
        expected = enumerator(up, rules).values(hand, shoe)
    except plain.OutOfCardsError:
        with pytest.raises(ValueError, match=r"too few cards|must have blackjack"):
            advise()
    else:
        assert advise().ev == pytest.approx(expected, abs=1e-12)


@given(HANDS, CARD, shoes(14, 24), RULES)
def test_the_detailed_odds_agree(hand, up, shoe, rules):
    assume(sum(value * count for value, count in enumerate(shoe, start=1)) > 60 and sum(shoe[1:9]))
    slow = enumerator(up, rules)
    analysis = finish(analyse(Position(hand, up, shoe, legal_moves(hand, rules), rules)))
    busts = sum(chance for card, chance in slow.player_draws(shoe) if sum(hand) + card > 21)
    win, _, lose = analysis.standing
    assert analysis.bust_chance == pytest.approx(busts, abs=1e-12)
    assert win - lose == pytest.approx(slow.stand(hand, shoe), abs=1e-12)
    endings = [*analysis.dealer_totals.values(), analysis.dealer_busts]
    assert endings == pytest.approx(slow.dealer_totals(shoe), abs=1e-12)


@pytest.mark.parametrize("number", range(12))
def test_round_values_agree(number):
    random = Random(number)
    cards = random.choices([*VALUES, 10, 10], k=14)
    shoe = tuple(map(cards.count, VALUES))
    options = [random.random() < 0.5 for _ in range(3)]
    pays = random.choice([("3:2", 1.5), ("6:5", 1.2), ("1:1", 1.0)])
    value = blackjack.round_ev(rules=blackjack.Rules(8, *options, pays[0]), unseen=shoe)
    assert value == pytest.approx(plain.round_value(shoe, *options, pays[1]), abs=1e-12)


@pytest.mark.parametrize("hit_soft_17", [False, True])
@pytest.mark.parametrize("up", VALUES)
def test_no_count_overflows_its_lane(up, hit_soft_17):
    hands = finish(standing_hands(up, hit_soft_17))
    ways = finish(count_ways(hands, full_shoe(MOST_DECKS), [NOTHING]))
    assert 2 * sum(ways.values()) < 2**LANE_BITS  # A loss is counted twice.
