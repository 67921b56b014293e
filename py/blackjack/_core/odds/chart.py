"""Basic strategy: the best move by total alone."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from blackjack._core.odds.openings import (
    ALL_OPENINGS,
    Deal,
    Opening,
    Splits,
    TwoCards,
    value_openings,
)
from blackjack._core.odds.position import Position, best_move, may_be_split, value_before_peek
from blackjack._core.odds.shortage import NoAnswerError, TooFewCardsError
from blackjack._core.odds.solver import Values
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts, full_shoe, without
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    legal_moves,
    offers_surrender_before_peek,
)
from blackjack._core.rules.totals import is_pair, total_of

RowKind = Literal["hard", "soft", "pair"]


class Row(NamedTuple):
    kind: RowKind
    number: int
    """The total or, for a pair, the value of one card."""


class Cell(NamedTuple):
    row: Row
    up: int


class CellMoves(NamedTuple):
    best: Move
    otherwise: Move
    """The best move where doubling and surrender are not allowed, as on three cards."""


Column = dict[Row, CellMoves]

UPCARDS = (*VALUES[1:], ACE)
ROWS = (
    *(Row("hard", points) for points in range(4, 21)),
    *(Row("soft", points) for points in range(13, 21)),
    *(Row("pair", value) for value in UPCARDS),
)

_cells: dict[tuple[Row, int, Rules], dict[bool, Values]] = {}
"""Each cell's values after any peek (True), and at the first decision (False)."""


def chart_move(position: Position) -> Work[Move]:
    """The chart's first choice among the legal moves, whatever cards have been seen."""
    if len(position.moves) == 1:
        return position.moves[0]
    row, after_peek = _row_of(position), not position.before_peek
    values = yield from cell_values(row, position.up, position.rules, after_peek=after_peek)
    if Move.PLAY_ON in position.moves:
        return Move.SURRENDER if best_move(values) is Move.SURRENDER else Move.PLAY_ON
    return best_move({move: values[move] for move in position.moves})


def cell_of(position: Position) -> Cell:
    """The chart's cell for a hand. Two aces that can't be split share the row of the pair."""
    row = _row_of(position)
    return Cell(row if row in ROWS else Row("pair", ACE), position.up)


def _row_of(position: Position) -> Row:
    if may_be_split(position):
        return Row("pair", position.hand[0])
    total = total_of(position.hand)
    return Row("soft" if total.soft else "hard", total.points)


def cell_values(row: Row, up: int, rules: Rules, *, after_peek: bool = False) -> Work[Values]:
    """The value of each move in a cell, on the first round of a full shoe.

    They are for the first decision, which early surrender puts before the peek.
    """
    if (row, up, rules) not in _cells:
        shoe, splits = full_shoe(rules.decks), _splits_in(row)
        openings = yield from _dealt_hands(hands_in(row), up, shoe, rules, splits)
        first = _at_first_decision(openings, up, rules)
        _cells[row, up, rules] = {True: row_values(row, openings), False: row_values(row, first)}
    return _cells[row, up, rules][after_peek]


def column(up: int, unseen: Counts, rules: Rules) -> Work[Column]:
    """One upcard's moves. Leaves out hands that the cards can't deal, and all if they run out."""
    try:
        return (yield from column_or_error(up, unseen, rules))
    except NoAnswerError:
        return {}


def column_or_error(up: int, unseen: Counts, rules: Rules) -> Work[Column]:
    values = yield from column_values(up, unseen, rules, Splits.PROMISING)
    return {row: cell_moves(one) for row, one in values.items()}


def full_shoe_column(up: int, rules: Rules) -> Work[Column]:
    return (yield from column_or_error(up, full_shoe(rules.decks), rules))


def column_values(
    up: int, unseen: Counts, rules: Rules, splits: Splits = Splits.ALL
) -> Work[dict[Row, Values]]:
    openings = yield from _dealt_hands(ALL_OPENINGS, up, unseen, rules, splits)
    by_hand = {opening.hand: opening for opening in _at_first_decision(openings, up, rules)}
    dealt = {row: [by_hand[hand] for hand in hands_in(row) if hand in by_hand] for row in ROWS}
    return {row: row_values(row, hands) for row, hands in dealt.items() if hands}


def cell_moves(values: Values) -> CellMoves:
    sometimes = {Move.DOUBLE, Move.SURRENDER}
    always: Values = {move: values[move] for move in values if move not in sometimes}
    return CellMoves(best_move(values), best_move(always))


def played_hands(cell: Cell, unseen: Counts, rules: Rules) -> Work[list[Opening]]:
    """The cell's hands that can be dealt from `unseen`, as they are at their first decision."""
    row, up = cell
    openings = yield from _dealt_hands(hands_in(row), up, unseen, rules, _splits_in(row))
    return _at_first_decision(openings, up, rules)


def _splits_in(row: Row) -> Splits:
    return Splits.ALL if row.kind == "pair" else Splits.NONE


def _dealt_hands(
    hands: Sequence[TwoCards], up: int, unseen: Counts, rules: Rules, splits: Splits
) -> Work[list[Opening]]:
    if sum(unseen) < 4 or not unseen[up - 1]:
        raise TooFewCardsError
    shoe = without(unseen, [up])
    [openings] = yield from value_openings(hands, up, shoe, [Deal(rules)], splits)
    return openings


def _at_first_decision(openings: Iterable[Opening], up: int, rules: Rules) -> list[Opening]:
    """The openings, valued as they are at the player's first choice.

    Leaves out a hand that is sure to meet a blackjack before it has any choice.
    """
    decided = []
    for opening in openings:
        hand, _, _, played, after_peek = opening
        if offers_surrender_before_peek(hand, up, rules, hands=1):
            moves = legal_moves(hand, up, rules, before_peek=True)
            values = {
                move: value_before_peek(move, after_peek.get(move, 0.0), played)
                for move in moves
                if move in after_peek or move is Move.SURRENDER or not played
            }
            decided.append(opening._replace(played=1.0, values=values))
        elif played:
            decided.append(opening)
    return decided


def row_values(row: Row, openings: Sequence[Opening]) -> Values:
    return {
        move: average(openings, [opening.values[move] for opening in openings])
        for move in openings[0].values
        if move is not Move.SPLIT or row.kind == "pair"
    }


def average(openings: Sequence[Opening], figures: Iterable[float]) -> float:
    """Averages one figure for each hand, weighted by how often that hand is played."""
    weights = [opening.chance * opening.played for opening in openings]
    return sum(w * figure for w, figure in zip(weights, figures, strict=True)) / sum(weights)


@cache
def hands_in(row: Row) -> list[TwoCards]:
    if row.kind == "pair":
        return [(row.number, row.number)]
    hands = [hand for hand in ALL_OPENINGS if total_of(hand) == (row.number, row.kind == "soft")]
    # Pairs have rows of their own, but hard 4, hard 20 and soft 12 come in no other way.
    return [hand for hand in hands if not is_pair(hand)] or hands
