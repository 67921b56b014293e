"""Every hand that a dealer can stand on, listed once per upcard and for all shoes."""

from collections import defaultdict

from blackjack._core.odds.draws import ACES, NOTHING, ONE, OTHERS, Draw, highest_in, size_of
from blackjack._core.odds.work import Work, batches
from blackjack._core.rules.cards import ACE, VALUES
from blackjack._core.rules.ruleset import dealer_draws
from blackjack._core.rules.totals import blackjack_partner, total_from

STANDING_TOTALS = range(17, 22)
BLACKJACK = 23
"""Stands for a blackjack among the dealer's totals, above all that a player can hold."""

Ending = tuple[int, int]
"""The dealer's final total, and the number of cards drawn to reach it."""


class Branch:
    """A node in a tree of dealer hands. The path to it spells the cards that aren't aces."""

    __slots__ = ("hands", "next")

    def __init__(self) -> None:
        self.next: dict[int, Branch] = {}
        self.hands: list[tuple[Ending, int, int]] = []
        """Each hand of these cards and some aces: how it ends, its aces, and in how many orders
        the dealer can draw it and stop on the last card."""


_trees: dict[tuple[int, bool], Branch] = {}


def meets_soft_17(up: int) -> bool:
    """Whether the rule for soft 17 can matter: a 7 and an ace are already 18."""
    return up < 7


def standing_hands(up: int, hit_soft_17: bool) -> Work[Branch]:
    """The hands of 17 to 21, and blackjack. Busts are whatever chance these leave over."""
    key = (up, hit_soft_17 and meets_soft_17(up))
    if key not in _trees:
        _trees[key] = yield from _grow_tree(*key)
    return _trees[key]


def _grow_tree(up: int, hit_soft_17: bool) -> Work[Branch]:
    branches = {NOTHING: Branch()}
    natural = ONE.get(blackjack_partner(up) or 0)
    # By low sum and whether there is an ace: each draw, and in how many orders it can come.
    hands: dict[tuple[int, bool], dict[Draw, int]] = defaultdict(lambda: defaultdict(int))
    hands[up, up == ACE][NOTHING] = 1
    while hands:
        low_sum, has_ace = lowest = min(hands)  # No other hand can lead to these any more.
        draws, total = hands.pop(lowest), total_from(low_sum, has_ace)
        if dealer_draws(total, hit_soft_17):
            for value in VALUES[: 21 - low_sum]:
                longer, one = hands[low_sum + value, has_ace or value == ACE], ONE[value]
                for draw, orderings in draws.items():
                    longer[draw + one] += orderings
                yield
            continue
        for batch in batches(draws.items()):
            for draw, orderings in batch:
                ending = (BLACKJACK if draw == natural else total.points, size_of(draw))
                _branch_for(draw & OTHERS, branches).hands.append((ending, draw & ACES, orderings))
            yield
    return branches[NOTHING]


def _branch_for(cards: Draw, branches: dict[Draw, Branch]) -> Branch:
    """Paths go in rising order of value, so a branch hangs from the one without its highest."""
    if cards not in branches:
        highest = highest_in(cards)
        parent = _branch_for(cards - (ONE[highest] & OTHERS), branches)
        branches[cards] = parent.next[highest] = Branch()
    return branches[cards]
