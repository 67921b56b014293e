"""Basic strategy: the best move by total alone, off the top of a full shoe."""

from typing import Literal, NamedTuple

from blackjack._odds.openings import ALL_OPENINGS, TwoCards, value_openings
from blackjack._odds.position import Position, best_move
from blackjack._odds.solver import Values
from blackjack._odds.work import Work
from blackjack._rules.cards import full_shoe, without
from blackjack._rules.ruleset import Move, Rules
from blackjack._rules.totals import is_pair, total_of


class Row(NamedTuple):
    kind: Literal["hard", "soft", "pair"]
    number: int
    """The total or, for a pair, the value of one card."""


_cells: dict[tuple[Row, int, Rules], Values] = {}


def chart_move(position: Position) -> Work[Move]:
    """The chart's first choice among the legal moves, whatever cards have been seen."""
    total = total_of(position.hand)
    if Move.SPLIT in position.moves:
        row = Row("pair", position.hand[0])
    else:
        row = Row("soft" if total.soft else "hard", total.points)
    values = yield from cell_values(row, position.up, position.rules)
    return best_move({move: values[move] for move in position.moves})


def cell_values(row: Row, up: int, rules: Rules) -> Work[Values]:
    """Each move's value, averaged over the row's two-card hands by how often they are played."""
    if (row, up, rules) not in _cells:
        shoe = without(full_shoe(rules.decks), [up])
        openings = yield from value_openings(_hands_in(row), up, shoe, rules)
        weighted = [(o.chance * o.played, o.values) for o in openings]
        whole = sum(weight for weight, _ in weighted)
        _cells[row, up, rules] = {
            move: sum(weight * values[move] for weight, values in weighted) / whole
            for move in openings[0].values
        }
    return _cells[row, up, rules]


def _hands_in(row: Row) -> list[TwoCards]:
    if row.kind == "pair":
        return [(row.number, row.number)]
    hands = [hand for hand in ALL_OPENINGS if total_of(hand) == (row.number, row.kind == "soft")]
    # Pairs have rows of their own, but hard 4, hard 20 and soft 12 come in no other way.
    return [hand for hand in hands if not is_pair(hand)] or hands
