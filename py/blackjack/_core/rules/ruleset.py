"""The rules that differ from table to table, and the moves they allow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from blackjack._core.rules.cards import ACE
from blackjack._core.rules.declarations import BLACKJACK_ODDS, HARD_DOUBLES, TABLE_RULES
from blackjack._core.rules.table_rule import OFF_OR_ON, TableRule
from blackjack._core.rules.totals import Total, blackjack_partner, is_pair, total_of
from blackjack._core.rules.unknown import UnknownValueError

MOST_DECKS: int = max(TABLE_RULES["decks"].values)
MOST_HANDS: int = max(TABLE_RULES["max_hands"].values)

_IN_CHECKING_ORDER = sorted(  # Ranges, then switches, then lists.
    TABLE_RULES.values(),
    key=lambda rule: (not isinstance(rule.values, range), rule.values is not OFF_OR_ON),
)
_NEEDS = {name: rule.need for name, rule in TABLE_RULES.items() if rule.need}


def quoted(value: object) -> str:
    """A value's `repr` for an error message. Python refuses to print thousands of digits."""
    try:
        return repr(value)
    except ValueError:
        return "<a huge number>"


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a table; the defaults are the house rules."""

    decks: int = 6
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False
    """Late surrender: half the bet comes back, unless the dealer has blackjack."""
    blackjack_pays: str = "3:2"
    double_on: str = "any"
    peek: bool = True
    """Without a peek there is no hole card, and a blackjack takes doubles and splits too."""
    max_hands: int = 2
    insurance: bool = False
    resplit_aces: bool = False
    hit_split_aces: bool = False
    """Split aces may hit or stand, but never double. Otherwise they get one card each."""
    early_surrender: str = "none"
    """The upcards against which half the bet comes back even if the dealer has blackjack."""
    charlie: int | None = None
    """A hand of this many cards that has not bust wins against anything but a blackjack."""
    dealer_wins_ties: bool = False

    def __post_init__(self) -> None:
        for rule in _IN_CHECKING_ORDER:
            _check(rule, getattr(self, rule.name))
        for name, need in _NEEDS.items():
            if need.is_unmet(getattr(self, name), getattr(self, need.other_rule)):
                raise ValueError(need.complaint)


def _check(rule: TableRule, value: object) -> None:
    """Raises ValueError for a bad value, or `UnknownValueError` if a later release may allow it."""
    name, values = rule.name, rule.values
    if values is OFF_OR_ON:
        if not isinstance(value, bool):
            raise ValueError(f"{name} must be True or False, not {quoted(value)}")
    elif isinstance(values, range):
        if type(value) is not int or value not in values:
            least, most = values[0], values[-1]
            is_more = type(value) is int and value > most
            raise (UnknownValueError if is_more else ValueError)(
                f"{name} must be a whole number from {least} to {most}, not {quoted(value)}"
            )
    elif isinstance(value, (float, bool)) or value not in values:  # 5.0 == 5, and True == 1.
        choices = f"{', '.join(map(repr, values[:-1]))} or {values[-1]!r}"
        raise UnknownValueError(f"{name} must be {choices}, not {quoted(value)}")


HOUSE_RULES = Rules()


def rules_that_fit(values: Mapping[str, Any]) -> Rules:
    """The rules with these values, one for every rule.

    A value that makes no sense with the others gives way to the house game's.
    """
    dropped = {
        name: getattr(HOUSE_RULES, name)
        for name, need in _NEEDS.items()
        if need.is_unmet(values[name], values[need.other_rule])
    }
    return Rules(**{**values, **dropped})


def with_value(rules: Rules, name: str, value: object) -> Rules:
    """The rules with one value changed, and without any value that then makes no sense."""
    return rules_that_fit({**{one: getattr(rules, one) for one in TABLE_RULES}, name: value})


class Move(StrEnum):
    """A player's move. The order settles exact ties: the move that risks least comes first."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    PLAY_ON = "play-on"


SURRENDER_OR_NOT = (Move.SURRENDER, Move.PLAY_ON)
"""The choice that a table gives before the peek. No other choice includes `PLAY_ON`."""
_STAND_OR_HIT: tuple[Move, ...] = (Move.STAND, Move.HIT)


