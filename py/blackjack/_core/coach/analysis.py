"""Everything that the coach works out about one decision."""

from dataclasses import replace
from typing import NamedTuple

from blackjack._core.odds.chart import Cell, average, chart_move, played_hands, row_values
from blackjack._core.odds.dealer import final_totals, hidden_blackjack
from blackjack._core.odds.position import Position, best_move, bust_chance, move_values
from blackjack._core.odds.shortage import TooFewCardsError
from blackjack._core.odds.solver import Values
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import Counts, without
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    is_charlie,
    legal_moves,
    offers_surrender_before_peek,
)
from blackjack._core.rules.totals import total_of

NEAR_TIE = 0.01
"""Moves closer than this, in bets, are a near-tie."""


class Analysis(NamedTuple):
    position: Position
    values: Values
    chart_move: Move
    bust_chance: float
    dealer_totals: dict[int, float]
    unaffordable: Move | None = None
    """A move that would be better than the best one, if the player had the chips for it."""

    @property
    def best(self) -> Move:
        return best_move(self.values)

    @property
    def runner_up(self) -> Move:
        best = self.best
        return best_move({move: value for move, value in self.values.items() if move is not best})

    def cost_of(self, move: Move) -> float:
        """What the move gives up against the best one, in bets."""
        return max(self.values[self.best] - self.values[move], 0.0)

    def is_mistake(self, move: Move) -> bool:
        return self.cost_of(move) >= NEAR_TIE

    @property
    def dealer_busts(self) -> float:
        return max(1 - sum(self.dealer_totals.values()), 0.0)

    @property
    def standing(self) -> tuple[float, float, float]:
        """The chances to win, tie and lose by standing."""
        hand, up, unseen, _, rules, *_ = self.position
        points, charlie = total_of(hand).points, is_charlie(hand, rules)
        lose = sum(chance for total, chance in self.dealer_totals.items() if total > points)
        tie = self.dealer_totals.get(points, 0.0)
        if charlie or points == 21:  # The dealer's 21s include any blackjack, which beats these.
            lose = hidden_blackjack(up, unseen, rules)
            tie = 0.0 if charlie else tie - lose
        if rules.dealer_wins_ties:
            tie, lose = 0.0, lose + tie
        return max(1 - tie - lose, 0.0), tie, lose


def analyse(position: Position, table_rules: Rules | None = None) -> Work[Analysis]:
    """Give `table_rules` where chips are bet, to find any better move that can't be paid for."""
    values = yield from move_values(position)
    totals = yield from _dealer_totals(position)
    rules = table_rules or position.rules
    by_chart = yield from chart_move(position._replace(rules=rules))
    unaffordable = None
    if table_rules and (unlimited := _with_enough_chips(position, rules)) != position:
        ideal = best_move((yield from move_values(unlimited)))
        unaffordable = None if ideal is best_move(values) else ideal
    return Analysis(position, values, by_chart, bust_chance(position), totals, unaffordable)


def _dealer_totals(position: Position) -> Work[dict[int, float]]:
    """Before the peek a blackjack is still possible, just as if there were no peek."""
    rules = replace(position.rules, peek=False) if position.before_peek else position.rules
    return (yield from final_totals(position.up, position.unseen, rules))


def _with_enough_chips(position: Position, rules: Rules) -> Position:
    hand, up, _, moves, _, hands, before_peek = position
    if Move.PLAY_ON not in moves:
        moves = legal_moves(hand, up, rules, hands=hands, before_peek=before_peek)
    return position._replace(moves=moves, rules=rules)


def analyse_cell(cell: Cell, unseen: Counts, rules: Rules) -> Work[Analysis]:
    """Averages every figure over the cell's two-card hands. The position is that of the first."""
    row, up = cell
    hands = yield from played_hands(cell, unseen, rules)
    if not hands:
        raise TooFewCardsError
    values = row_values(row, hands)
    positions, endings = [], []
    for hand, *_ in hands:
        left, early = without(unseen, [*hand, up]), offers_surrender_before_peek(hand, up, rules, 1)
        positions.append(Position(hand, up, left, tuple(values), rules, before_peek=early))
        endings.append((yield from _dealer_totals(positions[-1])))
    totals = {total: average(hands, [one[total] for one in endings]) for total in endings[0]}
    by_chart = yield from chart_move(positions[0])
    busts = average(hands, map(bust_chance, positions))
    return Analysis(positions[0], values, by_chart, busts, totals)
