"""Basic strategy: the best move by total alone."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from blackjack._core.odds.openings import ALL_OPENINGS, Opening, TwoCards, value_openings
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
    with_max_hands,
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

_RESPLIT_CHANCE, _RESPLIT_MARGIN = 0.25, 0.005
"""Both are generous: a split of any pair but tens is split again less than a fifth of the time."""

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
        shoe, splits = full_shoe(rules.decks), row.kind == "pair"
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
    values = yield from column_values(up, unseen, rules)
    return {row: cell_moves(one) for row, one in values.items()}


def full_shoe_column(up: int, rules: Rules) -> Work[Column]:
    """The same moves as `column`, in about half the time where there are resplits.

    Resplits can only add to a split's value, so they are valued only where they could tip a cell.
    """
    split_once = with_max_hands(rules, 2)
    values = yield from column_values(up, full_shoe(rules.decks), split_once)
    for row in ROWS:
        if row.kind == "pair" and rules != split_once and _could_tip(row.number, values[row]):
            values[row] = yield from cell_values(row, up, rules)
    return {row: cell_moves(one) for row, one in values.items()}


def _could_tip(pair: int, values: Values) -> bool:
    """Whether resplitting could make a split the better of two moves.

    A resplit gains about what a split gains over playing the pair. Split aces may not hit.
    """
    split, stand = values[Move.SPLIT], values[Move.STAND]
    played = stand if pair == ACE else max(stand, values[Move.HIT])
    most = split + _RESPLIT_MARGIN + _RESPLIT_CHANCE * max(split - played, 0)
    return any(split <= rival <= most for move, rival in values.items() if move is not Move.SPLIT)


def column_values(up: int, unseen: Counts, rules: Rules) -> Work[dict[Row, Values]]:
    openings = yield from _dealt_hands(ALL_OPENINGS, up, unseen, rules, splits=True)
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
    openings = yield from _dealt_hands(hands_in(row), up, unseen, rules, row.kind == "pair")
    return _at_first_decision(openings, up, rules)


def _dealt_hands(
    hands: Iterable[TwoCards], up: int, unseen: Counts, rules: Rules, splits: bool
) -> Work[list[Opening]]:
    if sum(unseen) < 4 or not unseen[up - 1]:
        raise TooFewCardsError
    [openings] = yield from value_openings(hands, up, without(unseen, [up]), [rules], splits=splits)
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
