"""The questions of the counting drills: a run of cards to count, and a discard tray to judge."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random
from typing import NamedTuple

from blackjack._core.coach.count import HI_LO
from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._study.practice.progress import Pace

ANSWERS = range(-10, 11)
RUN_LENGTH = 20
_LARGEST_RUNNING = 15
SECONDS_A_CARD = {Pace.SLOW: 2.0, Pace.STEADY: 1.2, Pace.QUICK: 0.7, Pace.FAST: 0.4}


def running_count(cards: Iterable[Card]) -> int:
    return sum(HI_LO[value_of(card) - 1] for card in cards)


def run_of_cards(random: Random, decks: int) -> tuple[Card, ...]:
    """The same card never comes twice in a row, since that would look like a pause."""
    while True:
        cards = tuple(random.sample(DECK * decks, RUN_LENGTH))
        if running_count(cards) in ANSWERS and all(one != other for one, other in pairwise(cards)):
            return cards


def run_in(numbers: tuple[int, ...]) -> tuple[Card, ...] | None:
    """A run from its cards' places in a deck, as a miss is stored."""
    if len(numbers) != RUN_LENGTH or not all(0 <= number < len(DECK) for number in numbers):
        return None
    cards = tuple(DECK[number] for number in numbers)
    return cards if running_count(cards) in ANSWERS else None


class Tray(NamedTuple):
    running: int
    decks_gone: float
    decks: int

    @property
    def decks_left(self) -> float:
        return self.decks - self.decks_gone

    @property
    def true_count(self) -> float:
        return self.running / self.decks_left

    def accepts(self, answer: int) -> bool:
        """Counters round up, down or to the nearest, each by their own habit."""
        return abs(answer - self.true_count) < 1

    @property
    def numbers(self) -> tuple[int, int]:
        """The running count and the quarter decks gone, as a miss is stored."""
        return self.running, round(4 * self.decks_gone)


def tray_in(numbers: tuple[int, ...], decks: int) -> Tray | None:
    if len(numbers) != 2 or not 0 < numbers[1] < 4 * decks:
        return None
    found = Tray(numbers[0], numbers[1] / 4, decks)
    return found if abs(found.true_count) <= ANSWERS[-1] else None


def tray(random: Random, setup: TableSetup) -> Tray:
    """A random running count, and a tray filled to some half deck before the cut card.

    With one or two decks it is some quarter. A game that is shuffled every round has no cut card,
    so it borrows the house's.
    """
    decks = setup.rules.decks
    step = 0.25 if decks <= 2 else 0.5
    gone = step * random.randint(
        1, int(decks * (setup.penetration or HOUSE_GAME.penetration) / step)
    )
    most = min(_LARGEST_RUNNING, int(ANSWERS[-1] * (decks - gone)))
    return Tray(random.choice((-1, 1)) * random.randint(2, most), gone, decks)
