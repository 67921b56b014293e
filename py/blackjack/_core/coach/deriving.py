"""Derives from any chart the rules that a teacher would give.

Hitting and standing come first, and cover every total. Doubling and surrender are laid over them,
and splitting over those. A pair that is still played unlike its total then gets a rule of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from blackjack._core.coach.chart_rules import NO_INSURANCE, ChartRule, RuleBook
from blackjack._core.odds.chart import ROWS, UPCARDS, Cell, CellMoves, Column, Row, RowKind
from blackjack._core.rules.ruleset import Move, Rules

Chart = Mapping[int, Column]
"""The columns, by upcard."""

_Upcards = tuple[int, ...]

_ORDER = (Move.SURRENDER, Move.DOUBLE, Move.SPLIT, Move.STAND, Move.HIT)
_TOTALS: tuple[RowKind, ...] = ("hard", "soft")
_TWO_ACES = Row("soft", 12)
"""The chart has no such row, but two aces that aren't split have to be played."""


def derive_rules(chart: Chart, game: Rules) -> RuleBook:
    rules = _where(chart, "pair", Move.SPLIT)
    for kind in _TOTALS:
        rules += [*_hit_or_stand(chart, kind, Move.STAND), *_hit_or_stand(chart, kind, Move.HIT)]
        for move in (Move.DOUBLE, Move.SURRENDER):
            rules += [rule for rule in _where(chart, kind, move) if rule.upcards]
    # A rule for a pair overrides those for its total, so each kind may call for the next.
    for move in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER):
        rules += _for_odd_pairs(chart, RuleBook(game, _in_order(rules)), move)
    ordered = _in_order(rules)
    noted = tuple(_with_exceptions(rule, ordered[:at]) for at, rule in enumerate(ordered))
    return RuleBook(game, (*noted, NO_INSURANCE) if game.insurance else noted)


def _where(chart: Chart, kind: RowKind, move: Move) -> list[ChartRule]:
    rows = (row for row in ROWS if row.kind == kind)
    upcards = {row.number: tuple(up for up in UPCARDS if move in chart[up][row]) for row in rows}
    return _grouped(kind, move, upcards.items())


def _grouped(kind: RowKind, move: Move, rows: Iterable[tuple[int, _Upcards]]) -> list[ChartRule]:
    """One rule for all the rows that have the same upcards."""
    numbers = defaultdict(list)
    for number, upcards in rows:
        numbers[upcards].append(number)
    return [ChartRule(move, kind, tuple(sorted(same)), ups) for ups, same in numbers.items()]


def _hit_or_stand(chart: Chart, kind: RowKind, move: Move) -> list[ChartRule]:
    """The rules for hitting, or for standing, on one kind of row.

    Each run of upcards is grouped apart, so that 12 can share "7 to ace" with 13 to 16.
    """
    runs = [
        (row.number, run) for row in ROWS if row.kind == kind for run in _runs(chart, row, move)
    ]
    if (kind, move) == (_TWO_ACES.kind, Move.HIT):
        runs.append((_TWO_ACES.number, UPCARDS))
    upcards: dict[tuple[int, ...], _Upcards] = defaultdict(tuple)
    for rule in _grouped(kind, move, runs):
        upcards[rule.numbers] += rule.upcards
    return [ChartRule(move, kind, numbers, ups) for numbers, ups in upcards.items()]


def _runs(chart: Chart, row: Row, move: Move) -> Iterator[_Upcards]:
    runs = groupby(UPCARDS, lambda up: move in chart[up][row])
    return (tuple(run) for has_move, run in runs if has_move)


def _for_odd_pairs(chart: Chart, book: RuleBook, move: Move) -> list[ChartRule]:
    """Rules for the pairs that call for this move where the book so far gives another."""

    def is_missed(cell: Cell) -> bool:
        wanted = chart[cell.up][cell.row]
        given = stated_by(book, cell)
        return any(
            want is move and got is not move for want, got in zip(wanted, given, strict=True)
        )

    pairs = (row for row in ROWS if row.kind == "pair")
    rows = ((row.number, tuple(up for up in UPCARDS if is_missed(Cell(row, up)))) for row in pairs)
    return [rule for rule in _grouped("pair", move, rows) if rule.upcards]


def stated_by(book: RuleBook, cell: Cell) -> CellMoves:
    """What the rules say in one cell of the chart."""
    splits = [Move.SPLIT] if cell.row.kind == "pair" else []
    always = [Move.STAND, Move.HIT, *splits]
    best, otherwise = (
        book.deciding(cell, moves) for moves in ([*always, Move.DOUBLE, Move.SURRENDER], always)
    )
    if not best or not otherwise:
        raise ValueError(f"no rule says whether to hit or stand in {cell}")
    return CellMoves(best.move, otherwise.move)


def _in_order(rules: Iterable[ChartRule]) -> tuple[ChartRule, ...]:
    def place(rule: ChartRule) -> tuple[bool, int]:
        return rule.kind != "pair", _ORDER.index(rule.move)

    return tuple(sorted(rules, key=place))


def _with_exceptions(rule: ChartRule, earlier: Iterable[ChartRule]) -> ChartRule:
    overlapping = {
        other.move
        for other in earlier
        if any(map(other.is_about, rule.rows)) and {*other.upcards} & {*rule.upcards}
    }
    return rule._replace(unless=tuple(move for move in _ORDER if move in overlapping))
