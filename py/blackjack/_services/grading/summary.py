"""Adds up any number of grades in a fixed space."""

from bisect import bisect_right
from collections import Counter
from functools import reduce
from itertools import pairwise
from math import sqrt
from typing import Any, NamedTuple, TypeVar

from blackjack._core.coach.chart_rules import RuleKey
from blackjack._core.coach.figures import MILLION, Millionths
from blackjack._core.coach.judging import Verdict
from blackjack._core.odds.chart import Cell
from blackjack._core.rules.rules_text import playing_rules_text, rules_in
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup_text import GameText
from blackjack._services.compact import pack, unpack
from blackjack._services.grading.grades import CellInRules, Check, Grade, rules_of
from blackjack._services.grading.money import Money, Unit, money_of
from blackjack._services.grading.scope import Scope, Source
from blackjack._services.history.record import Chooser, Mode

MOST_BUCKETS = 100

Totals = TypeVar("Totals", bound=tuple[int, ...])
K = TypeVar("K")

_USUAL_DEVIATIONS = 2.576
"""Covers 99 runs in 100, so that the five checks together seldom raise a false alarm."""


class TimeBucket(NamedTuple):
    """The hands between two places in the order of play. Real tables add nothing to `chips`."""

    first: int
    last: int
    bets: Money
    chips: Money


class MoveTotals(NamedTuple):
    made: int = 0
    lost: Millionths = 0
    errors: int = 0


class Frequency(NamedTuple):
    chances: int = 0
    seen: int = 0
    expected: Millionths = 0
    variance: Millionths = 0

    @property
    def usual_range(self) -> tuple[int, int]:
        """The fewest and the most times that the event would usually happen.

        The top has some slack, since a rare event's count runs further up than a bell curve.
        """
        middle, reach = self.expected / MILLION, _USUAL_DEVIATIONS * sqrt(self.variance / MILLION)
        return max(round(middle - reach), 0), min(round(middle + reach + 0.5), self.chances)

    @property
    def is_usual(self) -> bool:
        least, most = self.usual_range
        return least <= self.seen <= most


class RoundCounts(NamedTuple):
    rounds: int = 0
    clock_choices: int = 0


class _Stored(NamedTuple):
    buckets: tuple[TimeBucket, ...] = ()
    verdicts: tuple[tuple[tuple[Chooser, Verdict], MoveTotals], ...] = ()
    cells: tuple[tuple[Cell, MoveTotals], ...] = ()
    checks: tuple[tuple[Check, Frequency], ...] = ()
    misses: tuple[tuple[CellInRules, MoveTotals], ...] = ()
    sources: tuple[tuple[Source, RoundCounts], ...] = ()
    broken_rules: tuple[tuple[RuleKey, MoveTotals], ...] = ()


def plus(old: Totals, new: Totals, sign: int = 1) -> Totals:
    return tuple.__new__(type(old), [a + sign * b for a, b in zip(old, new, strict=True)])


