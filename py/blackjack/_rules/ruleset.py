"""The rules that differ from table to table, and the moves they allow."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from blackjack._rules.totals import Total, is_pair, total_of

MOST_DECKS = 8
_BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a table; the defaults are the house rules.

    Under all of them the dealer peeks for blackjack, any two cards may be doubled,
    a pair is split once, and split aces get one card each.
    """

    decks: int = 6
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False
    blackjack_pays: str = "3:2"

    def __post_init__(self) -> None:
        if type(self.decks) is not int or not 1 <= self.decks <= MOST_DECKS:
            raise ValueError(
                f"decks must be a whole number from 1 to {MOST_DECKS}, not {self.decks!r}"
            )
        for name in ("hit_soft_17", "double_after_split", "surrender"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}")
        if self.blackjack_pays not in tuple(_BLACKJACK_ODDS):
            raise ValueError(
                f"blackjack_pays must be '3:2', '6:5' or '1:1', not {self.blackjack_pays!r}"
            )


HOUSE_RULES = Rules()


class Move(StrEnum):
    """In the order that settles exact ties: the move that risks least comes first."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"


def blackjack_odds(rules: Rules) -> tuple[int, int]:
    """(3, 2) for a table that pays 3:2."""
    return _BLACKJACK_ODDS[rules.blackjack_pays]


def dealer_draws(total: Total, hit_soft_17: bool) -> bool:
    return total.points < 17 or (hit_soft_17 and total.soft and total.points == 17)


def legal_moves(
    hand: Sequence[int], rules: Rules, *, from_split: bool = False, can_pay: bool = True
) -> tuple[Move, ...]:
    """The one legality check, behind the buttons, the table and the coach alike."""
    if total_of(hand).points == 21:
        return (Move.STAND,)
    moves = [Move.STAND, Move.HIT]
    if len(hand) == 2:
        if can_pay and (rules.double_after_split or not from_split):
            moves.append(Move.DOUBLE)
        if can_pay and is_pair(hand) and not from_split:
            moves.append(Move.SPLIT)
        if rules.surrender and not from_split:
            moves.append(Move.SURRENDER)
    return tuple(moves)
