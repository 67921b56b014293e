"""The two-card hands that a shoe can deal, and their values against an upcard."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

from blackjack._core.odds.dealer import no_blackjack, played_out
from blackjack._core.odds.draws import ONE
from blackjack._core.odds.solver import Holding, Values, solve
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts
from blackjack._core.rules.ruleset import Rules, legal_moves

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
    hands: Iterable[TwoCards], up: int, shoe: Counts, rules: Rules
) -> Work[list[Opening]]:
    """Values those of `hands` that `shoe` can deal. The upcard is already out of `shoe`."""
    chances = {hand: chance for hand in hands if (chance := chance_of(hand, shoe))}
    holdings = {
        hand: Holding(sum(hand), ACE in hand, ONE[hand[0]] + ONE[hand[1]], 2) for hand in chances
    }
    clear = {hand: no_blackjack(up, shoe, holdings[hand].draw, 2) for hand in chances}
    played = {hand: played_out(up, shoe, rules, holdings[hand].draw, 2) for hand in chances}
    questions = {holdings[hand]: legal_moves(hand, up, rules) for hand in chances if played[hand]}
    answers = yield from solve(up, shoe, rules, questions)
    return [
        Opening(hand, chance, clear[hand], played[hand], answers.get(holdings[hand], {}))
        for hand, chance in chances.items()
    ]


def chance_of(hand: TwoCards, shoe: Counts) -> float:
    first, second = (shoe[value - 1] for value in hand)
    ways = perm(first, 2) if hand[0] == hand[1] else 2 * first * second
    return ways / perm(sum(shoe), 2)
