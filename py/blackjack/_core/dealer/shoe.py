"""The shoe: shuffling it from a seed, and dealing from it."""

import os
from functools import cache, lru_cache
from hashlib import sha256
from typing import NamedTuple

from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.events import CardShown, Event, Signal
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import DEALER_CARD, HOLE_CARD, PEEK, PLAYER_CARD, REVEAL, Table
from blackjack._core.rules.totals import blackjack_partner

SEED_BYTES = 32

_shown = cache(CardShown)


class Shoe(NamedTuple):
    cards: tuple[Card, ...]
    seed: bytes = b""

    def card_at(self, position: int, discards: int) -> Card:
        """The card at a position in the shoe.

        After the last card come the shoe's first `discards` cards again, in a new order.
        """
        if position >= len(self.cards):
            position = _order(self.seed + b"discards", discards)[position - len(self.cards)]
        return self.cards[position]


def fresh_seed() -> bytes:
    return os.urandom(SEED_BYTES)


def shuffled(seed: bytes, setup: TableSetup) -> Shoe:
    if len(seed) != SEED_BYTES:
        raise ValueError(f"a seed is {SEED_BYTES} bytes long, not {len(seed)}")
    cards = DECK * setup.rules.decks
    return Shoe(tuple([cards[at] for at in _order(seed, len(cards))]), seed)


def _order(seed: bytes, cards: int) -> list[int]:
    """Sorts the cards' positions by SHA-256 of the seed and each position's two bytes.

    `random.shuffle` makes no promise to keep its order from one Python to the next, and a saved
    game depends on this one.
    """
    hashes = [sha256(seed + position).digest() for position in _positions(cards)]
    return sorted(range(cards), key=hashes.__getitem__)


@lru_cache(4)
def _positions(cards: int) -> list[bytes]:
    return [at.to_bytes(2, "big") for at in range(cards)]


def answer(table: Table, shoe: Shoe) -> Event | None:
    """The next card or peek that the table waits for, or None if it waits for anything else."""
    need, hole = table.wait.need, table.hole_position
    if need is PLAYER_CARD or need is DEALER_CARD:
        return _shown(shoe.card_at(table.dealt, table.discards))
    if need is HOLE_CARD:
        return Signal.HOLE_DEALT
    if need is REVEAL and hole is not None:
        return _shown(shoe.card_at(hole, table.discards))
    if need is PEEK and hole is not None:
        card = shoe.card_at(hole, table.discards)
        found = value_of(card) == blackjack_partner(table.dealer_values[0])
        return Signal.PEEK_FOUND_BLACKJACK if found else Signal.PEEK_FOUND_NOTHING
    return None