class Summary:
    def __init__(self, text: str | None = None) -> None:
        """Reads a summary from the text that `packed` gave, or starts an empty one.

        Raises one of `UNREADABLE` for any other text.
        """
        stored = _Stored() if text is None else unpack(_Stored, text)
        self.sources, self.buckets = dict(stored.sources), list(stored.buckets)
        self.verdicts, self.checks = dict(stored.verdicts), dict(stored.checks)
        self.cells = dict(stored.cells)
        """The moves in each chart cell. A missed chance follows the chart, so it is free."""
        self.misses = dict(stored.misses)
        """The mistakes and blunders in each chart cell, under each set of rules."""
        self.broken_rules = dict(stored.broken_rules)
        """The moves that went against each rule of the chart."""
        for miss in self.misses:
            rules_in(miss.rules)
        for source in self.sources:
            rules_of(source.game)
        counts = [line for tally in self._tallies for line in tally.values()]
        money = [money for bucket in self.buckets for money in bucket[2:]]
        if any(min(line) < 0 for line in counts) or any(m.variance < 0 for m in money):
            raise ValueError("a count is negative")

    @property
    def _tallies(self) -> tuple[dict[Any, Any], ...]:
        return self.verdicts, self.cells, self.checks, self.misses, self.sources, self.broken_rules

    def packed(self) -> str:
        lines = (sorted(tally.items()) for tally in self._tallies)
        return pack([self.buckets, *lines])

    @property
    def counts(self) -> RoundCounts:
        return reduce(plus, self.sources.values(), RoundCounts())

    @property
    def games(self) -> list[GameText]:
        """The games that were played, the most played first."""
        rounds = Counter[GameText]()
        for source, counts in sorted(self.sources.items()):
            rounds[source.game] += counts.rounds
        return [game for game, _ in rounds.most_common()]

    def sources_in(self, scope: Scope) -> list[Source]:
        return list(filter(scope.holds, self.sources))

    @property
    def unit(self) -> Unit:
        """The unit to show amounts in: bets if any round was at a Real table, or else chips.

        Chips can't be added to a Real table's bets, but they can be counted in bets.
        """
        return "bets" if self.sources_in(Scope(Mode.REAL)) else "chips"

    @property
    def money_by_bucket(self) -> list[Money]:
        in_chips = self.unit == "chips"
        return [bucket.chips if in_chips else bucket.bets for bucket in self.buckets]

    @property
    def money(self) -> Money:
        return reduce(plus, self.money_by_bucket, Money())

    def moves_by(self, chooser: Chooser) -> MoveTotals:
        theirs = (moves for (by, _), moves in self.verdicts.items() if by is chooser)
        return reduce(plus, theirs, MoveTotals())

    def add(self, grade: Grade, sign: int = 1) -> None:
        """Adds a grade or, with a sign of -1, removes one that was added."""
        self.add_to_counts(grade, sign)
        if hand := bucket_of(grade):
            self._add_to_buckets(hand, sign)

    def add_counts_of(self, other: "Summary") -> None:
        """Adds all of another summary but its buckets."""
        for own, theirs in zip(self._tallies, other._tallies, strict=True):
            for key, more in theirs.items():
                _tally(own, key, more, 1)

    def add_to_counts(self, grade: Grade, sign: int = 1) -> None:
        judgements = grade.judgements
        _tally(
            self.sources, grade.source, RoundCounts(1, len(grade.choices) - len(judgements)), sign
        )
        for chooser, verdict, cost in judgements:
            _tally(self.verdicts, (chooser, verdict), MoveTotals(1, cost, verdict.is_error), sign)
        for graded in grade.own_moves:
            lost = 0 if graded.verdict is Verdict.MISSED else graded.cost
            if graded.move is Move.PLAY_ON and not lost:
                continue  # The move that follows the peek stands for this hand in its cell.
            moves = MoveTotals(1, lost, graded.verdict.is_error)
            _tally(self.cells, graded.cell, moves, sign)
            if graded.verdict.is_error:
                rules = playing_rules_text(rules_of(grade.game))
                _tally(self.misses, CellInRules(graded.cell, rules), moves, sign)
        for made in grade.choices:
            if (use := made.rule) and not use.is_right and made.chooser is not Chooser.CLOCK:
                moves = MoveTotals(1, made.cost, made.verdict.is_error)
                _tally(self.broken_rules, use.key, moves, sign)
        for check, chance, happened in grade.trials:
            variance = chance * (MILLION - chance) // MILLION
            _tally(self.checks, check, Frequency(1, happened, chance, variance), sign)

    def _add_to_buckets(self, hand: TimeBucket, sign: int) -> None:
        buckets = self.buckets
        at = bisect_right(buckets, hand.first, key=lambda bucket: bucket.first)
        if at and hand.first <= buckets[at - 1].last:
            joined = merged(buckets[at - 1], hand, sign)
            buckets[at - 1 : at] = [joined] if joined.bets.rounds else []
        elif sign > 0:
            buckets.insert(at, hand)
        if len(buckets) > MOST_BUCKETS:
            lengths = [one.bets.rounds + other.bets.rounds for one, other in pairwise(buckets)]
            at = lengths.index(min(lengths))
            buckets[at : at + 2] = [merged(buckets[at], buckets[at + 1], 1)]


def bucket_of(grade: Grade) -> TimeBucket | None:
    """A bucket that holds only this hand, or None if it was left without a result."""
    if grade.net is None:
        return None
    in_chips = Money() if grade.mode is Mode.REAL else money_of(grade, "chips")
    return TimeBucket(grade.place, grade.place, money_of(grade, "bets"), in_chips)


def merged(one: TimeBucket, other: TimeBucket, sign: int) -> TimeBucket:
    bets, chips = plus(one.bets, other.bets, sign), plus(one.chips, other.chips, sign)
    return TimeBucket(one.first, max(one.last, other.last), bets, chips)


def _tally(counts: dict[K, Totals], key: K, more: Totals, sign: int) -> None:
    counts[key] = plus(counts.get(key) or type(more)(), more, sign)
    if not counts[key][0]:
        del counts[key]
