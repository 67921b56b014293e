"""The public functions: they read and check their input, and hand it to the engine."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from operator import index

from blackjack._core.odds.dealer import no_blackjack, played_out
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.odds.position import Position, best_move, check_hole_card, move_values
from blackjack._core.odds.round_value import round_value
from blackjack._core.odds.work import finish
from blackjack._core.rules import ruleset
from blackjack._core.rules.cards import VALUES, Counts, full_shoe, plural_of, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules, quoted
from blackjack._core.rules.totals import is_ace_and_ten, total_of

_MOST_READ = 1000
"""The most items that are read from `unseen`, which could be an endless iterator."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The answer from `advise`."""

    best: str
    """One of "stand", "hit", "double", "split" and "surrender"."""
    ev: dict[str, float]
    """The expected gain of each legal move, in initial bets."""
    insurance: float | None = None
    """The expected gain of insuring, in initial bets, where that is on offer."""
    split_is_floor: bool = False
    """Whether resplits, which are not valued, could add to `ev["split"]`."""


def advise(
    hand: str,
    up: str,
    *,
    rules: Rules = HOUSE_RULES,
    seen: str | None = None,
    unseen: Iterable[int] | None = None,
    hands: int = 1,
) -> Advice:
    """The exact value of each legal move for `hand` against the dealer's `up`, after any peek.

    Describe the shoe by one of these, or by neither if it is fresh:

    - `seen`: the cards shown since the shuffle, apart from `hand` and `up`;
    - `unseen`: ten counts, aces to ten-value cards, without `hand` and `up` but with the hole card.

    `hands` is how many the player holds: more than one after a split.

    Raises ValueError, naming the cause, for a position that can't arise or can't be finished.
    """
    return advice_on(read_position(hand, up, rules, seen, unseen, hands))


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
    shoe = _shoe(rules, seen, unseen, on_table=cards + upcards)
    if type(hands) is not int or not 1 <= hands <= rules.max_hands:
        raise ValueError(
            f"hands must be a whole number from 1 to {rules.max_hands}, not {quoted(hands)}"
        )
    moves = ruleset.legal_moves(cards, upcards[0], rules, hands=hands)
    return Position(cards, upcards[0], shoe, moves, rules, hands)


def advice_on(position: Position) -> Advice:
    hand, up, unseen, _, rules, hands, _ = position
    check_hole_card(up, unseen, rules)
    insurance = None
    if ruleset.offers_insurance(hand, up, rules, hands):
        insurance = insurance_value(ten_chance(unseen))
    if is_ace_and_ten(hand) and hands == 1:
        pays, per = ruleset.blackjack_odds(rules)
        wins = no_blackjack(up, unseen) / played_out(up, unseen, rules)
        return Advice("stand", {"stand": wins * pays / per}, insurance)
    values = finish(move_values(position))
    ev = {move.value: value for move, value in values.items()}
    return Advice(best_move(values).value, ev, insurance, position.split_is_floor)


def round_ev(
    *, rules: Rules = HOUSE_RULES, seen: str | None = None, unseen: Iterable[int] | None = None
) -> float:
    """The expected gain of the next round, in initial bets, with best play.

    `seen`, `unseen` and the errors are as for `advise`.
    """
    return finish(round_value(_shoe(rules, seen, unseen, on_table=()), rules))


def _read(name: str, text: str) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise ValueError(f"{name} must be text, such as 'K' or 'A,7', not {type(text).__name__}")
    try:
        return read_cards(text)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _shoe(
    rules: Rules, seen: str | None, unseen: Iterable[int] | None, on_table: tuple[int, ...]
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
