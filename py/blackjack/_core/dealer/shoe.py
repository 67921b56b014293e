"""The shoe: shuffling it from a seed, and dealing from it."""

import secrets
from hashlib import sha256

from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.events import CardShown, Event, Signal
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Need, Table
from blackjack._core.rules.totals import blackjack_partner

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


def answer(table: Table, shoe: Shoe) -> Event | None:
    """The next card or peek that the table waits for, or None if it waits for anything else."""
    match table.wait.need, table.hole_position:
        case Need.PLAYER_CARD | Need.DEALER_CARD, _:
            return CardShown(shoe[table.dealt])
        case Need.HOLE_CARD, _:
            return Signal.HOLE_DEALT
        case Need.PEEK, int(hole):
            found = value_of(shoe[hole]) == blackjack_partner(table.dealer_values[0])
            return Signal.PEEK_FOUND_BLACKJACK if found else Signal.PEEK_FOUND_NOTHING
        case Need.REVEAL, int(hole):
            return CardShown(shoe[hole])
        case _:
            return None
