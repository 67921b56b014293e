"""The questions of the counting drills: a run of cards to count, and a discard tray to judge."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from blackjack._core.coach.count import HI_LO
from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.ruleset import HOUSE_RULES
from blackjack._study.practice.progress import Pace

ANSWERS = range(-10, 11)
RUN_LENGTH = 20
SECONDS_A_CARD = {Pace.SLOW: 2.0, Pace.STEADY: 1.2, Pace.QUICK: 0.7, Pace.FAST: 0.4}


def running_count(cards: Iterable[Card]) -> int:
    return sum(HI_LO[value_of(card) - 1] for card in cards)


def run_of_cards(random: Random) -> tuple[Card, ...]:
    """The cards come from one deck, since the same card twice in a row would look like a pause."""
    while running_count(cards := tuple(random.sample(DECK, RUN_LENGTH))) not in ANSWERS:
        pass
    return cards


class Tray(NamedTuple):
    running: int
    decks_gone: float

    @property
    def decks_left(self) -> float:
        return HOUSE_RULES.decks - self.decks_gone

    @property
    def true_count(self) -> float:
        return self.running / self.decks_left

    def accepts(self, answer: int) -> bool:
        """Counters round up, down or to the nearest, each by their own habit."""
        return abs(answer - self.true_count) < 1


def tray(random: Random) -> Tray:
    """A random running count, and a tray filled to some half deck before the cut card."""
    return Tray(random.choice((-1, 1)) * random.randint(2, 15), random.randint(1, 9) / 2)
