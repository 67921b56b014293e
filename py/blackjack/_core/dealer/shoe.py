"""Shuffling a shoe from a seed."""

import secrets
from hashlib import sha256

from blackjack._core.rules.cards import DECK, Card
from blackjack._core.rules.setup import TableSetup

SEED_BYTES = 32

Shoe = tuple[Card, ...]


def fresh_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def shuffled(seed: bytes, setup: TableSetup) -> Shoe:
    """Sorts the cards by SHA-256 of the seed and each card's two-byte position in new decks.

    `random.shuffle` makes no promise to keep its order from one Python to the next, and a saved
    game depends on this one.
    """
    if len(seed) != SEED_BYTES:
        raise ValueError(f"a seed is {SEED_BYTES} bytes long, not {len(seed)}")
    cards = DECK * setup.rules.decks
    order = sorted(range(len(cards)), key=lambda at: sha256(seed + at.to_bytes(2, "big")).digest())
    return tuple(cards[at] for at in order)
