from random import Random

import pytest

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.why import why
from blackjack._core.coach.words import near_tie_note, verdict
from blackjack._core.odds.position import off_a_full_shoe
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from tests.core.coach.positions import bases, random_position
from tests.support import hi_lo_plays
from tests.sweeps import swept_from_start

_LOW_CARDS = "2 3 4 5 6 " * 4


def analysed(hand, up, seen, basis):
    position = off_a_full_shoe(read_cards(hand), up, HOUSE_RULES)
    position = position._replace(unseen=without(position.unseen, read_cards(seen)))
    return finish(analyse(position, basis=hi_lo_plays() if basis is Basis.COUNT else basis))


@pytest.mark.parametrize(
    ("hand", "up", "seen", "moves"),
    [
        ("T 2", 3, "", "hit hit hit"),
        ("T 2", 3, _LOW_CARDS, "hit stand stand"),
        ("T 2", 3, "8 9 " * 20, "hit hit stand"),
        ("T 2", 4, "T " * 20, "stand hit hit"),
    ],
)
def test_the_advice_goes_by_the_chart_the_count_or_every_card(hand, up, seen, moves):
    assert [analysed(hand, up, seen, basis).advised for basis in Basis] == moves.split()


def test_by_the_chart_its_move_costs_nothing_and_the_figures_show_the_finer_play():
    analysis = analysed("T 2", 3, _LOW_CARDS, Basis.CHART)
    hand = "You had hard 12 against a 3."
    assert verdict(analysis, Move.HIT, 100) == ("Hitting was right", hand)
    assert verdict(analysis, Move.STAND, 100) == (
        "Standing was fine",
        f"{hand} The chart says hit.",
    )
    assert near_tie_note(analysis, 100).startswith("By every card seen, standing would gain 0.")


def test_an_exception_by_the_count_gives_the_count_and_the_index():
    analysis = analysed("T 2", 3, _LOW_CARDS, Basis.COUNT)
    assert why(analysis) == "But the true count is +3.8, and from +2 up you stand."


@pytest.mark.parametrize("seed", swept_from_start(range(30), 2))
def test_a_player_who_knows_only_the_count_is_advised_by_nothing_else(seed):
    """Swapping 7s for 9s leaves the count as it was."""
    random, compared = Random(seed), 0
    for _ in range(40):
        position = random_position(random)
        *low, sevens, eights, nines, tens = position.unseen
        swapped = position._replace(unseen=(*low, nines, eights, sevens, tens))
        for basis in bases()[:2]:
            try:
                one, other = (finish(analyse(at, basis=basis)) for at in (position, swapped))
            except NoAnswerError:
                continue
            assert one.advised is other.advised
            assert one.advised in position.moves
            assert not one.is_mistake(one.advised)
            compared += 1
    assert compared > 60
