"""The solo table under casino conditions, and with seven seats."""

from unittest.mock import patch

from blackjack._play.solo_game import game as solo_game
from tests.solo.test_casino import Casino
from tests.support import stacked


def _dealt(ranks, taps, seconds=0):
    cards = stacked(ranks).cards
    suited = tuple(card[0] + "SHCD"[at % 4] for at, card in enumerate(cards))
    with patch.object(solo_game, "shuffled", return_value=stacked("")._replace(cards=suited)):
        return Casino().play(taps).wait(seconds).at_solo


def conditions_screens():
    full = "8 2 T 9 7 T A 9 6  8 3 9 8 T T 7 T T  T 9 2 2 3 T  7"
    two = "seats-after:2 add-hand:1 deal"
    return {
        "betting": _dealt("", "add-chip:250"),
        "two hands": _dealt(full, two),
        "hurried": _dealt(full, two, seconds=9),
        "settled": _dealt(full, f"{two} stand stand"),
        "swept": _dealt(full, f"{two} stand stand", seconds=9),
        "seven seats with totals": _dealt(full, "casino add-hand:1 deal"),
        "one companion": _dealt(
            "8 T 6 8 9 T 3 T 5", "use-plan companions:1 seats-after:1 deal split"
        ),
    }
