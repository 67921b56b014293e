"""One decision, and the value of each of its moves."""

from typing import NamedTuple

from blackjack._odds.dealer import no_blackjack
from blackjack._odds.shortage import TooFewCardsError
from blackjack._odds.solver import Holding, Values, solve
from blackjack._odds.work import Work
from blackjack._rules.cards import ACE, VALUES, Counts
from blackjack._rules.ruleset import Move, Rules
from blackjack._rules.totals import blackjack_partner

_ROUNDING_NOISE = 1e-12


class Position(NamedTuple):
    """All that the coach is told. `unseen` still holds the hole card."""

    hand: tuple[int, ...]
    up: int
    unseen: Counts
    moves: tuple[Move, ...]
    rules: Rules


def move_values(position: Position) -> Work[Values]:
    """In initial bets, given that the peek found no blackjack."""
    hand, up, unseen, moves, rules = position
    check_hole_card(up, unseen)
    holding = Holding(sum(hand), ACE in hand)
    answers = yield from solve(up, unseen, rules, {holding: moves})
    return answers[holding]


def check_hole_card(up: int, unseen: Counts) -> None:
    if not any(unseen):
        raise TooFewCardsError
    if no_blackjack(up, unseen) == 0:
        raise ValueError("the dealer must have blackjack: every unseen card would make one")


def best_move(values: Values) -> Move:
    top = max(values.values())
    return next(move for move in Move if move in values and values[move] > top - _ROUNDING_NOISE)


def bust_chance(position: Position) -> float:
    """That the next card busts the hand. The peek shifts it, by ruling out some hole cards."""
    unseen, partner = position.unseen, blackjack_partner(position.up)
    possible_holes = sum(unseen) - (unseen[partner - 1] if partner else 0)
    busting = sum(
        count if value == partner else count - count / possible_holes
        for value, count in zip(VALUES, unseen, strict=True)
        if sum(position.hand) + value > 21
    )
    return busting / (sum(unseen) - 1)
