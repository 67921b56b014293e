"""Cards, cells and amounts, in the words that several pages use."""

from collections.abc import Iterable

from blackjack._core.coach.figures import MILLION, Millionths
from blackjack._core.odds.chart import Cell, CellMoves, Row
from blackjack._core.rules.cards import Card, symbol_of
from blackjack._services.grading.money import Unit

_SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "": ""}


def cards_text(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(card[0].replace("T", "10") + _SUIT_SIGNS[card[1:]] for card in cards)


def row_name(row: Row) -> str:
    if row.kind == "pair":
        return f"{symbol_of(row.number)},{symbol_of(row.number)}"
    return f"{row.kind} {row.number}"


def cell_name(cell: Cell) -> str:
    return f"{row_name(cell.row)} v {symbol_of(cell.up)}"


def amount(millionths: Millionths, unit: Unit) -> str:
    """The size of an amount with its unit, such as "3 chips" or "0.25 bets"."""
    if 0 < abs(millionths) < MILLION // 200:
        return f"under 0.01 {unit}"
    figure = f"{abs(millionths) / MILLION:,.2f}".removesuffix(".00")
    return f"{figure} {unit.removesuffix('s') if figure == '1' else unit}"


def meaning(moves: CellMoves) -> str:
    best, otherwise = moves
    return best if best is otherwise else f"{best}, or else {otherwise}"
