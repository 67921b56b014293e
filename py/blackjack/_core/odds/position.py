"""One decision, and the value of each of its moves."""

from typing import NamedTuple

from blackjack._core.odds.dealer import played_out
from blackjack._core.odds.shortage import CertainBlackjackError, TooFewCardsError
from blackjack._core.odds.solver import Holding, Values, solve
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts
from blackjack._core.rules.ruleset import Move, Rules, may_split
from blackjack._core.rules.totals import blackjack_partner

_ROUNDING_NOISE = 1e-12


class Position(NamedTuple):
    """All that the coach is told. `unseen` still holds the hole card."""

    hand: tuple[int, ...]
    up: int
    unseen: Counts
    moves: tuple[Move, ...]
    rules: Rules
    hands: int = 1
    """How many hands the player holds: more than one after a split."""
    before_peek: bool = False

    @property
    def split_is_floor(self) -> bool:
        """Whether resplits are allowed. They are not valued, so a split is worth at least this."""
        return Move.SPLIT in self.moves and may_split(self.hand, self.rules, self.hands + 1)


def move_values(position: Position) -> Work[Values]:
    """The expected gain of each move, in initial bets, given that any peek found no blackjack."""
    hand, up, unseen, moves, rules, *_ = position
    check_hole_card(up, unseen, rules)
    holding = Holding(sum(hand), ACE in hand)
    answers = yield from solve(up, unseen, rules, {holding: moves})
    return answers[holding]


def check_hole_card(up: int, unseen: Counts, rules: Rules) -> None:
    if not any(unseen):
        raise TooFewCardsError
    if played_out(up, unseen, rules) == 0:
        raise CertainBlackjackError


def best_move(values: Values) -> Move:
    top = max(values.values())
    return next(move for move in Move if move in values and values[move] > top - _ROUNDING_NOISE)


def bust_chance(position: Position) -> float:
    """The chance that the next card busts the hand. A peek shifts it, by ruling out hole cards."""
    unseen = position.unseen
    partner = blackjack_partner(position.up) if position.rules.peek else None
    busting = {value: unseen[value - 1] for value in VALUES if sum(position.hand) + value > 21}
    if partner is None:
        return sum(busting.values()) / sum(unseen)
    possible_holes = sum(unseen) - unseen[partner - 1]
    in_shoe = sum(
        count if value == partner else count - count / possible_holes
        for value, count in busting.items()
    )
    return in_shoe / (sum(unseen) - 1)
