"""The rules that differ from table to table, and the moves they allow."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum

from blackjack._core.rules.cards import ACE
from blackjack._core.rules.totals import Total, is_pair, total_of

MOST_DECKS = 8
MOST_HANDS = 4
_BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1)}
_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11)}


def quoted(value: object) -> str:
    """A value's `repr` for an error message. Python refuses to print thousands of digits."""
    try:
        return repr(value)
    except ValueError:
        return "<a huge number>"


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a table; the defaults are the house rules.

    Under all of them split aces get one card each, and are not split again.
    """

    decks: int = 6
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False
    blackjack_pays: str = "3:2"
    double_on: str = "any"
    peek: bool = True
    """Without a peek there is no hole card, and a blackjack takes doubles and splits too."""
    max_hands: int = 2
    insurance: bool = False

    def __post_init__(self) -> None:
        for name, least, most in (("decks", 1, MOST_DECKS), ("max_hands", 2, MOST_HANDS)):
            number = getattr(self, name)
            if type(number) is not int or not least <= number <= most:
                raise ValueError(
                    f"{name} must be a whole number from {least} to {most}, not {quoted(number)}"
                )
        for name in (field.name for field in fields(self) if field.type is bool):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {quoted(getattr(self, name))}")
        if self.blackjack_pays not in tuple(_BLACKJACK_ODDS):
            raise ValueError(
                f"blackjack_pays must be '3:2', '6:5' or '1:1', not {quoted(self.blackjack_pays)}"
            )
        if self.double_on not in ("any", *_HARD_DOUBLES):
            raise ValueError(
                f"double_on must be 'any', '9-11' or '10-11', not {quoted(self.double_on)}"
            )


HOUSE_RULES = Rules()


class Move(StrEnum):
    """The order settles exact ties between moves: the one that risks least comes first."""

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


def may_double(total: Total, rules: Rules, *, from_split: bool) -> bool:
    """Whether a hand of two cards with this total may be doubled."""
    if total.points == 21 or (from_split and not rules.double_after_split):
        return False
    return rules.double_on == "any" or total.points in _HARD_DOUBLES[rules.double_on]


def may_split(hand: Sequence[int], rules: Rules, hands: int) -> bool:
    return is_pair(hand) and hands < (2 if hand[0] == ACE else rules.max_hands)


def offers_insurance(hand: Sequence[int], up: int, rules: Rules, hands: int) -> bool:
    return rules.insurance and up == ACE and len(hand) == 2 and hands == 1


def legal_moves(
    hand: Sequence[int], rules: Rules, *, hands: int = 1, can_pay: bool = True
) -> tuple[Move, ...]:
    """The one legality check, behind the buttons, the table and the coach alike.

    `hands` is how many the player holds: more than one after a split.
    """
    total = total_of(hand)
    if total.points == 21:
        return (Move.STAND,)
    moves = [Move.STAND, Move.HIT]
    if len(hand) == 2:
        if can_pay and may_double(total, rules, from_split=hands > 1):
            moves.append(Move.DOUBLE)
        if can_pay and may_split(hand, rules, hands):
            moves.append(Move.SPLIT)
        if rules.surrender and hands == 1:
            moves.append(Move.SURRENDER)
    return tuple(moves)
