"""The questions of the counting drills: cards to count, and a discard tray to judge."""

from collections.abc import Iterable
from itertools import pairwise
from math import floor
from random import Random
from typing import NamedTuple

from blackjack._core.counting.plan import BettingPlan
from blackjack._core.counting.systems import Count, System
from blackjack._core.rules.cards import DECK, Card, values_of
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._study.drills.progress import Pace

TRUE_COUNTS = range(-10, 11)
RUN_LENGTH = 20
CARDS_HELD_BACK = 6
"""From a deck that is counted down, so that its last count isn't known beforehand."""
SECONDS_A_CARD = {Pace.SLOW: 2.0, Pace.STEADY: 1.2, Pace.QUICK: 0.7, Pace.FAST: 0.4}

_LARGEST_RUNNING = 15


def running_count(cards: Iterable[Card], system: System, decks: int) -> float:
    return system.start(decks) + system.tally(values_of(cards))


def answers_after(cards: int, system: System, decks: int) -> list[float]:
    """The counts to choose from: the one to be expected after so many cards, and ten each side."""
    middle = round(system.start(decks) + cards * system.deck_sum / len(DECK))
    return [middle + system.step * steps for steps in range(-10, 11)]


def run_of_cards(random: Random, system: System, decks: int, length: int) -> tuple[Card, ...]:
    """The same card never comes twice in a row, since that would look like a pause."""
    answers = answers_after(length, system, decks)
    while True:
        cards = tuple(random.sample(DECK * decks, length))
        if running_count(cards, system, decks) in answers and all(
            a != b for a, b in pairwise(cards)
        ):
            return cards


def run_in(numbers: tuple[int, ...], system: System, decks: int) -> tuple[Card, ...] | None:
    """A run from its cards' places in a deck, as a miss is stored."""
    if len(numbers) != RUN_LENGTH or not all(0 <= number < len(DECK) for number in numbers):
        return None
    cards = tuple(DECK[number] for number in numbers)
    has_answer = running_count(cards, system, decks) in answers_after(RUN_LENGTH, system, decks)
    return cards if has_answer else None


class Tray(NamedTuple):
    running: int
    decks_gone: float
    decks: int

    @property
    def decks_left(self) -> float:
        return self.decks - self.decks_gone

    def counted_by(self, system: System) -> Count:
        return Count(system, self.running, round(len(DECK) * self.decks_left))

    @property
    def numbers(self) -> tuple[int, int]:
        """The running count and the quarter decks gone, as a miss is stored."""
        return self.running, round(4 * self.decks_gone)


def tray_in(numbers: tuple[int, ...], decks: int) -> Tray | None:
    if len(numbers) != 2 or not 0 < numbers[1] < 4 * decks:
        return None
    found = Tray(numbers[0], numbers[1] / 4, decks)
    return found if abs(found.running) <= TRUE_COUNTS[-1] * found.decks_left else None


def judging_step(decks: int) -> float:
    """How finely, in decks, a counter is expected to judge a tray."""
    return 0.25 if decks <= 2 else 0.5


def _decks_gone(random: Random, setup: TableSetup) -> float:
    """A game that is shuffled every round has no cut card, so it borrows the house's."""
    decks, step = setup.rules.decks, judging_step(setup.rules.decks)
    return step * random.randint(
        1, int(decks * (setup.penetration or HOUSE_GAME.penetration) / step)
    )


def tray(random: Random, setup: TableSetup) -> Tray:
    decks, gone = setup.rules.decks, _decks_gone(random, setup)
    most = min(_LARGEST_RUNNING, int(TRUE_COUNTS[-1] * (decks - gone)))
    return Tray(random.choice((-1, 1)) * random.randint(2, most), gone, decks)


def tray_to_bet_on(random: Random, plan: BettingPlan) -> Tray:
    """Its count is on the ramp, or just off either end."""
    decks, gone = plan.game.rules.decks, _decks_gone(random, plan.game)
    starts = [step.start for step in plan.ramp.steps] or [0]
    count = random.choice([starts[0] - 1, *starts]) + random.random()
    return Tray(floor(count * (decks - gone) if plan.system.is_balanced else count), gone, decks)
