"""Review's sentences and figures."""

from collections.abc import Iterable

from blackjack._core.coach.figures import MILLION, Millionths, plural, signed
from blackjack._core.odds.chart import Cell, Row
from blackjack._core.rules.cards import Card, symbol_of
from blackjack._study.review.summary import FEWEST_HANDS, Money, Unit, share_going_worse

_SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣", "": ""}
_RAREST = 10_000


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


def headline(money: Money, unit: Unit) -> str:
    way = "up" if money.result > 0 else "down"
    standing = f"{way} {amount(money.result, unit)}" if money.result else "even"
    return f"You’re {standing} after {plural(money.hands, 'hand')}."


def how_usual(money: Money) -> str:
    if money.hands < FEWEST_HANDS:
        return f"It takes {FEWEST_HANDS} hands to say how usual that is."
    worse = share_going_worse(money)
    share, way = min((worse, "worse"), (1 - worse, "better"))
    if share < 1 / _RAREST:
        return f"Fewer than 1 in {_RAREST:,} runs of this length go {way}."
    one_in = round(float(f"{1 / share:.2g}"))
    how_many = "half of all" if one_in == 2 else f"1 in {one_in:,}"
    return f"About {how_many} runs of this length go {way}."


def breakdown(money: Money) -> list[str]:
    """Expected, bets, mistakes, luck and result. Luck takes the rounding, so they add up."""
    parts = (money.expected + money.bets_cost, -money.bets_cost, -money.lost, money.result)
    expected, bets, mistakes, result = (round(part * 100 / MILLION) for part in parts)
    luck = result - expected - bets - mistakes
    return [signed(part / 100, 2) for part in (expected, bets, mistakes, luck, result)]
