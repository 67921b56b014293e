"""What the coach goes by, and the move that each choice leads to."""

from enum import StrEnum

from blackjack._core.coach.indices import index_of, play_for, rule_says
from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.position import Position, best_move
from blackjack._core.odds.solver import Values
from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Move, Rules, offers_surrender_before_peek


class Basis(StrEnum):
    CHART = "chart"
    COUNT = "count"
    """The chart, and the index plays that the true count calls for."""
    CARDS = "cards"
    """Every card seen."""


def advised_move(
    position: Position, table_rules: Rules, values: Values, basis: Basis
) -> Work[tuple[Move, int | None]]:
    """The move, and the index that it came from if there is one."""
    if basis is Basis.CARDS:
        return best_move(values), None
    position = position._replace(rules=table_rules)
    by_chart = yield from chart_move(position)
    play = play_for(position) if basis is Basis.COUNT else None
    if not play or (play.move is Move.SURRENDER and _has_declined_early_surrender(position)):
        return by_chart, None
    if by_chart not in (play.move, play.otherwise, Move.PLAY_ON):
        return by_chart, None
    if (index := (yield from index_of(play, table_rules))) is None:
        return by_chart, None
    move = rule_says(play, index, position)
    return move if move in position.moves else Move.PLAY_ON, index


def _has_declined_early_surrender(position: Position) -> bool:
    """The index is for the offer before the peek, and says nothing of a later one."""
    hand, up, _, _, rules, hands, before_peek = position
    return not before_peek and offers_surrender_before_peek(hand, up, rules, hands)
