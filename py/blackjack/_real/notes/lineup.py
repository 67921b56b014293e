"""Who plays in one hand, for what bets, and how its cards are dealt."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from blackjack._core.rules.unknown import member_of

PlayerId = int
Amount = int
"""Hundredths of a chip, or of the unit of money."""

HOUSE: PlayerId = 0
FIRST_PLAYER: PlayerId = 1
MOST_PLAYERS = 7
LARGEST_BET: Amount = 100_000_00


class DealOrder(StrEnum):
    UPCARD_LAST = "upcard-last"
    UPCARD_BETWEEN = "upcard-between"
    UPCARD_FIRST = "upcard-first"
    IN_PAIRS = "in-pairs"


class Dealing(NamedTuple):
    order: DealOrder = DealOrder.UPCARD_LAST
    face_down: int = 0
    """How many of each player's first two cards are dealt face down."""
    doubles_face_down: bool = False


class Seat(NamedTuple):
    player: PlayerId = FIRST_PLAYER
    bet: Amount = 0
    """This is 0 in a game without stakes."""
    is_advised: bool = True
    """Whether the coach advised this player first, as of the deal."""


class Lineup(NamedTuple):
    """The players of one hand with their bets, its bank, and how it is dealt.

    The default is the owner, playing alone.
    """

    seats: tuple[Seat, ...] = (Seat(),)
    bank: PlayerId = HOUSE
    owner: PlayerId = FIRST_PLAYER
    """Whose hands go into Review, or `HOUSE` for nobody's."""
    dealing: Dealing = Dealing()

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(seat.player for seat in self.seats)

    @property
    def is_alone(self) -> bool:
        """Whether only the owner's hand is followed. Others may still be playing, unrecorded."""
        return len(self.seats) == 1 and self.bank == HOUSE and self.seats[0].player == self.owner

    @property
    def needs_a_ledger(self) -> bool:
        return not self.is_alone or bool(self.seats[0].bet)


@lru_cache(16)
def opening_deal(order: DealOrder, seats: int) -> tuple[tuple[int | None, int], ...]:
    """For each card of the deal: its seat, or None for the dealer, and 1 or 2 for which it is."""
    first, second = ([(seat, card) for seat in range(seats)] for card in (1, 2))
    upcard = (None, 1)
    return {
        DealOrder.UPCARD_LAST: (*first, *second, upcard),
        DealOrder.UPCARD_BETWEEN: (*first, upcard, *second),
        DealOrder.UPCARD_FIRST: (upcard, *first, *second),
        DealOrder.IN_PAIRS: (*sorted(first + second), upcard),
    }[order]


def write_lineup(lineup: Lineup) -> str:
    order, face_down, doubles = lineup.dealing
    seats = (f"{player}/{bet}/{is_advised:d}" for player, bet, is_advised in lineup.seats)
    return f"{lineup.bank}:{lineup.owner}:{order}:{face_down}:{doubles:d}:{':'.join(seats)}"


def read_lineup(text: str) -> Lineup:
    bank, owner, order, face_down, doubles, *words = text.split(":")
    numbers = (map(int, word.split("/")) for word in words)
    seats = tuple(Seat(player, bet, bool(is_advised)) for player, bet, is_advised in numbers)
    dealing = Dealing(member_of(DealOrder, order), int(face_down), bool(int(doubles)))
    lineup = Lineup(seats, int(bank), int(owner), dealing)
    if not (
        1 <= len(seats) <= MOST_PLAYERS
        and len({lineup.bank, *lineup.players}) == len(seats) + 1
        and all(HOUSE <= player < 10**9 for player in (lineup.bank, *lineup.players))
        and all(0 <= seat.bet <= LARGEST_BET for seat in seats)
        and 0 <= dealing.face_down <= 2
    ):
        raise ValueError("no table has these seats")
    return lineup
