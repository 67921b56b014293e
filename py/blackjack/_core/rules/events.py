"""Everything that can happen at a table. No event holds a card before it is face up."""

from dataclasses import dataclass
from enum import Enum

from blackjack._core.rules.cards import Card
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move


class Signal(Enum):
    """The events that carry no data. The values are their words in a log."""

    SHUFFLED = "shuffle"
    BETS_CLOSED = "deal"
    HOLE_DEALT = "hole"
    PEEK_FOUND_NOTHING = "peek"
    PEEK_FOUND_BLACKJACK = "blackjack"


@dataclass(frozen=True, slots=True)
class ToppedUp:
    seat: int


@dataclass(frozen=True, slots=True)
class BetPlaced:
    seat: int
    amount: Tenths


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class InsuranceAnswered:
    seat: int
    taken: bool


@dataclass(frozen=True, slots=True)
class CardShown:
    """A card lands face up, or the hole card is turned. The table knows which of the two it is."""

    card: Card


Choice = ToppedUp | BetPlaced | InsuranceAnswered | Moved
"""What a player can do. Every other event is the dealer's."""
Event = Signal | Choice | CardShown
