"""The shoe: shuffling it from a seed, and dealing from it."""

import os
from hashlib import sha256
from typing import NamedTuple

from blackjack._core.rules.cards import DECK, Card, value_of
from blackjack._core.rules.events import CardShown, Event, Signal
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Need, Table
from blackjack._core.rules.totals import blackjack_partner

SEED_BYTES = 32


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
    return Shoe(tuple(cards[at] for at in _order(seed, len(cards))), seed)


def _order(seed: bytes, cards: int) -> list[int]:
    """Sorts the cards' positions by SHA-256 of the seed and each position's two bytes.

    `random.shuffle` makes no promise to keep its order from one Python to the next, and a saved
    game depends on this one.
    """
    return sorted(range(cards), key=lambda at: sha256(seed + at.to_bytes(2, "big")).digest())


def answer(table: Table, shoe: Shoe) -> Event | None:
    """The next card or peek that the table waits for, or None if it waits for anything else."""
    match table.wait.need, table.hole_position:
        case Need.PLAYER_CARD | Need.DEALER_CARD, _:
            return CardShown(shoe.card_at(table.dealt, table.discards))
        case Need.HOLE_CARD, _:
            return Signal.HOLE_DEALT
        case Need.PEEK, int(hole):
            card = shoe.card_at(hole, table.discards)
            found = value_of(card) == blackjack_partner(table.dealer_values[0])
            return Signal.PEEK_FOUND_BLACKJACK if found else Signal.PEEK_FOUND_NOTHING
        case Need.REVEAL, int(hole):
            return CardShown(shoe.card_at(hole, table.discards))
        case _:
            return None
