"""Reads and checks the arguments of the public functions."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import VALUES, Counts, full_shoe, plural_of, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import Rules, legal_moves, offers_surrender_before_peek, quoted
from blackjack._core.rules.totals import total_of

_MOST_READ = 1000
"""The most items that are read from `unseen`, which could be an endless iterator."""


def read_position(
    hand: str, up: str, rules: Rules, seen: str | None, unseen: Iterable[int] | None, hands: int
) -> Position:
    cards, upcards = _read("hand", hand), _read("up", up)
    if len(cards) < 2:
        raise ValueError(f"a hand has at least two cards, and this one has {len(cards)}")
    if total_of(cards).bust:
        raise ValueError(f"the hand is bust at {total_of(cards).points}")
    if len(upcards) != 1:
        raise ValueError(f"the dealer shows one card, not {len(upcards)}")
    shoe = read_shoe(rules, seen, unseen, on_table=cards + upcards)
    if type(hands) is not int or not 1 <= hands <= rules.max_hands:
        raise ValueError(
            f"hands must be a whole number from 1 to {rules.max_hands}, not {quoted(hands)}"
        )
    before_peek = offers_surrender_before_peek(cards, upcards[0], rules, hands)
    moves = legal_moves(cards, upcards[0], rules, hands=hands, before_peek=before_peek)
    return Position(cards, upcards[0], shoe, moves, rules, hands, before_peek)


def _read(name: str, text: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise ValueError(f"{name} must be text, such as 'K' or 'A,7', not {type(text).__name__}")
    try:
        return read_cards(text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def read_shoe(
    rules: Rules, seen: str | None, unseen: Iterable[int] | None, on_table: tuple[int, ...] = ()
) -> Counts:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a blackjack.Rules, not {type(rules).__name__}")
    if seen is not None and unseen is not None:
        raise ValueError("give seen or unseen, not both")
    shown = on_table if seen is None else on_table + _read("seen", seen)
    full = full_shoe(rules.decks)
    left = without(full, shown)
    counts = left if unseen is None else _read_counts(unseen)
    for value, count, most in zip(VALUES, counts, full, strict=True):
        claimed = shown.count(value) + max(count, 0)
        if claimed > most:
            where = "shown" if unseen is None else "in unseen and on the table"
            raise ValueError(
                f"too many {plural_of(value)}: {quoted(claimed)} are {where}, "
                f"and a {rules.decks}-deck shoe holds {most}"
            )
    return counts


def _read_counts(unseen: Iterable[int]) -> Counts:
    complaint = ValueError("unseen must be a list of ten whole numbers, aces first")
    if isinstance(unseen, Mapping | Set):  # Iterating these would give keys, or no fixed order.
        raise complaint
    try:
        counts = tuple(map(index, islice(unseen, _MOST_READ)))
    except TypeError:
        raise complaint from None
    if len(counts) == _MOST_READ:
        raise complaint
    if len(counts) != len(VALUES):
        raise ValueError(f"unseen needs ten counts, aces to ten-value cards, not {len(counts)}")
    for value, count in zip(VALUES, counts, strict=True):
        if count < 0:
            raise ValueError(f"unseen has a negative count of {plural_of(value)}: {quoted(count)}")
    return counts
