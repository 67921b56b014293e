"""Any number of grades added up in a fixed space, and what those sums say of skill and luck."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import pairwise
from math import erfc, sqrt
from typing import Any, Literal, NamedTuple, TypeVar

from blackjack._core.odds.chart import Cell
from blackjack._core.rules.chips import CHIP
from blackjack._core.rules.rules_text import rules_in
from blackjack._play.history.record import Chooser, Mode
from blackjack._study.review.compact import pack, unpack
from blackjack._study.review.grades import (
    BLUNDER_FROM,
    WHOLE,
    CellInRules,
    Check,
    Grade,
    Millionths,
    Verdict,
)

MOST_STRETCHES = 100

Unit = Literal["chips", "bets"]
Figures = TypeVar("Figures", bound=tuple[int, ...])
K = TypeVar("K")

ROUND_DEVIATION = 1.1464
"""In bets, by the chart under the house rules. See tests/reference/README.md."""
LIKELY_DEVIATIONS = 1.645
"""Nine runs in ten stay this close to what is expected."""
FEWEST_HANDS = 10
"""Under this, results are too lumpy for a bell curve."""

_USUAL_DEVIATIONS = 2.576
"""99 in 100, so that five honest checks seldom raise an alarm between them."""


class Money(NamedTuple):
    """Over finished hands, in millionths of a unit."""

    hands: int = 0
    result: Millionths = 0
    expected: Millionths = 0
    lost: Millionths = 0
    missed: Millionths = 0
    """The part of `lost` that went by following the chart."""
    squared_bets: int = 0

    @property
    def luck(self) -> Millionths:
        return self.result - self.expected + self.lost


class Stretch(NamedTuple):
    """The hands between two times. A Real table's have no worth in chips."""

    first: int
    last: int
    bets: Money
    chips: Money


class Moves(NamedTuple):
    made: int = 0
    lost: Millionths = 0
    errors: int = 0


class Frequency(NamedTuple):
    chances: int = 0
    seen: int = 0
    expected: Millionths = 0
    variance: Millionths = 0


class Counted(NamedTuple):
    rounds: int = 0
    clock_stands: int = 0
    real_rounds: int = 0


class _Stored(NamedTuple):
    counted: Counted
    stretches: tuple[Stretch, ...]
    verdicts: tuple[tuple[tuple[Chooser, Verdict], Moves], ...]
    cells: tuple[tuple[Cell, Moves], ...]
    checks: tuple[tuple[Check, Frequency], ...]
    misses: tuple[tuple[CellInRules, Moves], ...]


def plus(old: Figures, new: Figures, sign: int = 1) -> Figures:
    return tuple.__new__(type(old), [a + sign * b for a, b in zip(old, new, strict=True)])


def total(figures: Iterable[Figures], nothing: Figures) -> Figures:
    return reduce(plus, figures, nothing)


