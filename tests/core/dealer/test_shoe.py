from collections import Counter

import pytest

from blackjack._core.dealer.shoe import fresh_seed, shuffled
from blackjack._core.rules.cards import DECK
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from tests.support import EIGHTS_V_6, seed


def test_a_seed_gives_the_order_that_saved_games_depend_on():
    assert (
        " ".join(shuffled(seed(EIGHTS_V_6), HOUSE_GAME).cards[:12])
        == "8H 6C 8C 7S 3D KH 8S 9C 9H 8S QH 3S"
    )


def test_a_shoe_holds_each_card_six_times():
    assert Counter(shuffled(fresh_seed(), HOUSE_GAME).cards) == dict.fromkeys(DECK, 6)


def test_seeds_are_256_fresh_bits():
    seeds = {fresh_seed() for _ in range(10)}
    assert [len(each) for each in seeds] == [32] * 10
    with pytest.raises(ValueError, match="32 bytes"):
        shuffled(b"short", HOUSE_GAME)


def test_a_card_is_as_likely_in_one_place_as_another():
    places = Counter(
        shuffled(seed(number), TableSetup(Rules(decks=1))).cards.index("AS")
        for number in range(5200)
    )
    chi_squared = sum((places[place] - 100) ** 2 / 100 for place in range(52))
    assert chi_squared < 88  # The 99.9th percentile, at 51 degrees of freedom.
