"""Discard trays for the player to judge."""

from random import Random
from typing import NamedTuple

from blackjack._core.counting.systems import Count, System
from blackjack._core.rules.cards import DECK
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup


class Tray(NamedTuple):
    """A running count, and the discard tray that goes with it."""

    running: int
    decks_gone: float
    decks: int

    @property
    def decks_left(self) -> float:
        return self.decks - self.decks_gone

    def counted_by(self, system: System) -> Count:
        return Count(system, self.running, round(len(DECK) * self.decks_left))


def judging_step(decks: int) -> float:
    """How finely, in decks, a counter is expected to judge a tray."""
    return 0.25 if decks <= 2 else 0.5


def random_decks_gone(random: Random, setup: TableSetup) -> float:
    """A depth up to the cut card. A game that is shuffled every round borrows the house's cut."""
    decks, step = setup.rules.decks, judging_step(setup.rules.decks)
    penetration = setup.penetration or HOUSE_GAME.penetration
    return step * random.randint(1, int(decks * penetration / step))
