"""The two-card hands that a shoe can deal, and their values against an upcard."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.draws import ONE
from blackjack._core.odds.solver import Question, Values, solve
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES, Counts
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


def value_openings(
    hands: Iterable[TwoCards],
    up: int,
    shoe: Counts,
    variants: Sequence[Rules],
    *,
    splits: bool = True,
) -> Work[list[list[Opening]]]:
    """Values those of `hands` that `shoe` can deal, under each set of rules.

    The upcard is already out of `shoe`. Without `splits`, pairs are valued only as totals.
    """
    chances = {hand: chance for hand in hands if (chance := chance_of(hand, shoe))}
    draws = {hand: ONE[hand[0]] + ONE[hand[1]] for hand in chances}
    clear = {hand: no_blackjack(up, shoe, draw) for hand, draw in draws.items()}
    games, questions, unanswered = [], [], []
    for rules in variants:
        openings = [
            Opening(hand, chance, clear[hand], clear[hand] if rules.peek else 1.0, {})
            for hand, chance in chances.items()
        ]
        games.append(openings)
        for hand, _, _, played, values in openings:
            if played:
                moves = legal_moves(hand, up, rules)
                asked = moves if splits else tuple(one for one in moves if one is not Move.SPLIT)
                questions.append(Question(hand, asked, rules, draw=draws[hand]))
                unanswered.append(values)
        yield
    for values, answer in zip(unanswered, (yield from solve(up, shoe, questions)), strict=True):
        values.update(answer)
    return games


def chance_of(hand: TwoCards, shoe: Counts) -> float:
    first, second = (shoe[value - 1] for value in hand)
    ways = perm(first, 2) if hand[0] == hand[1] else 2 * first * second
    return ways / perm(sum(shoe), 2)
