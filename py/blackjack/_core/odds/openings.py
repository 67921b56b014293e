"""The two-card hands that a shoe can deal, and their values against an upcard."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.draws import draw_of
from blackjack._core.odds.solver import Question, Values, solve
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES, Counts, without
from blackjack._core.rules.ruleset import Move, Rules, legal_moves

TwoCards = tuple[int, int]

ALL_OPENINGS: tuple[TwoCards, ...] = tuple(combinations_with_replacement(VALUES, 2))


class Opening(NamedTuple):
    """A player's first two cards, against one upcard."""

    hand: TwoCards
    chance: float
    """The chance of being dealt this hand."""
    no_blackjack: float
    """The chance that the dealer has no blackjack, given this hand."""
    played: float
    """The chance that the hand gets to be played, because no peek ends the round."""
    values: Values
    """The value of each move. It is empty if a peek is sure to end the round."""


class Deal(NamedTuple):
    """A way to deal from a shoe: by these rules, and with these cards taken out first."""

    rules: Rules
    removed: tuple[int, ...] = ()


class Splits(Enum):
    """Which splits to value."""

    NONE = auto()
    """Pairs are valued only as totals."""
    PROMISING = auto()
    """A split that is plainly worse than hitting or standing is valued without its resplits."""
    ALL = auto()


def value_openings(
    hands: Sequence[TwoCards], up: int, shoe: Counts, deals: Sequence[Deal], splits: Splits
) -> Work[list[list[Opening]]]:
    """Values those of `hands` that can come in each deal. The upcard is out of `shoe` already."""
    best_only = splits is Splits.PROMISING
    games, questions, unanswered = [], [], []
    for rules, removed in deals:
        left, openings = without(shoe, removed), []
        for hand in hands:
            if not (chance := chance_of(hand, left)):
                continue
            draw = draw_of(hand + removed)
            clear = no_blackjack(up, shoe, draw)
            openings.append(opening := Opening(hand, chance, clear, clear if rules.peek else 1, {}))
            if opening.played:
                moves = legal_moves(hand, up, rules)
                if splits is Splits.NONE:
                    moves = tuple(move for move in moves if move is not Move.SPLIT)
                questions.append(Question(hand, moves, rules, draw=draw, best_only=best_only))
                unanswered.append(opening.values)
        games.append(openings)
        yield
    for values, answer in zip(unanswered, (yield from solve(up, shoe, questions)), strict=True):
        values.update(answer)
    return games


def chance_of(hand: TwoCards, shoe: Counts) -> float:
    first, second = (shoe[value - 1] for value in hand)
    ways = perm(first, 2) if hand[0] == hand[1] else 2 * first * second
    return ways / perm(sum(shoe), 2)
