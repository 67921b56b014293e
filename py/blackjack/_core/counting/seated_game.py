"""A counted game at a real table: with other players, or with more hands at high counts.

The plays and their ranking stay those of one hand played alone, so a counter learns one list.
"""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil, inf
from typing import NamedTuple

from blackjack._core.counting.counted_game import CountedGame
from blackjack._core.counting.curves import Curves, typical_shoe
from blackjack._core.counting.depths import depths_of, lattice_of, rounds_by_count, unseen_cost
from blackjack._core.counting.deriving import Deriver
from blackjack._core.counting.lengths import Length, round_lengths
from blackjack._core.counting.outlook import AtCount
from blackjack._core.counting.plays import InsurancePlay, Play
from blackjack._core.counting.ramp import Hands, Seating
from blackjack._core.counting.removal import ChartGame, covariance, dot
from blackjack._core.counting.starts import Starts, find_starts
from blackjack._core.counting.strategy import CellQuestion
from blackjack._core.counting.systems import System
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES
from blackjack._core.rules.setup import TableSetup

_RICH = 0.2
"""Where along the curves, as a share of their reach, two hands are valued a second time."""


class SeatedGame(NamedTuple):
    hands: Hands
    frequencies: dict[int, float]
    means: dict[int, float]
    """Of one hand by the chart, and times the frequency, as are the `squares` and `products`."""
    squares: dict[int, float]
    products: dict[int, float]
    """Of two hands' results. They win and lose together, because they meet the same dealer."""
    product_changes: dict[CellQuestion, float]
    """What a yes to each question adds to that. Two hands that both stand on 16 share one fate."""
    deriver: Deriver

    def by_count(self, plays: Iterable[Play]) -> dict[int, AtCount]:
        """The rounds at each count, with one unit on each of the hands."""
        means, squares, products = dict(self.means), dict(self.squares), dict(self.products)
        for play, more_means, more_squares, more_yes in map(self.deriver.gains_of, plays):
            for count, gain in more_means.items():
                means[count] += gain
                squares[count] += more_squares[count]
                if isinstance(play, InsurancePlay):  # Every hand's insurance has the same result.
                    products[count] += more_squares[count]
                else:
                    change = self.product_changes.get(self.deriver.question_of(play), 0.0)
                    products[count] += more_yes[count] * change
        found = {}
        for count, often in self.frequencies.items():
            hands = self.hands.at(count)
            mean = hands * means[count] / often
            square = hands * (squares[count] + (hands - 1) * products[count]) / often
            found[count] = AtCount(often, mean, square - mean**2)
        return found


AtTable = CountedGame | SeatedGame


def seat_game(
    game: ChartGame, counted: CountedGame, penetration: float, seating: Seating
) -> Work[AtTable]:
    """The game at this table. For one hand played alone, it is `counted` itself."""
    if seating == Seating():
        return counted
    system, curves, hands = counted.system, counted.curves, seating.hands
    setup = TableSetup(game.rules, penetration=penetration)
    starts = yield from _starts(game, curves, setup, system, seating)
    groups = yield from rounds_by_count(setup, system, curves, depths_of(starts))
    # What the cut card costs a shoe goes by how often a round starts just where it lies.
    later = starts.along(1, setup.cut)(0.0) if setup.cut > 1 else 0.0
    at_cut = setup.cut * starts.along(setup.cut - 1, setup.cut + 1)(0.0) if later else 0.0
    cost = unseen_cost(game, system, curves) * at_cut / max(later, 1.0)
    product, slope, changes = (
        (yield from _products(game, system, curves)) if hands.most > 1 else (0.0, 0.0, {})
    )
    frequencies, means, squares, products = (defaultdict[int, float](float) for _ in range(4))
    for group in groups:
        count, often = group.whole, group.frequency
        frequencies[count] += often
        means[count] += often * (dot(curves.mean, group.powers) + (0.0 if group.is_first else cost))
        squares[count] += often * dot(curves.square, group.powers)
        products[count] += often * (product + slope * group.richness)
    deriver = Deriver(game.rules, system, curves, groups, seating)
    return SeatedGame(hands, frequencies, means, squares, products, changes, deriver)


def _products(
    game: ChartGame, system: System, curves: Curves
) -> Work[tuple[float, float, dict[CellQuestion, float]]]:
    """The mean product of two hands' results off a full shoe, and its slope along the richness.

    Also what each question changes in it, in a rich shoe, where more hands are played.
    """
    rich, at_full, at_rich = _RICH * curves.reach, 0.0, 0.0
    for one in game.rounds(typical_shoe(game, system, 0.0)):
        at_full += one.product
        yield
    changes: dict[CellQuestion, float] = {}
    for up, one in zip(VALUES, game.rounds(typical_shoe(game, system, rich)), strict=True):
        at_rich += one.product
        choices = [choice for choice in curves.changes if choice.cell.up == up]
        changes.update(zip(choices, one.product_changes(choices), strict=True))
        yield
    return at_full, (at_rich - at_full) / rich, changes


def _starts(
    game: ChartGame, curves: Curves, setup: TableSetup, system: System, seating: Seating
) -> Work[Starts]:
    (others, hands), size, tags = seating, setup.shoe_size, system.tags
    numbers = [1, *hands.steps.values()]
    endless = yield from round_lengths(game, tags, {1, *(others + one for one in numbers)})
    variance, effects = covariance(tags, tags), curves.card_effects
    # Cards that the count misses make rounds long or short too, and in a real shoe they even out.
    missed = covariance(effects, effects) - covariance(effects, tags) ** 2 / variance
    evened = missed * (size / curves.cards) ** 2 * setup.cut / size

    def real(length: Length) -> Length:
        mean = length.mean * curves.cards / endless[1].mean
        return length._replace(mean=mean, variance=length.variance - mean * evened)

    step, lowest = lattice_of(system), min(tags)
    start, mean_tag = system.start(game.rules.decks), system.deck_sum / 52

    def floors(dealt: int) -> dict[int, float]:
        """Each lies halfway between the last running count that is too low, and the next."""
        found = {1: -inf}
        for count, number in hands.steps.items():
            seen = count * (size - dealt) / 52 if system.is_balanced else count - start
            places = ceil((seen - dealt * lowest) / step - 1e-9) - 0.5
            found[number] = dealt * (lowest - mean_tag) + places * step
        return found

    lengths = {one: real(endless[others + one]) for one in numbers}
    first = hands.at(int(start // 1))
    return (yield from find_starts(size, setup.cut, variance, lengths, first, floors))