def blackjack_odds(rules: Rules) -> tuple[int, int]:
    """What a blackjack pays, as two numbers: (3, 2) for 3:2."""
    return BLACKJACK_ODDS[rules.blackjack_pays]


def dealer_draws(total: Total, hit_soft_17: bool) -> bool:
    return total.points < 17 or (hit_soft_17 and total.soft and total.points == 17)


def may_double(total: Total, rules: Rules, *, from_split: bool) -> bool:
    """Whether a hand of two cards with this total may be doubled."""
    if total.points == 21 or (from_split and not rules.double_after_split):
        return False
    return rules.double_on == "any" or total.points in HARD_DOUBLES[rules.double_on]


def most_hands(value: int, rules: Rules) -> int:
    """How many hands a pair of this value may be split into."""
    return 2 if value == ACE and not rules.resplit_aces else rules.max_hands


def may_split(hand: Sequence[int], rules: Rules, hands: int) -> bool:
    return is_pair(hand) and hands < most_hands(hand[0], rules)


def is_charlie(hand: Sequence[int], rules: Rules) -> bool:
    return rules.charlie is not None and len(hand) >= rules.charlie and not total_of(hand).bust


def has_even_money(rules: Rules) -> bool:
    """Whether an insured blackjack wins exactly its bet, whatever the dealer has."""
    return rules.blackjack_pays == "3:2" and not rules.dealer_wins_ties


def has_surrender(rules: Rules) -> bool:
    return rules.surrender or rules.early_surrender != "none"


def surrender_is_early(up: int, rules: Rules) -> bool:
    """Whether a surrender against this upcard can save half the bet from a dealer's blackjack."""
    return rules.early_surrender == "any" or (rules.early_surrender == "not-ace" and up != ACE)


def dealer_peeks(up: int, rules: Rules) -> bool:
    return rules.peek and blackjack_partner(up) is not None


def offers_surrender_before_peek(hand: Sequence[int], up: int, rules: Rules, hands: int) -> bool:
    """Whether the player is asked about early surrender before the dealer peeks.

    Where the dealer doesn't peek, early surrender is an ordinary move of the player's turn.
    """
    is_first_choice = len(hand) == 2 and hands == 1 and total_of(hand).points < 21
    return is_first_choice and dealer_peeks(up, rules) and surrender_is_early(up, rules)


def offers_insurance(hand: Sequence[int], up: int, rules: Rules, hands: int) -> bool:
    return rules.insurance and up == ACE and len(hand) == 2 and hands == 1


def legal_moves(
    hand: Sequence[int],
    up: int,
    rules: Rules,
    *,
    hands: int = 1,
    can_pay: bool = True,
    before_peek: bool = False,
) -> tuple[Move, ...]:
    """The moves that a hand may make. The buttons, the table and the coach all ask this.

    `hands` is how many the player holds: more than one after a split. A split hand has the split
    card first. With `before_peek`, early surrender is listed with the moves that follow the peek.
    """
    total = total_of(hand)
    if total.points == 21 or is_charlie(hand, rules):
        return (Move.STAND,)
    split_ace = hands > 1 and _is_split_ace_with_a_choice(hand, rules)
    moves = (Move.STAND,) if split_ace and not rules.hit_split_aces else _STAND_OR_HIT
    if len(hand) == 2:
        if can_pay and not split_ace and may_double(total, rules, from_split=hands > 1):
            moves += (Move.DOUBLE,)
        if can_pay and may_split(hand, rules, hands):
            moves += (Move.SPLIT,)
        early = surrender_is_early(up, rules) and (before_peek or not dealer_peeks(up, rules))
        if hands == 1 and (rules.surrender or early):
            moves += (Move.SURRENDER,)
    return moves


def _is_split_ace_with_a_choice(hand: Sequence[int], rules: Rules) -> bool:
    """Whether a split hand is an ace that the rules let hit or split again.

    Other split aces are never asked for a move, so "A,7" is then taken for a split 7.
    """
    has_choice = rules.hit_split_aces or (rules.resplit_aces and is_pair(hand))
    return hand[0] == ACE and has_choice