class Summary:
    def __init__(self, text: str | None = None) -> None:
        """Raises one of `UNREADABLE` unless `text` is what `packed` gave."""
        stored = _Stored(Counted(), (), (), (), (), ()) if text is None else unpack(_Stored, text)
        self.counted, self.stretches = stored.counted, list(stored.stretches)
        self.verdicts, self.checks = dict(stored.verdicts), dict(stored.checks)
        self.cells = dict(stored.cells)
        """Here a missed chance loses nothing: the chart was followed."""
        self.misses = dict(stored.misses)
        """The mistakes and blunders alone."""
        for miss in self.misses:
            rules_in(miss.rules)
        counts = [line for tally in self._tallies for line in tally.values()]
        money = [money for stretch in self.stretches for money in stretch[2:]]
        if any(min(line) < 0 for line in counts) or any(m.squared_bets < 0 for m in money):
            raise ValueError("a count is negative")

    @property
    def _tallies(self) -> tuple[Mapping[Any, tuple[int, ...]], ...]:
        return self.verdicts, self.cells, self.checks, self.misses

    def packed(self) -> str:
        lines = (sorted(tally.items()) for tally in self._tallies)
        return pack([self.counted, self.stretches, *lines])

    @property
    def unit(self) -> Unit:
        """Chips can't be added to a Real table's bets, but they can be counted in bets."""
        return "bets" if self.counted.real_rounds else "chips"

    @property
    def money_by_stretch(self) -> list[Money]:
        in_chips = self.unit == "chips"
        return [stretch.chips if in_chips else stretch.bets for stretch in self.stretches]

    @property
    def money(self) -> Money:
        return total(self.money_by_stretch, Money())

    def moves_by(self, chooser: Chooser) -> Moves:
        return total((n for (by, _), n in self.verdicts.items() if by is chooser), Moves())

    def add(self, grade: Grade, sign: int = 1) -> None:
        """A sign of -1 takes out again a grade that was added."""
        by_clock = len(grade.moves) - len(grade.own_moves)
        self.counted = plus(self.counted, Counted(1, by_clock, grade.mode is Mode.REAL), sign)
        for chooser, verdict, cost in grade.judgements:
            _tally(self.verdicts, (chooser, verdict), Moves(1, cost, verdict.is_error), sign)
        for made in grade.own_moves:
            lost = 0 if made.verdict is Verdict.MISSED else made.cost
            _tally(self.cells, made.cell, Moves(1, lost, made.verdict.is_error), sign)
            if made.verdict.is_error:
                _tally(self.misses, CellInRules(made.cell, made.rules), Moves(1, lost, 1), sign)
        for check, chance, happened in grade.trials:
            variance = chance * (WHOLE - chance) // WHOLE
            _tally(self.checks, check, Frequency(1, happened, chance, variance), sign)
        if grade.net is not None:
            in_chips = Money() if grade.mode is Mode.REAL else money_of(grade, "chips")
            self._place(Stretch(grade.time, grade.time, money_of(grade, "bets"), in_chips), sign)

    def _place(self, hand: Stretch, sign: int) -> None:
        stretches = self.stretches
        at = bisect_right(stretches, hand.first, key=lambda stretch: stretch.first)
        if at and hand.first <= stretches[at - 1].last:
            joined = _joined(stretches[at - 1], hand, sign)
            stretches[at - 1 : at] = [joined] if joined.bets.hands else []
        elif sign > 0:
            stretches.insert(at, hand)
        if len(stretches) > MOST_STRETCHES:
            lengths = [one.bets.hands + other.bets.hands for one, other in pairwise(stretches)]
            at = lengths.index(min(lengths))
            stretches[at : at + 2] = [_joined(stretches[at], stretches[at + 1], 1)]


def unit_of(grade: Grade) -> Unit:
    return "bets" if grade.mode is Mode.REAL else "chips"


def stake_in(grade: Grade, unit: Unit) -> int:
    return grade.bet // CHIP if unit == "chips" else 1


def money_of(grade: Grade, unit: Unit) -> Money:
    stake = stake_in(grade, unit)
    amounts = ((grade.net or 0) * WHOLE // grade.bet, grade.expected, grade.lost, grade.missed)
    return Money._make((1, *(stake * amount for amount in amounts), stake**2))


def _joined(one: Stretch, other: Stretch, sign: int) -> Stretch:
    bets, chips = plus(one.bets, other.bets, sign), plus(one.chips, other.chips, sign)
    return Stretch(one.first, max(one.last, other.last), bets, chips)


def _tally(counts: dict[K, Figures], key: K, more: Figures, sign: int) -> None:
    counts[key] = plus(counts.get(key) or type(more)(), more, sign)
    if not counts[key][0]:
        del counts[key]


def accuracy(moves: Moves) -> float:
    """All of it with nothing lost, and half when the average move is a blunder."""
    return 1 / (1 + moves.lost / moves.made / BLUNDER_FROM)


def deviation(money: Money) -> float:
    """Of luck, in millionths."""
    return ROUND_DEVIATION * sqrt(money.squared_bets) * WHOLE


def share_going_worse(money: Money) -> float:
    """Of runs with these bets and these mistakes."""
    return erfc(-money.luck / max(deviation(money), 1) / sqrt(2)) / 2


def usual_range(frequency: Frequency) -> tuple[int, int]:
    """Counts are whole, and a rare event's run further up than a bell curve: hence the slack."""
    middle, reach = frequency.expected / WHOLE, _USUAL_DEVIATIONS * sqrt(frequency.variance / WHOLE)
    return max(round(middle - reach), 0), min(round(middle + reach + 0.5), frequency.chances)
