"""Players whose Review is known beforehand, and what it should show for them."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from blackjack._core.coach.estimate import FULL_SHOE_VALUE
from blackjack._core.coach.figures import MILLION
from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.position import Position, best_move, move_values
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import VALUES, full_shoe, without
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.totals import is_ace_and_ten, total_of
from blackjack._services.grading.grades import Grade
from blackjack._services.grading.money import money_of
from blackjack._services.grading.summary import Summary
from tools.histories import Strategy, careless, graded, rounds_played
from tools.simulation import Comparison
from tools.variants import random_rules

_SHOE = full_shoe(HOUSE_RULES.decks)


def follows_the_coach(position: Position) -> Move:
    return best_move(finish(move_values(position)))


def stands_on_12(position: Position) -> Move:
    return Move.STAND if total_of(position.hand).points >= 12 else Move.HIT


def cost_of_standing_on_12() -> float:
    """What always standing on 12 or more costs, in bets a round off a full shoe.

    It values whole rounds, where Review adds up moves.
    """
    value = sum(_SHOE[up - 1] / sum(_SHOE) * _worth_when_standing_on_12((), up) for up in VALUES)
    return FULL_SHOE_VALUE - value


@cache
def _worth_when_standing_on_12(hand: tuple[int, ...], up: int) -> float:
    """What a hand is worth to a player who hits to 12 and then stands.

    This player never adds to the bet, so it makes no difference when the dealer peeks.
    """
    unseen = without(_SHOE, [*hand, up])
    if total_of(hand).points < 12:
        return sum(
            unseen[card - 1] * _worth_when_standing_on_12(tuple(sorted((*hand, card))), up)
            for card in VALUES
        ) / sum(unseen)
    clear = no_blackjack(up, unseen)
    if is_ace_and_ten(hand):
        return 1.5 * clear
    values = finish(move_values(Position(hand, up, unseen, (Move.STAND,), HOUSE_RULES)))
    return clear * values[Move.STAND] - (1 - clear)


def grades_of(strategy: Strategy, rounds: int, seed: int) -> list[Grade]:
    return list(map(graded, islice(rounds_played(strategy, seed, start=0), rounds)))


def grades_off_full_shoes(strategy: Strategy, rounds: int, seed: int) -> list[Grade]:
    """The grades of many shoes' first rounds, as `cost_of_standing_on_12` predicts them."""
    shoes = range(seed * rounds, (seed + 1) * rounds)
    return [graded(next(rounds_played(strategy, shoe, start=0))) for shoe in shoes]


def grades_in_a_random_game(rounds: int, seed: int, decks: Sequence[int]) -> list[Grade]:
    """The grades of a careless player, who insures half of the time, under random rules."""
    random = Random(seed)
    rules = random_rules(random, decks)
    setup = TableSetup(rules, penetration=random.choice((0.5, 0.75, 0.95)))
    records = rounds_played(careless(seed), seed, 0, setup, insures=0.5)
    return list(map(graded, islice(records, rounds)))


def compare(grades: list[Grade], predicted_cost: float) -> list[Comparison]:
    """Compares the cost of mistakes and the luck, in bets a round, with what they should be."""
    money = [money_of(grade, "bets") for grade in grades]
    return [
        _mean("mistakes", [one.lost / MILLION for one in money], predicted_cost),
        _mean("luck", [one.luck / MILLION for one in money], 0),
    ]


def honesty(grades: list[Grade]) -> list[Comparison]:
    """Compares luck, its variance and each "Is it rigged?" rate with what Review expects."""
    summary, money = Summary(), [money_of(grade, "bets") for grade in grades]
    for grade in grades:
        summary.add(grade)
    excess = [(one.luck / MILLION) ** 2 - one.variance / MILLION for one in money]
    rates = (
        Comparison(check, seen / n, expected / MILLION / n, sqrt(variance / MILLION) / n)
        for check, (n, seen, expected, variance) in summary.checks.items()
    )
    luck = _mean("luck", [one.luck / MILLION for one in money], 0)
    return [luck, _mean("excess variance", excess, 0), *rates]


def _mean(name: str, amounts: list[float], reference: float) -> Comparison:
    return Comparison(name, fmean(amounts), reference, stdev(amounts) / sqrt(len(amounts)))
