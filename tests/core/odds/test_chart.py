"""The chart's moves for positions that only some rules give rise to."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from blackjack import Rules
from blackjack._core.coach.analysis import analyse, analyse_cell
from blackjack._core.odds.chart import (
    Cell,
    CellMoves,
    Row,
    cell_of,
    chart_move,
    column,
)
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import ACE, TEN, VALUES, full_shoe, without
from blackjack._core.rules.ruleset import Move, legal_moves, offers_surrender_before_peek
from blackjack._core.rules.totals import total_of
from tests.core.odds.games import any_rules
from tests.sweeps import swept

EARLY = Rules(early_surrender="any")
AT_THE_TABLE = (Move.SURRENDER, Move.PLAY_ON)


def position(hand, up, rules=EARLY, hands=1, before_peek=False):
    moves = legal_moves(hand, up, rules, hands=hands, before_peek=before_peek)
    unseen = without(full_shoe(rules.decks), [*hand, up])
    return Position(hand, up, unseen, moves, rules, hands, before_peek)


def asked_before_the_peek(hand, up, rules=EARLY):
    return position(hand, up, rules, before_peek=True)._replace(moves=AT_THE_TABLE)


def test_a_cell_shows_the_first_decision():
    moves = finish(column(ACE, full_shoe(6), EARLY))
    surrendered = {row for row in moves if moves[row].best is Move.SURRENDER}
    hard = {Row("hard", points) for points in (5, 6, 7, 12, 13, 14, 15, 16, 17)}
    assert surrendered == hard | {Row("pair", card) for card in (3, 6, 7, 8)}
    assert moves[Row("hard", 17)] == CellMoves(Move.SURRENDER, Move.STAND)
    assert moves[Row("pair", 8)] == CellMoves(Move.SURRENDER, Move.SPLIT)


def test_the_charts_move_depends_on_whether_the_dealer_has_peeked():
    both = Rules(early_surrender="any", surrender=True)
    assert finish(chart_move(position((10, 4), TEN, both, before_peek=True))) is Move.SURRENDER
    assert finish(chart_move(position((10, 4), TEN, both))) is Move.HIT
    assert finish(chart_move(position((10, 6), TEN, both))) is Move.SURRENDER
    assert finish(chart_move(asked_before_the_peek((10, 4), TEN, both))) is Move.SURRENDER
    assert finish(chart_move(asked_before_the_peek((10, 3), TEN, both))) is Move.PLAY_ON


def test_a_pair_is_in_its_own_row_before_the_peek():
    assert cell_of(asked_before_the_peek((8, 8), ACE)) == Cell(Row("pair", 8), ACE)
    assert cell_of(asked_before_the_peek((9, 7), ACE)) == Cell(Row("hard", 16), ACE)


def test_the_tables_question_before_the_peek_is_analysed_as_it_was_asked():
    analysis = finish(analyse(asked_before_the_peek((5, 6), TEN), table_rules=EARLY))
    in_full = finish(analyse(position((5, 6), TEN, before_peek=True), table_rules=EARLY))
    assert analysis.values == {Move.SURRENDER: -0.5, Move.PLAY_ON: in_full.values[Move.DOUBLE]}
    assert (analysis.chart_move, in_full.chart_move) == (Move.PLAY_ON, Move.DOUBLE)
    assert analysis.unaffordable is in_full.unaffordable is None


def test_a_certain_blackjack_is_surrendered_to():
    only_tens = (0,) * 9 + (12,)
    analysis = finish(analyse(asked_before_the_peek((5, 6), ACE)._replace(unseen=only_tens)))
    assert analysis.values == {Move.SURRENDER: -0.5, Move.PLAY_ON: -1}
    assert analysis.standing == (0, 0, 1)
    moves = finish(column(ACE, (1, *only_tens[1:]), EARLY))
    assert {row: cell.best for row, cell in moves.items()} == {
        Row("hard", 20): Move.SURRENDER,
        Row("pair", TEN): Move.SURRENDER,
    }


def test_a_cell_with_early_surrender_is_explained_from_before_the_peek():
    cell = finish(analyse_cell(Cell(Row("pair", 8), TEN), full_shoe(6), EARLY))
    hand = finish(analyse(position((8, 8), TEN, before_peek=True)))
    assert cell.position == hand.position
    assert cell.values == pytest.approx(hand.values)
    assert cell.dealer_totals == pytest.approx(hand.dealer_totals)
    assert cell.best is cell.chart_move is Move.SURRENDER


def test_a_split_ace_is_split_again_and_otherwise_played_by_its_total():
    rules = Rules(max_hands=3, resplit_aces=True, hit_split_aces=True)
    assert finish(chart_move(position((1, 1), 9, rules, hands=2))) is Move.SPLIT
    assert finish(chart_move(position((1, 1), 9, rules, hands=3))) is Move.HIT
    assert finish(chart_move(position((1, 7), 6, rules, hands=2))) is Move.STAND


@pytest.mark.parametrize("number", swept(range(30), sample=range(4)))
def test_the_chart_has_a_legal_move_for_every_position(number):
    random = Random(number)
    rules, up = any_rules(random), random.choice([ACE, TEN, 9])
    longer = [(1, 1, 1), (7, 7, 7), (2, 2, 2, 10), (1, 2, 2, 2, 2), (2, 2, 2, 2, 2, 2, 2)]
    for hand in [*combinations_with_replacement(VALUES, 2), *longer]:
        assert not total_of(hand).bust
        positions = [position(hand, up, rules, held) for held in range(1, rules.max_hands + 1)]
        if offers_surrender_before_peek(hand, up, rules, hands=1):
            positions.append(position(hand, up, rules, before_peek=True))
            positions.append(asked_before_the_peek(hand, up, rules))
        assert all(finish(chart_move(one)) in one.moves for one in positions)
