import pytest

from blackjack._play.circles import ADD_HAND
from blackjack._solo.early_deal import is_as_first_drawn
from tests.support import ATLANTIC_CITY, SOFT_18_V_9, Tab, choose_game, tab_on


@pytest.mark.parametrize(
    ("taps", "deals"),
    [
        ("", True),
        ("deal stand", True),
        ("bet:250 bet:100", True),
        ("deal", False),
        ("bet:250", False),
        (ADD_HAND(1), False),
        ("casino", False),
    ],
)
def test_an_early_press_deals_only_the_bet_that_it_was_made_on(taps, deals):
    returning = Tab(tab_on(SOFT_18_V_9).play(taps).storage)
    assert is_as_first_drawn(returning.screen) is deals


def test_it_deals_to_a_newcomer_and_not_in_another_game():
    assert is_as_first_drawn(Tab().screen)
    assert not is_as_first_drawn(Tab(choose_game(Tab().storage, ATLANTIC_CITY)).screen)
