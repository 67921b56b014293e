"""Every hand that a dealer can stand on, listed once per upcard and for all shoes."""

from collections import Counter

from blackjack._core.odds.draws import ONE, Draw, values_in
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES
from blackjack._core.rules.ruleset import dealer_draws
from blackjack._core.rules.totals import blackjack_partner, total_from


class Branch:
    """A node in a tree of dealer hands. The path to it spells cards in rising order of value."""

    __slots__ = ("next", "orderings", "total")

    def __init__(self) -> None:
        self.next: dict[int, Branch] = {}
        self.orderings = 0
        """In how many orders the dealer can draw these cards and stop on the last of them."""
        self.total = 0


_trees: dict[tuple[int, bool], Branch] = {}


def standing_hands(up: int, hit_soft_17: bool) -> Work[Branch]:
    """The hands of 17 to 21, without blackjack. Busts are whatever chance these leave over."""
    if (up, hit_soft_17) not in _trees:
        _trees[up, hit_soft_17] = yield from _grow_tree(up, hit_soft_17)
    return _trees[up, hit_soft_17]


def _grow_tree(up: int, hit_soft_17: bool) -> Work[Branch]:
    root = Branch()
    partner = blackjack_partner(up)
    hands: Counter[tuple[Draw, int, bool]] = Counter(
        (ONE[hole], up + hole, ACE in (up, hole)) for hole in VALUES if hole != partner
    )
    while hands:
        longer: Counter[tuple[Draw, int, bool]] = Counter()
        for (draw, low_sum, has_ace), orderings in hands.items():
            total = total_from(low_sum, has_ace)
            if dealer_draws(total, hit_soft_17):
                for value in VALUES[: 21 - low_sum]:
                    longer[draw + ONE[value], low_sum + value, has_ace or value == ACE] += orderings
            else:
                leaf = _branch_for(root, draw)
                leaf.orderings, leaf.total = orderings, total.points
            yield
        hands = longer
    return root


def _branch_for(branch: Branch, draw: Draw) -> Branch:
    for value in values_in(draw):
        if value not in branch.next:
            branch.next[value] = Branch()
        branch = branch.next[value]
    return branch
