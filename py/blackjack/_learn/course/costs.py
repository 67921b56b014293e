"""What it costs not to know each rule. It is an estimate, from a model of how a beginner plays.

Someone who doesn't know a rule never doubles, splits or surrenders. Half the time they copy the
dealer, and otherwise they never risk a bust. Now and then they make the second-best move instead,
and they take half of the insurance that they are offered.

The cost of a way of playing is how often it reaches each hand, times what it gives up there. So
the chance of each first hand is passed on to the hands that a hit leads to, lowest first.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from blackjack._core.coach.chart_rules import NO_INSURANCE, ChartRule, RuleBook, RuleKey
from blackjack._core.odds.chart import ROWS, UPCARDS, Cell, Row, hands_in
from blackjack._core.odds.dealer import played_out
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.odds.openings import chance_of
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, full_shoe, without
from blackjack._core.rules.ruleset import Move, dealer_draws, surrender_is_early
from blackjack._core.rules.totals import Total, is_pair, total_from, total_of
from blackjack._services.figures.figures import Losses

Habit = Callable[[Total], Move]

_LOWEST_THREE_CARDS = 3
_INSURES = 0.5


def copy_the_dealer(total: Total) -> Move:
    return Move.HIT if dealer_draws(total, hit_soft_17=False) else Move.STAND


def never_bust(total: Total) -> Move:
    return Move.HIT if total.points < (17 if total.soft else 12) else Move.STAND


class Beginner(NamedTuple):
    habits: Sequence[Habit] = (copy_the_dealer, never_bust)
    slips: float = 0.02
    """How often they make the second-best move, whatever their habit."""


class _Error(NamedTuple):
    rule: ChartRule
    row_key: RuleKey
    chance: float
    """For someone who doesn't know the rule."""
    loss: float
    is_hit: bool


class _Hand(NamedTuple):
    total: Total
    dealt: float | None
    """The chance of being dealt it against this upcard, or None for three cards or more."""
    should_hit: bool
    errors: list[_Error]


class CostModel:
    def __init__(self, book: RuleBook, losses: Losses, beginner: Beginner) -> None:
        self._book, self._losses, self._beginner = book, losses, beginner
        self._shoe = full_shoe(book.game.decks)
        self._columns: list[list[_Hand]] = []

    def prepare(self) -> Work[None]:
        for up in UPCARDS:
            self._columns.append([*self._first_hands(up), *self._later_hands(up)])
            yield

    def costs(self, strength: Callable[[RuleKey, int], float]) -> dict[ChartRule, float]:
        """What each rule costs a round, in bets.

        `strength` is the chance that one row of a rule is remembered against one upcard.
        """
        strength = cache(strength)
        costs, cards = dict.fromkeys(self._book.rules, 0.0), sum(self._shoe)
        for up, column in zip(UPCARDS, self._columns, strict=True):
            reached: dict[Total, float] = defaultdict(float)
            for total, dealt, should_hit, errors in column:
                chance, hits = reached[total] if dealt is None else dealt, float(should_hit)
                for rule, row_key, how_often, loss, is_hit in errors:
                    made = how_often * (1 - strength(row_key, up))
                    costs[rule] += chance * made * loss
                    hits += made * (is_hit - should_hit)
                for card in VALUES if chance * hits else ():
                    reached[_with_card(total, card)] += chance * hits * self._shoe[card - 1] / cards
        if NO_INSURANCE in costs:
            loss = -insurance_value(ten_chance(without(self._shoe, [ACE])))
            taken = _INSURES * (1 - strength(NO_INSURANCE.key, ACE))
            costs[NO_INSURANCE] = self._chance_of(ACE) * taken * loss
        return costs

    def _chance_of(self, up: int) -> float:
        return self._shoe[up - 1] / sum(self._shoe)

    def _first_hands(self, up: int) -> Iterator[_Hand]:
        game, left = self._book.game, without(self._shoe, [up])
        played = 1.0 if surrender_is_early(up, game) else played_out(up, left, game)
        for row in ROWS:
            if hands := [one for one in hands_in(row) if is_pair(one) == (row.kind == "pair")]:
                dealt = self._chance_of(up) * played * sum(chance_of(one, left) for one in hands)
                cell = Cell(row, up)
                yield self._hand(cell, total_of(hands[0]), self._losses[cell], dealt)

    def _later_hands(self, up: int) -> Iterator[_Hand]:
        sums = range(_LOWEST_THREE_CARDS, 21)
        for total in dict.fromkeys(total_from(low, ace) for low in sums for ace in (True, False)):
            cell = Cell(Row("soft" if total.soft else "hard", total.points), up)
            if lost := self._losses.get(cell):
                yield self._hand(cell, total, {m: lost[m] for m in (Move.STAND, Move.HIT)}, None)

    def _hand(
        self, cell: Cell, total: Total, lost: Mapping[Move, float], dealt: float | None
    ) -> _Hand:
        habits, slips = self._beginner
        deciding = self._book.deciding(cell, lost)
        right = deciding.move if deciding else Move.STAND
        chances: dict[Move, float] = defaultdict(float)
        chances[min((move for move in lost if move is not right), key=lost.__getitem__)] = slips
        for habit in habits:
            chances[habit(total)] += (1 - slips) / len(habits)
        errors = [
            _Error(
                rule,
                rule.key_for(cell.row),
                chance,
                max(lost[move] - lost[right], 0.0),
                move is Move.HIT,
            )
            for move, chance in chances.items()
            if move is not right and (rule := self._book.teaching(cell, lost, move))
        ]
        return _Hand(total, dealt, right is Move.HIT, errors)


def _with_card(total: Total, card: int) -> Total:
    return total_from(total.points - 10 * total.soft + card, total.soft or card == ACE)
