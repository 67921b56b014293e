"""Runs of cards for the player to count."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from blackjack._core.counting.systems import System
from blackjack._core.rules.cards import DECK, Card, values_of


def count_after(cards: Iterable[Card], system: System, decks: int) -> float:
    """The running count after these cards from a fresh shoe."""
    return system.start(decks) + system.tally(values_of(cards))


def answers_after(cards: int, system: System, decks: int) -> list[float]:
    """The counts to choose from: the one to be expected after so many cards, and ten each side."""
    middle = round(system.start(decks) + cards * system.deck_sum / len(DECK))
    return [middle + system.step * steps for steps in range(-10, 11)]


def run_of_cards(random: Random, system: System, decks: int, length: int) -> tuple[Card, ...]:
    """Random cards whose count is one of the answers to choose from.

    The same card never comes twice in a row, since that would look like a pause.
    """
    answers = answers_after(length, system, decks)
    while True:
        cards = tuple(random.sample(DECK * decks, length))
        if count_after(cards, system, decks) in answers and all(a != b for a, b in pairwise(cards)):
            return cards
